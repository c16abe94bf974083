// The player's own expedition as signals, the ways to change it, and its sounds and toasts.
import { createMemo } from "solid-js";
import type { Action, Trial } from "../../modules/expedition/wire";
import type { ServerMessage } from "../../modules/protocol/messages";
import { dispatch, onMessage, select, send } from "../net/store";
import { play } from "../sound";
import { showToast } from "../ui/toast";
import { isNoted } from "./advice";
import { INITIAL, isOpen, type DeviceState, type Journal, type PanelChange, type StoryLine } from "./reduce";
import { wordsOf, type Words } from "./story";
import { text } from "./text";
import { cueOf, type Cue } from "./tunes";

export interface Entry extends Words, StoryLine {
  tone?: Cue["tone"];
}

const journal = select(
  ({ lobby, match }) => (lobby?.settings.mode === "expedition" && (match.part as Journal | undefined)) || INITIAL,
);

export const scene = select(() => journal().scene);
export const panelOpen = select(() => isOpen(journal()));
const lines = select(() => journal().lines);

export const latest = (): Entry[] =>
  lines().map((told) => ({ ...told, ...wordsOf(told.line, told.value), tone: cueOf(told.line)?.tone }));

export const offered = (action: Action) => scene().offers.includes(action);

export function verseOn(trial: Trial): string | undefined {
  const verse = scene().verses[scene().fragments.indexOf(trial)];
  return verse && text().verses[verse];
}

/** Whether a second press straight after the first is meant. A tune may repeat a note, but no valve is closed twice. */
export const isRapid = (action: Action) =>
  action === "strike" || action === "step" || (action === "press" && scene().puzzle !== "boiler");

export function act(action: Action, arg?: string | number): void {
  send({ t: "act", action, arg }, isRapid(action));
}

const changePanel = (change: PanelChange) => dispatch({ t: "panel", change });

/** What has been pressed on a device and not answered yet, oldest first. It ends with the calling component. */
export function awaitedPresses(): number[] {
  const presses: number[] = [];
  onMessage((message, before) => {
    if (message.t === "welcome") presses.length = 0;
    if (message.t === "error" || (message.t === "view" && message.ack !== before.match.view?.ack)) presses.shift();
  });
  return presses;
}

export const setEntered = (entered: boolean) => changePanel({ entered });

/** Like a signal of the calling component, but kept in the journal, and so across a reload. */
export function deviceSignal<Name extends keyof DeviceState>(name: Name, initial: NonNullable<DeviceState[Name]>) {
  return [
    createMemo(() => journal().device[name] ?? initial),
    (value: NonNullable<DeviceState[Name]>) => changePanel({ device: { ...journal().device, [name]: value } }),
  ] as const;
}

function toast(): void {
  const entries = latest().filter(({ line }) => !isNoted(line));
  if (entries.length === 0) return;
  showToast({
    text: entries.map(({ fact }) => fact).join(" "),
    aside: entries.findLast(({ joke }) => joke)?.joke,
    tone: entries.find(({ tone }) => tone)?.tone,
  });
}

export function notify(message: ServerMessage, before = INITIAL): void {
  if (message.t === "event" && lines() !== before.lines) {
    const cue = message.line && cueOf(message.line);
    if (cue) play(cue.tune);
    if (!panelOpen()) toast();
  }
  if (message.t !== "scene") return;
  // Lines arrive before their scene. An opening panel shows them, so clear the toast. The vault's panel closes when
  // solved, so toast them again.
  if (!isOpen(before) && panelOpen()) showToast();
  if (before.scene.at === "vault" && !scene().goal) toast();
}
