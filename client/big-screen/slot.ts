// The big screen holds an observer slot only while it can show the match. It joins and leaves by itself, since a
// television is unattended.
import { createEffect, createSignal, on, onCleanup } from "solid-js";
import { OBSERVER_SLOTS } from "../../modules/shared/protocol";
import { connection, dismissal, lobby, role, send } from "../net/store";
import { setWantsToWatch } from "../net/watching";
import { readStored, writeStored } from "../storage";

function fits(query: string): () => boolean {
  const media = matchMedia(query);
  const [matches, setMatches] = createSignal(media.matches);
  media.onchange = () => setMatches(media.matches);
  onCleanup(() => (media.onchange = null));
  return matches;
}

/** Whether the window is large enough: 1024 × 768, or 900 × 500 in landscape once the viewer has accepted that. */
export function measureWindow() {
  const roomy = fits("(min-width: 1024px) and (min-height: 768px)");
  const passable = fits("(min-width: 900px) and (min-height: 500px) and (orientation: landscape)");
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

/**
 * Joins as an observer while `wanted`. A lobby message follows each observer's leaving, so a full room is retried
 * then.
 */
export function holdSlot(wanted: () => boolean): void {
  createEffect(
    on([wanted, connection, role, lobby], ([wants, status, now], before) => {
      // Do not rejoin after the owner has freed this slot.
      if (before?.[2] === "observer" && dismissal() === "owner") return setWantsToWatch(false);
      if (status !== "online") return;
      if (wants && now === "guest" && lobby() && !roomIsFull()) send({ t: "join", role: "observer" });
      if (!wants && now === "observer") send({ t: "leave" });
    }),
  );
}

export function stopWatching(): void {
  setWantsToWatch(false);
  if (role() === "observer") send({ t: "leave" });
}
