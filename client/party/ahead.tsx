// All of the party that is in the first load. The rest is fetched once there is a queue or a table.
import { createEffect, createMemo, onCleanup, Show } from "solid-js";
import { dispatch, lobby, party, role, serverNow } from "../net/store";
import { chunk, later } from "../ui/later";
import { secondsLeft } from "../ui/parts";

const code = chunk(() => import("./phone"));

export const Queue = later(code, (it) => it.Queue);
export const Rotation = later(code, (it) => it.Rotation);
export const Evening = later(code, (it) => it.Evening);

/** Whether there is a queue or a table to show. */
export const hasGuests = () => !!(party()?.queue.length || party()?.table.length);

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

/** The warning, the call and the question to an idle player, over whatever screen is shown. */
export function Alerts() {
  createEffect(() => (role() === "queue" || (role() === "player" && hasGuests())) && !code.code() && code.fetch());
  return (
    <Show when={code.code()} keyed>
      {({ Alerts }) => <Alerts />}
    </Show>
  );
}
