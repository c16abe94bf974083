// A chunk: on the history and the setup page, keeps a person's place, calls them back when others wait, and says when
// their turn would be missed.
import { createEffect, createMemo, createSignal, on, onCleanup, Show } from "solid-js";
import type { Kept } from "../../modules/protocol/messages";
import { Connection } from "../net/connection";
import { text } from "../text/away";
import { createLevel } from "../ui/levels";
import { Button, Dialog, secondsLeft } from "../ui/parts";
import { startCall, stopCall } from "./call";

function Deadline(props: { kept: Kept }) {
  const endsAt = createMemo(() => performance.now() + (props.kept.until ?? 0) - props.kept.now);
  const seconds = secondsLeft(() => endsAt() - performance.now());
  startCall();
  onCleanup(stopCall);
  return <>{text().deadline(<b role="timer">{seconds()}</b>)}</>;
}

function Recall(props: { kept: Kept }) {
  const reason = createMemo(() => (props.kept.until ? "called" : props.kept.passedOver && "queued"));
  const [shown, setShown] = createLevel("recall");
  createEffect(on(reason, (now) => setShown(!!now)));
  return (
    <Show when={shown() && reason()} keyed>
      {(title) => (
        <Dialog title={text()[title]} onClose={() => setShown(false)}>
          <p>{title === "called" ? <Deadline kept={props.kept} /> : text().passedOver}</p>
          <a class="button primary" href="/">
            {text().back}
          </a>
          <Button onClick={() => setShown(false)}>{text().stay}</Button>
        </Dialog>
      )}
    </Show>
  );
}

export function Keeper(props: { token: string }) {
  const [kept, setKept] = createSignal<Kept>();
  const socket: Connection = new Connection({
    opened: () => socket.send({ t: "hello", token: props.token, away: true }),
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
  return <Show when={kept()}>{(latest) => <Recall kept={latest()} />}</Show>;
}
