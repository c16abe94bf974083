import { createSignal, Show } from "solid-js";
import type { Nearby } from "../../modules/protocol/setup";
import type { Board } from "./board";
import { Change, isPin, NEW_PIN_HINT } from "./Change";
import { byteLength, encode } from "./names";
import { Field, Name, Step } from "./parts";
import { OWN_PASSWORD_RULE, REFUSALS } from "./words";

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
    if (!listed && (!name || byteLength(name) > 32)) return REFUSALS.ssid_invalid;
    if ((password || listed?.security === "password") && !isPassphrase(password)) return REFUSALS.password_invalid;
    return { ssid: ssidOf(props.draft), password: encode(password) };
  }

  return (
    <Step title={props.draft.listed ? "Подключение" : "Скрытая сеть"} onBack={props.onBack}>
      <Change
        board={props.board}
        action="join"
        verb="Подключить"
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
            <Field id="ssid" label="Имя сети" value={props.draft.name} onInput={(name) => props.onEdit({ name })} />
          }
        >
          <p class="headline">
            <Name of={ssidOf(props.draft)} />
          </p>
        </Show>
        <Show
          when={props.draft.listed?.security !== "open"}
          fallback={<p class="muted">Сеть открытая, пароль не нужен.</p>}
        >
          <Field
            id="password"
            label="Пароль сети"
            hint={props.draft.listed ? undefined : "Если сеть открытая, оставьте пустым."}
            reveal="Показать пароль"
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
    <Step title="Пароль платы" onBack={props.onBack}>
      <Change
        board={props.board}
        action="access-point"
        verb="Сохранить"
        choosesPin
        pin={pin()}
        onPin={setPin}
        read={() => (/^[ -~]{8,63}$/.test(password()) ? { password: encode(password()) } : OWN_PASSWORD_RULE)}
        onDone={props.onDone}
      >
        <p>
          С ним входят в сеть <Name of={props.board.status()?.accessPoint.ssid ?? ""} />.
        </p>
        <Field
          id="password"
          label="Новый пароль"
          hint={OWN_PASSWORD_RULE}
          reveal="Показать пароль"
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
    <Step title="ПИН-код" onBack={props.onBack}>
      <Change
        board={props.board}
        action="pin"
        verb="Сохранить"
        pin={pin()}
        onPin={setPin}
        read={() => (isPin(newPin()) ? { newPin: newPin() } : REFUSALS.pin_invalid)}
        onDone={props.onDone}
      >
        <Field id="new-pin" label="Новый код" hint={NEW_PIN_HINT} digits value={newPin()} onInput={setNewPin} />
      </Change>
    </Step>
  );
}

export function ResetForm(props: FormProps) {
  const [pin, setPin] = createSignal("");
  return (
    <Step title="Сброс" onBack={props.onBack}>
      <Change
        board={props.board}
        action="reset"
        verb="Сбросить"
        danger
        pin={pin()}
        onPin={setPin}
        read={() => ({})}
        onDone={props.onDone}
      >
        <p>Плата забудет сеть, свой пароль и ПИН-код. История матчей останется: от неё так просто не уйти.</p>
      </Change>
    </Step>
  );
}
