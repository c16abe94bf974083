import { createEffect, createSignal, on, Show, type JSX } from "solid-js";
import { clock } from "../text/format";
import { text } from "../text/setup";
import { keptSignal } from "../ui/kept";
import { holdLevel } from "../ui/levels";
import { Button, Dialog, secondsLeft } from "../ui/parts";
import type { Board, Fields } from "./board";
import { encode } from "./names";
import { Field, Warning } from "./parts";

export const isPin = (text: string): boolean => /^\d{4,8}$/.test(text);

interface ChangeProps {
  board: Board;
  action: string;
  verb: string;
  danger?: boolean;
  /** Whether this change makes the owner choose a PIN, if there is none yet. */
  choosesPin?: boolean;
  pin: string;
  onPin: (pin: string) => void;
  /** The fields to send, or what is wrong with them. */
  read: () => Fields | string;
  onDone: () => void;
  /** In place of a warning, when no reply came. */
  onLost?: () => void;
  children: JSX.Element;
}

/** What every change has in common: the PIN, the wait after a wrong one, and the question during a match. */
export function Change(props: ChangeProps) {
  const [problem, setProblem] = createSignal("");
  const [sending, setSending] = createSignal(false);
  const [asking, setAsking] = createSignal(false);
  const [opensAt, setOpensAt] = keptSignal("pin wait", 0);
  const wait = secondsLeft(() => opensAt() - Date.now());
  createEffect(on(wait, (left) => !left && problem() === text().refusals.pin_wait && setProblem("")));
  const hasPin = () => props.board.status()?.hasPin;
  const needsPin = () => hasPin() || props.choosesPin;

  async function send(confirm: "0" | "1") {
    setAsking(false);
    const fields = props.read();
    if (typeof fields === "string") return setProblem(fields);
    if (needsPin() && !isPin(props.pin)) return setProblem(text().refusals.pin_invalid);
    setProblem("");
    setSending(true);
    const refusal = await props.board.ask(props.action, { ...fields, pin: encode(props.pin), confirm });
    setSending(false);
    if (!refusal) return props.onDone();
    if (refusal.error === "lost" && props.onLost) return props.onLost();
    if (refusal.error === "playing") return setAsking(true);
    setOpensAt(Date.now() + (refusal.wait ?? 0));
    return setProblem(text().refusals[refusal.error]);
  }

  return (
    <form
      class="column grow"
      // Typing corrects what was refused, but does not shorten a wait.
      onInput={() => problem() === text().refusals.pin_wait || setProblem("")}
      onSubmit={(event) => {
        event.preventDefault();
        void send("0");
      }}
    >
      <div class="column panel sheet">
        {props.children}
        <Show when={needsPin()}>
          <Field
            id="pin"
            label={hasPin() ? text().pin.title : text().pin.choose}
            hint={hasPin() ? text().pin.forgotten : text().pin.newHint}
            reveal={hasPin() ? text().pin.reveal : undefined}
            digits
            value={props.pin}
            onInput={props.onPin}
          />
        </Show>
      </div>
      <Show when={problem()}>
        <Warning>{problem()}</Warning>
      </Show>
      <button class={`button primary ${props.danger ? "danger" : ""}`} disabled={sending() || wait() > 0}>
        {wait() > 0 ? text().pin.wait(clock(wait() * 1000)) : props.verb}
      </button>
      <Show when={asking()}>
        <MatchQuestion onWait={() => setAsking(false)} onInterrupt={() => void send("1")} />
      </Show>
    </form>
  );
}

/** A reload does not bring it back: the PIN that it would send is gone. */
function MatchQuestion(props: { onWait: () => void; onInterrupt: () => void }) {
  holdLevel("match question", props.onWait);
  return (
    <Dialog title={text().playing.title} onClose={props.onWait}>
      <p>{text().playing.warning}</p>
      <Button onClick={props.onWait}>{text().playing.wait}</Button>
      <Button class="danger" onClick={props.onInterrupt}>
        {text().playing.interrupt}
      </Button>
    </Dialog>
  );
}
