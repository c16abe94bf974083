// All of the party that is in the first load. The rest is fetched once there is a queue or a table.
import { createEffect, Show } from "solid-js";
import { party, role } from "../net/store";
import { chunk, lazyComponent } from "../ui/lazy";

const code = chunk(() => import("./phone"));

export const Queue = lazyComponent(code, (it) => it.Queue);
export const Rotation = lazyComponent(code, (it) => it.Rotation);
export const LeaderboardDialog = lazyComponent(code, (it) => it.LeaderboardDialog);

/** Whether there is a queue or a table to show. */
export const hasQueueOrLeaderboard = () => !!(party()?.queue.length || party()?.table.length);

/** The warning, the call and the question to an idle player, over whatever screen is shown. */
export function Alerts() {
  createEffect(
    () => (role() === "queue" || (role() === "player" && hasQueueOrLeaderboard())) && !code.code() && code.fetch(),
  );
  return (
    <Show when={code.code()} keyed>
      {({ Alerts }) => <Alerts />}
    </Show>
  );
}
