import { createEffect, createMemo, createSignal, on, onCleanup } from "solid-js";
import { loadMode } from "../modes";
import { select, serverNow } from "../net/store";
import { createFeed, type Feed } from "../observer/feed";
import { playedAt } from "../state/state";
import { digestOf } from "./digest";

const log = select(({ match }) => match.log);
const clock = select(({ match }) => match.clock);

/** The match that the server is showing, and its milliseconds of play. */
export function watchLive() {
  const [tick, setTick] = createSignal(undefined, { equals: false });
  const ticking = setInterval(setTick, 200);
  onCleanup(() => clearInterval(ticking));
  const time = createMemo(on([tick, clock, log], () => playedAt(clock(), serverNow())));

  const [feed, setFeed] = createSignal<Feed>();
  let taken = 0;
  function fill(target: Feed): Feed {
    const entries = log()?.entries ?? [];
    for (const entry of entries.slice(taken)) target.take(entry.update, entry.time);
    taken = entries.length;
    target.publish();
    return target;
  }

  const firstMap = createMemo(() => log()?.map);
  createEffect(
    on(firstMap, async (map) => {
      setFeed(undefined);
      if (!map) return;
      // Without its code, a mode is still shown as a race.
      const mode = await loadMode(map.mode).catch(() => ({}));
      if (map !== firstMap()) return;
      taken = 0;
      setFeed(fill(createFeed(map, mode)));
    }),
  );
  createEffect(
    on(log, (known) => {
      const target = feed();
      if (target && target.map === known?.map) fill(target);
    }),
  );
  const digest = () => {
    const [known, mode] = [log(), feed()?.mode];
    return known && mode && digestOf(known, mode);
  };
  return { feed, digest, time };
}
