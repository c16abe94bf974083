import { createEffect, createSignal, Show, type JSX } from "solid-js";
import { text } from "../text/setup";
import { reloadSafeSignal } from "../ui/reload";
import { holdLevel } from "../ui/levels";
import { Button, Dialog } from "../ui/parts";
import type { Board, Fields } from "./board";
import { Field, Step, Warning } from "./parts";
import { createProblem } from "./problem";

export const isPin = (text: string): boolean => /^\d{4,8}$/.test(text);

export interface FormProps {
  board: Board;
  onBack: () => void;
  onDone: () => void;
}

interface ChangeProps extends FormProps {
  title: string;
  action: string;
  verb: string;
  danger?: boolean;
  /** The form has its own field for a new PIN. */
  setsPin?: boolean;
  /** For a PIN that outlives the form. */
  pin?: readonly [get: () => string, set: (pin: string) => void];
  /** The fields to send, or what is wrong with them. */
  read?: () => Fields | string;
  /** In place of a warning, when no reply came. */
  onLost?: () => void;
  /** What to do if no reply came and the change was made after all. */
  ifMade?: JSX.Element;
  children: JSX.Element;
}

/** A change to which no reply came: its ticket, and the one that the board had before. */
interface Doubt {
  ticket: number;
  before: number | undefined;
}

/**
 * The form around every change. It asks for a first PIN, confirms during a match, and finds out the outcome of a
 * request that got no reply.
 */
export function Change(props: ChangeProps) {
  const [pin, setPin] = props.pin ?? createSignal("");
  const { problem, setProblem, refused, typed, waiting } = createProblem();
  const [sending, setSending] = createSignal(false);
  const [asking, setAsking] = createSignal(false);
  const [doubt, setDoubt] = reloadSafeSignal<Doubt | null>("doubt", null);
  const state = props.board.state;
  const needsPin = () => state()?.needs === "first_pin" && !props.setsPin;

  createEffect(() => doubt() && state()?.ticket === doubt()?.ticket && props.onDone());
  createEffect(() => state()?.playing || setAsking(false));
  const neverMade = () => props.board.reachable() && state()?.ticket === doubt()?.before;
  // Check before resending: a change that was applied would be refused, or be mistaken for this one.
  const blind = () => !!doubt() && !props.board.reachable();

  async function send(confirm: "0" | "1") {
    setAsking(false);
    setDoubt(null);
    const fields = props.read?.() ?? {};
    if (typeof fields === "string") return setProblem(fields);
    if (needsPin() && !isPin(pin().trim())) return setProblem(text().refusals.pin_invalid);
    setProblem("");
    setSending(true);
    const sent = { ticket: Math.floor(Math.random() * 2 ** 30), before: state()?.ticket };
    const extras = { pin: needsPin() ? pin().trim() : "", confirm, ticket: `${sent.ticket}` };
    const refusal = await props.board.ask(props.action, { ...fields, ...extras });
    setSending(false);
    if (!refusal) return props.onDone();
    if (refusal.error === "lost") return props.onLost ? props.onLost() : setDoubt(sent);
    if (refusal.error === "playing") return setAsking(true);
    return refused(refusal);
  }

  return (
    <Step title={props.title} onBack={props.onBack}>
      <form
        class="column grow"
        onInput={typed}
        onSubmit={(event) => {
          event.preventDefault();
          void send("0");
        }}
      >
        <div class="column panel sheet" tabindex={needsPin() ? undefined : 0}>
          {props.children}
          <Show when={needsPin()}>
            <Field id="pin" label={text().pin.choose} hint={text().pin.newHint} digits value={pin()} onInput={setPin} />
          </Show>
        </div>
        <Show when={problem()}>
          <Warning>{problem()}</Warning>
        </Show>
        <Show when={doubt()}>
          <Warning>{neverMade() ? text().doubt.neverMade : [text().doubt.maybeMade, " ", props.ifMade]}</Warning>
        </Show>
        <button class={`button primary ${props.danger ? "danger" : ""}`} disabled={sending() || !!waiting() || blind()}>
          {waiting() ?? props.verb}
        </button>
        <Show when={asking()}>
          <MatchQuestion onWait={() => setAsking(false)} onInterrupt={() => void send("1")} />
        </Show>
      </form>
    </Step>
  );
}

/** A reload does not bring it back: what was typed for it is gone. */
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
