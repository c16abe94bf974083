// Keeps a person's seat or place in the queue while they are on `/history` or `/setup`.
import { Show } from "solid-js";
import { tokenOfOwnSeat } from "../net/seat";
import { chunk } from "../ui/lazy";

const recall = chunk(() => import("./Recall"));

export function SeatKeeper() {
  const token = tokenOfOwnSeat();
  if (!token) return undefined;
  recall.fetch();
  return (
    <Show when={recall.code()} keyed>
      {({ Keeper }) => <Keeper token={token} />}
    </Show>
  );
}
