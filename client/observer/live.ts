import { createSignal, onCleanup } from "solid-js";
import type { SceneUpdate, WholeMap } from "../../modules/protocol/messages";
import type { Slot } from "../../modules/protocol/things";
import { loadMode } from "../mode";
import { countdown, holdMessages, onMessage, serverNow } from "../net/store";
import { createFeed, type Feed } from "./feed";

/** The match that the server is showing, and its milliseconds of play. */
export function watchLive(): { feed: () => Feed | undefined; time: () => number } {
  const [feed, setFeed] = createSignal<Feed>();
  const [time, setTime] = createSignal(0);
  let banked = 0;
  /** When, on the server's clock, `banked` was right; undefined while play stands still. */
  let since: number | undefined;
  const played = () => banked + (since === undefined ? 0 : Math.max(0, serverNow() - since));
  const ticking = setInterval(() => setTime(played()), 200);
  onCleanup(() => clearInterval(ticking));

  function show(map: WholeMap): void {
    const known = feed();
    // Two matches on one fixed seed have the same walls; a countdown comes between them.
    if (known?.map.walls === map.walls && map.elapsed > 0 && map.elapsed >= known.race().time - 2000) {
      known.race().catchUp(map);
      known.publish();
    } else {
      setFeed(createFeed(map));
    }
    banked = map.elapsed;
    since = Math.max(serverNow(), countdown()?.startsAt ?? 0);
  }

  /** Whoever joins or reconnects is sent the scenes before the map. */
  const scenes = new Map<Slot, SceneUpdate>();
  onMessage((message) => {
    switch (message.t) {
      case "lobby":
        // Without its code, a mode is still shown as a race.
        if (message.settings.mode !== "classic") holdMessages(loadMode(message.settings.mode));
        return;
      case "countdown":
        setFeed(undefined);
        scenes.clear();
        return;
      case "welcome":
        scenes.clear();
        return;
      case "map":
        show(message);
        for (const scene of scenes.values()) feed()?.take(scene, played());
        break;
      case "scene":
      case "patch":
      case "event":
        if (message.t === "scene") scenes.set(message.slot, message);
        feed()?.take(message, played());
        break;
      case "paused":
        [banked, since] = [played(), undefined];
        break;
      case "resumed":
        since ??= serverNow();
        break;
      case "result":
        [banked, since] = [message.duration, undefined];
        break;
      default:
        return;
    }
    setTime(played());
    feed()?.publish();
  });
  return { feed, time };
}
