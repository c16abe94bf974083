// The big screen holds an observer slot only while it can show the match. It joins and leaves by itself, since a
// television is unattended.
import { createEffect, createSignal, on, onCleanup } from "solid-js";
import { OBSERVER_SLOTS } from "../../modules/shared/protocol";
import { connection, dismissal, lobby, onMessage, phase, role, send } from "../net/store";
import { LEAST_WINDOW, setWantsToWatch } from "../net/watching";
import { readStored, writeStored } from "../storage";

function fits(query: string): () => boolean {
  const media = matchMedia(query);
  const [matches, setMatches] = createSignal(media.matches);
  media.onchange = () => setMatches(media.matches);
  onCleanup(() => (media.onchange = null));
  return matches;
}

/** Whether the window is large enough: 1024 × 768, or `LEAST_WINDOW` in landscape once the viewer has accepted that. */
export function measureWindow() {
  const roomy = fits("(min-width: 1024px) and (min-height: 768px)");
  const { width, height } = LEAST_WINDOW;
  const passable = fits(`(min-width: ${width}px) and (min-height: ${height}px) and (orientation: landscape)`);
  const [accepted, setAccepted] = createSignal(!!readStored("smallWindow"));
  return {
    passable,
    isLargeEnough: () => roomy() || (passable() && accepted()),
    accept: () => {
      writeStored("smallWindow", "1");
      setAccepted(true);
    },
  };
}

export const roomIsFull = () => (lobby()?.observers ?? 0) >= OBSERVER_SLOTS;

/** The number of the match that the server has said is being played on this device. */
const [ownMatch, setOwnMatch] = createSignal<number>();

export const playsHere = () => ownMatch() === lobby()?.match && phase() !== "lobby" && phase() !== "result";

/**
 * Joins as an observer while `wanted`. A lobby message follows each observer's leaving and each match's end, so a refusal is
 * retried then.
 */
export function holdSlot(wanted: () => boolean): void {
  onMessage((message) => message.t === "error" && message.code === "own_match" && setOwnMatch(lobby()?.match));
  createEffect(
    on([wanted, connection, role, lobby], ([wants, status, now], before) => {
      // Do not rejoin after the owner has freed this slot.
      if (before?.[2] === "observer" && dismissal() === "owner") return setWantsToWatch(false);
      if (status !== "online") return;
      if (wants && now === "guest" && lobby() && !roomIsFull() && !playsHere()) send({ t: "join", role: "observer" });
      if (!wants && now === "observer") send({ t: "leave" });
    }),
  );
}

export function stopWatching(): void {
  setWantsToWatch(false);
  if (role() === "observer") send({ t: "leave" });
}
