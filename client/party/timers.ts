import { createEffect, createMemo, onCleanup } from "solid-js";
import { dispatch, lobby, serverNow } from "../net/store";
import { secondsLeft } from "../ui/parts";

/** Seconds until the phase ends by itself, which happens while somebody is in the queue. */
export const secondsToDeadline = () => secondsLeft(() => (lobby()?.deadline ?? 0) - serverNow());

const READING_MS = 6000;

/** Dismisses the result once the room has `movedOn` to the next players, but no sooner than 6 s after it appeared. */
export function dismissOnceRead(movedOn: () => boolean): void {
  const readAt = performance.now() + READING_MS;
  const due = createMemo(movedOn);
  createEffect(() => {
    const timer = due() ? setTimeout(() => dispatch({ t: "dismiss" }), readAt - performance.now()) : undefined;
    onCleanup(() => clearTimeout(timer));
  });
}
