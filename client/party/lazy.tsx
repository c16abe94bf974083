// The party's part of the first load. The rest is fetched once there is a queue, a leaderboard, a crowd, a hero to choose or a player to call.
import { createEffect, Show } from "solid-js";
import { party, role } from "../net/store";
import { chunk, lazyComponent } from "../ui/lazy";
import { hidden } from "../ui/visibility";

const code = chunk(() => import("./phone"));

export const Queue = lazyComponent(code, (it) => it.Queue);
export const Rotation = lazyComponent(code, (it) => it.Rotation);
export const LeaderboardDialog = lazyComponent(code, (it) => it.LeaderboardDialog);
export const Crowd = lazyComponent(code, (it) => it.Crowd);
export const Company = lazyComponent(code, (it) => it.Company);
export const Invitation = lazyComponent(code, (it) => it.Invitation);
export const HeroPicker = lazyComponent(code, (it) => it.HeroPicker);

export const hasQueueOrLeaderboard = () => !!(party()?.queue.length || party()?.table.length);

/** Shows the party's alerts over any screen, and fetches their chunk when it is first needed. */
export function Alerts() {
  const needed = () => role() === "queue" || (role() === "player" && (hasQueueOrLeaderboard() || hidden()));
  createEffect(() => needed() && !code.code() && code.fetch());
  return (
    <Show when={code.code()} keyed>
      {({ Alerts }) => <Alerts />}
    </Show>
  );
}
