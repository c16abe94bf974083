// The party's part of the first load. The rest is fetched once there is a queue or a leaderboard.
import { createEffect, Show } from "solid-js";
import { party, role } from "../net/store";
import { chunk, lazyComponent } from "../ui/lazy";

const code = chunk(() => import("./phone"));

export const Queue = lazyComponent(code, (it) => it.Queue);
export const Rotation = lazyComponent(code, (it) => it.Rotation);
export const LeaderboardDialog = lazyComponent(code, (it) => it.LeaderboardDialog);

export const hasQueueOrLeaderboard = () => !!(party()?.queue.length || party()?.table.length);

/** Shows the party's alerts over any screen, and fetches their chunk when it is first needed. */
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
