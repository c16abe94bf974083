import { createEffect, createMemo, onCleanup } from "solid-js";
import { dispatch, lobby, serverNow } from "../net/store";
import { secondsLeft } from "../ui/parts";

/** Until the phase ends by itself, which it does while somebody waits. */
export const secondsToDeadline = () => secondsLeft(() => (lobby()?.deadline ?? 0) - serverNow());

const READING_MS = 6000;

/**
 * For a component that shows a result. Once the room has `movedOn` to the next pair, the result goes by itself, as soon
 * as there has been time to read it.
 */
export function dismissOnceRead(movedOn: () => boolean): void {
  const readAt = performance.now() + READING_MS;
  const due = createMemo(movedOn);
  createEffect(() => {
    const timer = due() ? setTimeout(() => dispatch({ t: "dismiss" }), readAt - performance.now()) : undefined;
    onCleanup(() => clearTimeout(timer));
  });
}
