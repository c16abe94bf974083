// The player's own expedition as the server has told it: the scene, the latest lines, and whether the panel is open.
import { batch, createSignal } from "solid-js";
import type { Action, Line, Scene, Trial } from "../../modules/expedition/wire";
import type { GameEvent, ServerMessage } from "../../modules/protocol/messages";
import { role, send, slot } from "../net/store";
import { play } from "../sound";
import { say } from "../ui/toast";
import { VERSES } from "./text/names";
import { wordsOf, type Words } from "./text/story";
import { cueOf, type Cue } from "./tunes";

export interface Entry extends Words {
  line: Line;
  tone?: Cue["tone"];
}

const OUTSET: Scene = { offers: [], items: [], fragments: [], verses: [], rooms: 0 };
/** Lines that come this close together are read together, unless a view has ended the answer to a step or action. */
const BREATH_MS = 300;
const MOST_LINES = 3;
/** Worth reading only when nothing else has happened. */
const SMALL_TALK: Line[] = ["balloon.wait", "sea.tired", "sea.rested", "dolphin.leaves"];

const [scene, setScene] = createSignal(OUTSET);
const [latest, setLatest] = createSignal<Entry[]>([]);
const [entered, setEntered] = createSignal(false);
/** The last hint of each puzzle that has come to it. The scene does not repeat it, since it is the answer. */
const [answers, setAnswers] = createSignal<Partial<Record<Line, string>>>({});
export { answers, latest, scene, setEntered };

let heardAt = -Infinity;

export const offered = (action: Action) => scene().offers.includes(action);
export const solved = ({ marks }: Scene) => !!marks?.includes("solved");
export const hasPanel = ({ at }: Scene) => at === "volcano" || at === "room" || at === "vault";
/** In the basket or on a ledge, from where there is no walking away. */
export const aloft = ({ at, standing }: Scene) => at === "volcano" && standing !== "bottom";
export const panelOpen = () => hasPanel(scene()) && (entered() || aloft(scene()));

export function verseOn(trial: Trial): string | undefined {
  const verse = scene().verses[scene().fragments.indexOf(trial)];
  return verse && VERSES[verse];
}

export function act(action: Action, arg?: string | number): void {
  send({ t: "act", action, arg });
}

/** A place that has nothing to give just now does not stop a player who runs through it. */
export function beckons(place: Scene): boolean {
  if (place.at === "volcano") return aloft(place) || !place.fragments.includes("volcano");
  return place.at === "vault" ? place.fragments.length === 3 : !solved(place);
}

function toast(): void {
  const entries = latest();
  say({
    text: entries.map(({ fact }) => fact).join(" "),
    aside: entries.findLast(({ joke }) => joke)?.joke,
    tone: entries.find(({ tone }) => tone)?.tone,
  });
}

/** Lines come before their scene. A panel that opens takes them from the toast, and the opened vault hands them back. */
function show(next: Scene): void {
  const { at, puzzle } = scene();
  const wasOpen = panelOpen();
  batch(() => {
    if (next.at !== at || next.puzzle !== puzzle) setEntered(beckons(next));
    setScene(next);
  });
  if (!wasOpen && panelOpen()) say();
  if (at === "vault" && !next.goal) toast();
}

function note(line: Line, value: GameEvent["value"]): void {
  const words = wordsOf(line, value);
  // The weather must not push a puzzle's own words out of its panel.
  if (!words.fact || (panelOpen() && (line === "nightfall" || line === "daybreak"))) return;
  const cue = cueOf(line);
  const earlier = performance.now() - heardAt < BREATH_MS ? latest() : [];
  heardAt = performance.now();
  const entries = [...earlier, { line, tone: cue?.tone, ...words }];
  const news = entries.filter((entry) => !SMALL_TALK.includes(entry.line));
  setLatest(news.length > 0 ? news.slice(-MOST_LINES) : entries.slice(-1));
  if (line.endsWith(".hint3")) setAnswers({ ...answers(), [line]: words.fact });
  if (cue) play(cue.tune);
  if (!panelOpen()) toast();
}

function forget(): void {
  setScene(OUTSET);
  setLatest([]);
  setAnswers({});
}

export function keepJournal(message: ServerMessage): void {
  if (message.t === "countdown" || message.t === "result") return forget();
  if (role() !== "player") return;
  if (message.t === "view") heardAt = -Infinity;
  else if (message.t === "scene" && message.slot === slot()) show(message.scene);
  else if (message.t === "event" && message.line) note(message.line, message.value);
}
