import { Show } from "solid-js";
import type { Security } from "../../modules/protocol/setup";
import { text } from "../text/setup";
import { Change, type FormProps } from "./Change";
import { byteLength, encode } from "./names";
import { Field, Name } from "./parts";

const SSID_BYTES = 32;

/** A network whose name need not be typed. Without `security`, it may have a password or none. */
export interface Listed {
  ssid: string;
  security?: Security;
}

/** What has been typed for a network. It outlives the form, so that a failed attempt can be corrected. */
export interface Draft {
  listed?: Listed | undefined;
  name: string;
  password: string;
  pin: string;
}

/** The board tries a name as it was typed, and then without the spaces around it; unless only that fits. */
const typedName = ({ name }: Draft): string => (byteLength(name) > SSID_BYTES ? name.trim() : name);

export const ssidOf = (draft: Draft): string => draft.listed?.ssid ?? encode(typedName(draft));

function passwordProblem({ listed, password }: Draft): string | undefined {
  const bytes = byteLength(password);
  if (bytes === 0) return listed?.security === "password" ? text().join.noPassword : undefined;
  if (bytes < 8) return text().join.shortPassword;
  return bytes <= 63 || /^[\da-f]{64}$/i.test(password) ? undefined : text().refusals.password_invalid;
}

export function JoinForm(props: FormProps & { draft: Draft; onEdit: (edit: Partial<Draft>) => void }) {
  function read() {
    const { draft } = props;
    if (!draft.listed && !draft.name.trim()) return text().join.noName;
    if (!draft.listed && byteLength(typedName(draft)) > SSID_BYTES) return text().refusals.ssid_invalid;
    return passwordProblem(draft) ?? { ssid: ssidOf(draft), password: encode(draft.password) };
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
          hint={props.draft.listed?.security ? undefined : text().join.emptyIfOpen}
          reveal={text().password.reveal}
          value={props.draft.password}
          onInput={(password) => props.onEdit({ password })}
        />
      </Show>
    </Change>
  );
}
