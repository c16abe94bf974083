// Keeps a person's seat or place in the queue while they are on `/history` or `/setup`.
import { createSignal, Show } from "solid-js";
import type { Kept } from "../../modules/protocol/messages";
import { Connection } from "../net/connection";
import { tokenOfOwnSeat } from "../net/seat";
import { chunk } from "../ui/lazy";

const recall = chunk(() => import("./Recall"));

export function SeatKeeper() {
  const token = tokenOfOwnSeat();
  if (!token) return undefined;
  const [kept, setKept] = createSignal<Kept>();
  const socket: Connection = new Connection({
    opened: () => socket.send({ t: "hello", token, away: true }),
    received(message) {
      if (message.t === "kept") setKept(message);
      if (message.t !== "error") return;
      setKept();
      if (message.retry) socket.retryAfter(message.retry);
      else socket.stop();
    },
    lost: () => setKept(),
  });
  socket.open();
  recall.fetch();
  return (
    <Show when={recall.code()} keyed>
      {({ Recall }) => <Show when={kept()}>{(latest) => <Recall kept={latest()} />}</Show>}
    </Show>
  );
}
