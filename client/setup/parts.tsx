import { createSignal, onMount, Show, type JSX } from "solid-js";
import { text } from "../text/setup";
import { ICONS } from "../ui/icons";
import { LanguageSwitch } from "../ui/language";
import { Button, Choice, Icon, Sprite } from "../ui/parts";
import { BOARD } from "./art";
import { readable } from "./names";

/** Equality for a memo, since each poll brings a new copy of the same data. */
export const sameJson = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** One step of setup. Its heading takes the focus, so that a screen reader tells of the new step. */
export function Step(props: { title: string; onBack?: () => void; children: JSX.Element }) {
  const heading = (
    <h1 class="grow" tabindex="-1">
      {props.title}
    </h1>
  ) as HTMLElement;
  onMount(() => heading.focus());
  return (
    <>
      <header class="row">
        <Show
          when={props.onBack}
          fallback={
            <a class="button" href="/" aria-label={text().page.toGame}>
              <Icon of={ICONS.back} />
            </a>
          }
        >
          <Button icon={ICONS.back} label={text().page.back} onClick={() => props.onBack?.()} />
        </Show>
        {heading}
        <Show when={!props.onBack}>
          <LanguageSwitch />
        </Show>
      </header>
      {props.children}
    </>
  );
}

export function Notice(props: { title: string; onBack?: () => void; children: JSX.Element }) {
  return (
    <Step title={props.title} onBack={props.onBack}>
      <div class="column panel sheet report" role="status" tabindex="0">
        <Sprite art={BOARD} class="bob" />
        <p>{props.children}</p>
      </div>
      <Show when={props.onBack}>
        <Button class="primary" onClick={() => props.onBack?.()}>
          {text().page.ok}
        </Button>
      </Show>
    </Step>
  );
}

/** A network's name, with every space that it has. */
export function Name(props: { of: string }) {
  return <bdi class="name ssid">{readable(props.of)}</bdi>;
}

export function Warning(props: { children: JSX.Element }) {
  return (
    <p class="row small bad" role="alert">
      <Icon of={ICONS.warning} />
      <span>{props.children}</span>
    </p>
  );
}

/** A choice under its label. */
export function Options<Value>(props: Parameters<typeof Choice<Value>>[0]) {
  return (
    <div class="column entry">
      <p>{props.label}</p>
      <Choice {...props} />
    </div>
  );
}

interface FieldProps {
  id: string;
  label: string;
  hint?: string | undefined;
  value: string;
  onInput: (value: string) => void;
  /** Hidden until its eye is pressed; this names that button. */
  reveal?: string | undefined;
  digits?: boolean;
  /** The browser may fill it with the password that it has saved for this address, which is the PIN. */
  saved?: boolean;
}

/** Takes exactly what is typed: a phone's capitals and corrections would spoil a name or a password. */
export function Field(props: FieldProps) {
  const [shown, setShown] = createSignal(false);
  return (
    <div class="column entry">
      <label for={props.id}>{props.label}</label>
      <div class="row">
        <input
          class="field"
          id={props.id}
          type={props.reveal && !shown() ? "password" : "text"}
          inputmode={props.digits ? "numeric" : "text"}
          // Browsers ignore "off" on a password.
          autocomplete={props.saved ? "current-password" : props.reveal ? "new-password" : "off"}
          autocapitalize="none"
          autocorrect="off"
          spellcheck={false}
          aria-describedby={props.hint && `${props.id}-hint`}
          value={props.value}
          onInput={(event) => props.onInput(event.currentTarget.value)}
        />
        <Show when={props.reveal}>
          <Button icon={ICONS.eye} label={props.reveal} pressed={shown()} onClick={() => setShown(!shown())} />
        </Show>
      </div>
      <Show when={props.hint}>
        <p class="small muted" id={`${props.id}-hint`}>
          {props.hint}
        </p>
      </Show>
    </div>
  );
}
