// The few components that every screen is made of.
import { createMemo, createSignal, For, onCleanup, onMount, Show, type JSX } from "solid-js";
import type { Bearing, Hero, Slot } from "../../modules/protocol/things";
import { BEARINGS } from "../../modules/shared/geometry";
import { gifOf } from "../art/gif";
import { portrait } from "../art/heroes";
import { rowsOf, tintOf, type Art } from "../art/sprite";
import { muted, play, toggleMute, TUNES } from "../sound";
import { text } from "../text/game";
import { blockPresses } from "./guard";
import { ICONS } from "./icons";
import { Layer, takeKeyboard } from "./keyboard";

const pathOf = (art: Art) =>
  rowsOf(art)
    .flatMap((row, y) => [...row.matchAll(/#+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`))
    .join("");

/** Decoration in the colour of the text beside it. `turn` is in quarters, clockwise. */
export function Icon(props: { of: Art; turn?: number }) {
  return (
    <svg class="icon" viewBox="0 0 9 9" aria-hidden="true">
      <path d={pathOf(props.of)} transform={`rotate(${90 * (props.turn ?? 0)} 4.5 4.5)`} />
    </svg>
  );
}

export function Arrow(props: { to: Bearing }) {
  const index = () => BEARINGS.indexOf(props.to);
  return <Icon of={index() % 2 ? ICONS.slant : ICONS.arrow} turn={index() >> 1} />;
}

/**
 * Pixel art in the document. Its size follows the CSS variable `--zoom`. It is an image and not a canvas, because every
 * canvas in the document costs the browser time on every frame. It has the colour of `hero`, or else of the player `owner`.
 */
export function Sprite(props: { art: Art; owner?: Slot; hero?: Hero; class?: string }) {
  const image = createMemo(() => gifOf(props.art, props.hero ?? tintOf(props.owner)));
  return (
    <img
      class={`sprite ${props.class ?? ""}`}
      alt=""
      draggable={false}
      src={image().address}
      width={image().width}
      height={image().height}
      style={{ "--width": image().width }}
    />
  );
}

/** A hero by their own number, for a list whose people have no slot in the match on show. */
export function Portrait(props: { hero: Hero; frame?: number; class?: string }) {
  return <Sprite art={portrait(props.hero, props.frame)} hero={props.hero} class={props.class} />;
}

/** Names with commas between them. Each is isolated, so that a right-to-left one cannot reorder the rest. */
export const nameList = (names: readonly string[]) =>
  names.map((name, index) => [index > 0 && ", ", <bdi>{name}</bdi>]);

/** One falling piece for each colour. The style sheet places it by its number `--n` or by the random `--x` and `--lag`. */
export function Confetti(props: { colours: string[] }) {
  return (
    <div class="confetti">
      {props.colours.map((background, n) => (
        <i style={{ background, "--n": n, "--x": Math.random(), "--lag": Math.random() }} />
      ))}
    </div>
  );
}

interface ButtonProps {
  onClick: () => void;
  icon?: Art;
  /** The name of a button that shows only an icon. */
  label?: string;
  /** `primary`, `danger`, `rapid`, or a class of the screen's own. */
  class?: string;
  pressed?: boolean;
  disabled?: boolean;
  children?: JSX.Element;
}

export function Button(props: ButtonProps) {
  return (
    <button
      type="button"
      class={`button ${props.class ?? ""}`}
      aria-label={props.label}
      title={props.label}
      aria-pressed={props.pressed}
      disabled={props.disabled}
      onClick={() => {
        props.onClick();
        play(TUNES.click);
      }}
    >
      <Show when={props.icon}>{(icon) => <Icon of={icon()} />}</Show>
      {props.children}
    </button>
  );
}

export function MuteButton() {
  return (
    <Button
      icon={muted() ? ICONS.mute : ICONS.sound}
      label={muted() ? text().sound.unmute : text().sound.mute}
      onClick={toggleMute}
    />
  );
}

interface ChoiceProps<T> {
  label: string;
  options: readonly (readonly [value: T, text: string])[];
  value: T | undefined;
  disabled?: boolean;
  onPick: (value: T) => void;
}

/** A row of buttons of which one is down. */
export function Choice<T>(props: ChoiceProps<T>) {
  return (
    <div class="choice" role="group" aria-label={props.label}>
      <For each={props.options}>
        {([value, name]) => (
          <Button pressed={props.value === value} disabled={props.disabled} onClick={() => props.onPick(value)}>
            {name}
          </Button>
        )}
      </For>
    </div>
  );
}

interface DialogProps {
  class?: string;
  title: string;
  /** For a browser that closes it by itself. Back and Esc close the level that shows it. */
  onClose: () => void;
  children: JSX.Element;
}

/** Covers the page and has the keyboard for as long as it is rendered. */
export function Modal(props: DialogProps) {
  const layer = takeKeyboard();
  const dialog = (
    <dialog class={props.class} aria-label={props.title}>
      <Layer.Provider value={layer}>{props.children}</Layer.Provider>
    </dialog>
  ) as HTMLDialogElement;
  dialog.tabIndex = -1;
  dialog.onclose = () => props.onClose();
  onMount(() => {
    // Firefox 78 has no `<dialog>`, and shows it as an ordinary box.
    if (window.HTMLDialogElement) dialog.showModal();
    else dialog.setAttribute("open", "");
    // Focus the dialog and not its first button, which Space or Enter could press by accident.
    dialog.focus();
    blockPresses();
  });
  onCleanup(() => {
    dialog.onclose = null;
    if (dialog.open) dialog.close();
    blockPresses();
  });
  return dialog;
}

export function Dialog(props: DialogProps) {
  return (
    <Modal class={`panel pop ${props.class ?? ""}`} title={props.title} onClose={props.onClose}>
      <div class="column">
        <h1>{props.title}</h1>
        {props.children}
      </div>
    </Modal>
  );
}

interface ConfirmProps {
  words: Record<"sure" | "warning" | "no" | "yes", string>;
  icon?: Art;
  onNo: () => void;
  onYes: () => void;
}

/** Asks before something that cannot be undone. The first answer is no. */
export function Confirm(props: ConfirmProps) {
  return (
    <Dialog title={props.words.sure} onClose={props.onNo}>
      <p>{props.words.warning}</p>
      <Button class="primary" onClick={props.onNo}>
        {props.words.no}
      </Button>
      <Button class="danger" icon={props.icon} onClick={props.onYes}>
        {props.words.yes}
      </Button>
    </Dialog>
  );
}

/** Whole seconds that `remaining` milliseconds come to, kept up to date while the calling component lives. */
export function secondsLeft(remaining: () => number): () => number {
  const read = () => Math.max(0, Math.ceil(remaining() / 1000));
  const [seconds, setSeconds] = createSignal(read());
  const timer = setInterval(() => setSeconds(read()), 50);
  onCleanup(() => clearInterval(timer));
  return seconds;
}

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
