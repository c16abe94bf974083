import { createSignal, Show } from "solid-js";
import type { Nearby } from "../../modules/protocol/setup";
import { text } from "../text/setup";
import type { Board } from "./board";
import { Change, isPin } from "./Change";
import { byteLength, encode } from "./names";
import { Field, Name, Step } from "./parts";

/** What has been typed for a network. It outlives the form, so that a failed try can be corrected. */
export interface Draft {
  listed?: Nearby | undefined;
  name: string;
  password: string;
  pin: string;
}

interface FormProps {
  board: Board;
  onBack: () => void;
  onDone: () => void;
}

export const ssidOf = (draft: Draft): string => draft.listed?.ssid ?? encode(draft.name);

const isPassphrase = (text: string) => (byteLength(text) >= 8 && byteLength(text) <= 63) || /^[\da-f]{64}$/i.test(text);

export function JoinForm(props: FormProps & { draft: Draft; onEdit: (edit: Partial<Draft>) => void }) {
  function read() {
    const { listed, name, password } = props.draft;
    if (!listed && (!name || byteLength(name) > 32)) return text().refusals.ssid_invalid;
    if ((password || listed?.security === "password") && !isPassphrase(password))
      return text().refusals.password_invalid;
    return { ssid: ssidOf(props.draft), password: encode(password) };
  }

  return (
    <Step title={props.draft.listed ? text().join.title : text().join.hiddenTitle} onBack={props.onBack}>
      <Change
        board={props.board}
        action="join"
        verb={text().join.verb}
        choosesPin
        pin={props.draft.pin}
        onPin={(pin) => props.onEdit({ pin })}
        read={read}
        onDone={props.onDone}
        onLost={props.onDone}
      >
        <Show
          when={props.draft.listed}
          fallback={
            <Field
              id="ssid"
              label={text().join.name}
              value={props.draft.name}
              onInput={(name) => props.onEdit({ name })}
            />
          }
        >
          <p class="headline">
            <Name of={ssidOf(props.draft)} />
          </p>
        </Show>
        <Show when={props.draft.listed?.security !== "open"} fallback={<p class="muted">{text().join.open}</p>}>
          <Field
            id="password"
            label={text().join.password}
            hint={props.draft.listed ? undefined : text().join.emptyIfOpen}
            reveal={text().password.reveal}
            value={props.draft.password}
            onInput={(password) => props.onEdit({ password })}
          />
        </Show>
      </Change>
    </Step>
  );
}

export function PasswordForm(props: FormProps) {
  const [password, setPassword] = createSignal("");
  const [pin, setPin] = createSignal("");
  return (
    <Step title={text().password.title} onBack={props.onBack}>
      <Change
        board={props.board}
        action="access-point"
        verb={text().page.save}
        choosesPin
        pin={pin()}
        onPin={setPin}
        read={() => (/^[ -~]{8,63}$/.test(password()) ? { password: encode(password()) } : text().password.rule)}
        onDone={props.onDone}
      >
        <p>{text().password.purpose(<Name of={props.board.status()?.accessPoint.ssid ?? ""} />)}</p>
        <Field
          id="password"
          label={text().password.label}
          hint={text().password.rule}
          reveal={text().password.reveal}
          value={password()}
          onInput={setPassword}
        />
      </Change>
    </Step>
  );
}

export function PinForm(props: FormProps) {
  const [newPin, setNewPin] = createSignal("");
  const [pin, setPin] = createSignal("");
  return (
    <Step title={text().pin.title} onBack={props.onBack}>
      <Change
        board={props.board}
        action="pin"
        verb={text().page.save}
        pin={pin()}
        onPin={setPin}
        read={() => (isPin(newPin()) ? { newPin: newPin() } : text().refusals.pin_invalid)}
        onDone={props.onDone}
      >
        <Field
          id="new-pin"
          label={text().pin.newLabel}
          hint={text().pin.newHint}
          digits
          value={newPin()}
          onInput={setNewPin}
        />
      </Change>
    </Step>
  );
}

export function ResetForm(props: FormProps) {
  const [pin, setPin] = createSignal("");
  return (
    <Step title={text().reset.title} onBack={props.onBack}>
      <Change
        board={props.board}
        action="reset"
        verb={text().reset.verb}
        danger
        pin={pin()}
        onPin={setPin}
        read={() => ({})}
        onDone={props.onDone}
      >
        <p>{text().reset.warning}</p>
      </Change>
    </Step>
  );
}
