// The changes that only a board has.
import { createMemo, createSignal, Show } from "solid-js";
import type { SetupStatus } from "../../modules/protocol/setup";
import { DEFAULT_NAME, DEFAULT_PASSWORD, readBoardName } from "../../modules/shared/board";
import { channelsIn } from "../../modules/shared/countries";
import { text } from "../text/setup";
import { reloadSafeSignal } from "../ui/reload";
import { Change, isPin, type FormProps } from "./Change";
import { countryName, findCountry } from "./countries";
import { encode } from "./names";
import { Field, Name, Options } from "./parts";

export interface WifiFormProps extends FormProps {
  status: SetupStatus;
}

export function PasswordForm(props: WifiFormProps) {
  const [password, setPassword] = createSignal("");
  const [shown, setShown] = reloadSafeSignal("password shown", props.status.accessPoint.passwordShown);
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
      <p class="small muted">{text().password.ifForgotten(<Name of={DEFAULT_PASSWORD} />)}</p>
    </Change>
  );
}

export function NameForm(props: WifiFormProps) {
  const [typed, setTyped] = reloadSafeSignal("board name", props.status.name === DEFAULT_NAME ? "" : props.status.name);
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
  const [typed, setTyped] = reloadSafeSignal("country", countryName(props.status.country ?? ""));
  const code = createMemo(() => findCountry(typed()));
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

/** `byPlug`: the old PIN is unknown or there is none, so the new one will wait for a power cycle. */
export function PinForm(props: FormProps & { byPlug?: boolean }) {
  const [newPin, setNewPin] = createSignal("");
  return (
    <Change
      {...props}
      title={text().pin.title}
      action="wifi/pin"
      verb={props.byPlug ? text().claim.verb : text().page.save}
      setsPin
      read={() => (isPin(newPin().trim()) ? { newPin: newPin().trim() } : text().refusals.pin_invalid)}
      ifMade={!props.byPlug && text().pin.ifMade}
    >
      <Show when={props.byPlug}>
        <p>{props.board.state()?.hasPin ? text().claim.forgotten : text().claim.first}</p>
      </Show>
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

export function ForgetForm(props: WifiFormProps) {
  // It names the network that it was opened for, even once that is gone from the status.
  const ssid = props.status.ssid ?? "";
  const isOutdated = () => props.status.ssid !== ssid;
  return (
    <Change
      {...props}
      title={text().forget.title}
      action="wifi/forget"
      verb={text().forget.verb}
      danger
      read={() => (isOutdated() ? text().refusals.outdated : {})}
      ifMade={text().forget.ifMade(<Name of={props.status.accessPoint.ssid} />)}
    >
      <p>{text().forget.warning(<Name of={ssid} />, <Name of={props.status.accessPoint.ssid} />)}</p>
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
      ifMade={text().reset.ifMade(<Name of={DEFAULT_NAME} />)}
    >
      <p>{text().reset.warning}</p>
    </Change>
  );
}
