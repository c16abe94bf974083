// The changes that only a board has.
import { createSignal, Show } from "solid-js";
import type { Nearby, SetupStatus } from "../../modules/protocol/setup";
import { ACCESS_POINT_ADDRESS, DEFAULT_NAME, DEFAULT_PASSWORD, readBoardName } from "../../modules/shared/board";
import { channelsIn } from "../../modules/shared/countries";
import { text } from "../text/setup";
import { keptSignal } from "../ui/kept";
import { Change, isPin, type FormProps } from "./Change";
import { countryName, findCountry } from "./countries";
import { byteLength, encode } from "./names";
import { Field, Name, Options } from "./parts";

/** What has been typed for a network. It outlives the form, so that a failed try can be corrected. */
export interface Draft {
  listed?: Nearby | undefined;
  name: string;
  password: string;
  pin: string;
}

export interface WifiFormProps extends FormProps {
  status: SetupStatus;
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
    <Change
      {...props}
      title={props.draft.listed ? text().join.title : text().join.hiddenTitle}
      action="wifi/join"
      verb={text().join.verb}
      pin={[() => props.draft.pin, (pin) => props.onEdit({ pin })]}
      read={read}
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
  );
}

export function PasswordForm(props: WifiFormProps) {
  const [password, setPassword] = createSignal("");
  const [shown, setShown] = keptSignal("password shown", props.status.accessPoint.passwordShown);
  const isOwn = () => !props.status.accessPoint.defaultPassword;
  function read(): Record<string, string> | string {
    const show = shown() ? "1" : "0";
    if (!password() && isOwn()) return { show };
    if (password() === DEFAULT_PASSWORD && !isOwn()) return text().password.stillDefault;
    return /^[ -~]{8,63}$/.test(password()) ? { password: encode(password()), show } : text().password.rule;
  }
  return (
    <Change
      {...props}
      title={text().password.title}
      action="wifi/access-point"
      verb={text().page.save}
      read={read}
      ifMade={password() && text().password.ifMade}
    >
      <p>{text().password.purpose(<Name of={props.status.accessPoint.ssid} />)}</p>
      <Field
        id="password"
        label={text().password.label}
        hint={`${text().password.rule} ${isOwn() ? text().password.emptyKeeps : ""}`}
        reveal={text().password.reveal}
        value={password()}
        onInput={setPassword}
      />
      <Options
        label={text().password.onScreen}
        options={[
          [false, text().password.hide],
          [true, text().password.show],
        ]}
        value={shown()}
        onPick={setShown}
      />
    </Change>
  );
}

export function NameForm(props: WifiFormProps) {
  const [typed, setTyped] = keptSignal("board name", props.status.name === DEFAULT_NAME ? "" : props.status.name);
  const name = () => {
    const read = readBoardName(typed());
    return typeof read === "string" ? undefined : read.name;
  };
  function read() {
    const outcome = readBoardName(typed());
    return typeof outcome === "string" ? text().refusals[outcome] : { name: encode(outcome.name) };
  }
  return (
    <Change
      {...props}
      title={text().name.title}
      action="wifi/name"
      verb={text().page.save}
      read={read}
      ifMade={text().name.ifMade(<Name of={name() ?? ""} />)}
    >
      <Field id="name" label={text().name.label} hint={text().name.hint} value={typed()} onInput={setTyped} />
      <p aria-live="polite">
        <Show when={name()}>{text().name.preview(<Name of={`${name()}.local`} />)}</Show>
      </p>
    </Change>
  );
}

export function CountryForm(props: WifiFormProps) {
  const [typed, setTyped] = keptSignal("country", countryName(props.status.country ?? ""));
  const code = () => findCountry(typed());
  function read() {
    const country = code();
    return country === undefined ? text().refusals.country_unknown : { country };
  }
  return (
    <Change {...props} title={text().country.title} action="wifi/country" verb={text().page.save} read={read}>
      <Field id="country" label={text().country.label} hint={text().country.hint} value={typed()} onInput={setTyped} />
      <p aria-live="polite">
        <Show when={code() !== undefined}>{channelsSaid(code() ?? "")}</Show>
      </p>
    </Change>
  );
}

export function channelsSaid(code: string): string {
  const channels = channelsIn(code);
  return channels ? text().country.channels(countryName(code), channels) : text().country.worldwide;
}

export function PinForm(props: FormProps) {
  const [newPin, setNewPin] = createSignal("");
  return (
    <Change
      {...props}
      title={text().pin.title}
      action="wifi/pin"
      verb={text().page.save}
      replacesPin
      read={() => (isPin(newPin().trim()) ? { newPin: newPin().trim() } : text().refusals.pin_invalid)}
      ifMade={text().pin.ifMade}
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
  );
}

export function ResetForm(props: FormProps) {
  return (
    <Change
      {...props}
      title={text().reset.title}
      action="wifi/reset"
      verb={text().reset.verb}
      danger
      replacesPin
      ifMade={text().reset.ifMade(<Name of={DEFAULT_NAME} />)}
    >
      <p>{text().reset.warning}</p>
    </Change>
  );
}

/** How to reach a board that has forgotten its settings. */
export function wayBackIn(status: SetupStatus) {
  return text().reset.wayIn(
    <Name of={status.accessPoint.ssid} />,
    <Name of={DEFAULT_PASSWORD} />,
    <Name of={ACCESS_POINT_ADDRESS} />,
  );
}
