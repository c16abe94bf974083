// Expedition's part of the page's reducer. It keeps ids and no words, so what is on screen follows the language.
import type { Line, PuzzleId, Scene } from "../../modules/expedition/wire";
import type { GameEvent } from "../../modules/protocol/messages";
import type { ModeInput } from "../state/state";
import { aloft, hasPanel, opensOnArrival } from "./scene";

export interface StoryLine {
  line: Line;
  value?: GameEvent["value"];
}

/** The player's progress on this place's device, which the server does not know. */
export interface DeviceState {
  picked?: string[];
  code?: string;
  notches?: number;
  /** The presses that the server has accepted. The scene says only how many they are. */
  accepted?: number[];
  /** The tray whose top cheese is in hand. */
  lifted?: number;
  /** The most that each gauge has shown. */
  strength?: number;
  charge?: number;
}

export interface Journal {
  scene: Scene;
  /** The latest lines, which are read together. */
  lines: StoryLine[];
  /** When the last of them came, while more may join them. */
  heardAt?: number;
  /** When the last of `MAJOR_LINES` was shown. */
  momentAt?: number;
  /** The player has the panel of this place open. */
  entered: boolean;
  device: DeviceState;
  /** The same for each puzzle that the player has walked away from. */
  leftDevices?: Partial<Record<PuzzleId, DeviceState>>;
}

export type PanelChange = Partial<Pick<Journal, "entered" | "device">>;

export const INITIAL: Journal = {
  scene: { offers: [], items: [], fragments: [], verses: [], rooms: 0 },
  lines: [],
  entered: false,
  device: {},
};

/** Lines that arrive within this time are shown together, unless a view came between them. */
const GROUPING_MS = 300;
const MAX_LINES = 3;
/** Shown only when there is no other line. */
const SMALL_TALK: Line[] = ["balloon.wait", "sea.tired", "sea.rested", "dolphin.leaves"];
/** For `MAJOR_LINE_MS` after one of these, `MINOR_LINES` are dropped. */
const MAJOR_LINES: Line[] = [
  "intro",
  "fragment",
  "all_fragments",
  "vault.solved",
  "sea.exhausted",
  "sea.drowned",
  "whale.surfaces",
  "shark.warning",
  "shark.chases",
  "shark.bites",
  "ride.rim",
  "key_left",
];
const MAJOR_LINE_MS = 7000;
const WEATHER: Line[] = ["nightfall", "daybreak"];
const MINOR_LINES: Line[] = [
  ...WEATHER,
  "awake",
  "not_yours",
  "cache.empty",
  "sea.landing",
  "sea.enter",
  "sea.tired",
  "sea.rested",
  "dolphin.leaves",
  "balloon.new",
  "puzzle.unjammed",
];

export const isOpen = ({ scene, entered }: Journal) => hasPanel(scene) && (entered || aloft(scene));

export function reduce(journal = INITIAL, input: ModeInput, now: number): Journal {
  switch (input.t) {
    case "view":
      return { ...journal, heardAt: undefined };
    case "scene":
      return show(journal, input.scene as Scene, now);
    case "event":
      return input.line ? note(journal, { line: input.line as Line, value: input.value }, now) : journal;
    case "panel": {
      const next = { ...journal, ...(input.change as PanelChange) };
      // Leaving drops a half-made answer, and keeps what has been found out.
      return isOpen(next)
        ? next
        : { ...next, device: { ...next.device, code: undefined, picked: undefined, lifted: undefined } };
    }
  }
}

/** The lines that belong with whatever arrives now. */
const freshLines = ({ lines, heardAt = -Infinity }: Journal, now: number) => (now - heardAt < GROUPING_MS ? lines : []);

function show(journal: Journal, scene: Scene, now: number): Journal {
  const { at, puzzle } = journal.scene;
  if (scene.at === at && scene.puzzle === puzzle) return { ...journal, scene };
  const leftDevices = puzzle ? { ...journal.leftDevices, [puzzle]: journal.device } : journal.leftDevices;
  const moved = { ...journal, scene, entered: opensOnArrival(scene), device: {}, leftDevices };
  if (!hasPanel(scene)) return moved;
  // A panel opens as it was left, and not with the news of another place.
  return { ...moved, device: (scene.puzzle && leftDevices?.[scene.puzzle]) ?? {}, lines: freshLines(journal, now) };
}

function note(journal: Journal, told: StoryLine, now: number): Journal {
  const { line } = told;
  // Fish are only drawn, and the weather must not replace a puzzle's text in its panel.
  if (line.startsWith("fish.") || (isOpen(journal) && WEATHER.includes(line))) return journal;
  // A reload restarts the page's clock, so `momentAt` may be in the future.
  const afterMajorLine = Math.abs(now - (journal.momentAt ?? -Infinity)) < MAJOR_LINE_MS;
  if (afterMajorLine && !isOpen(journal) && (MINOR_LINES.includes(line) || line.startsWith("watch."))) return journal;
  // The board shows the move, and the panel goes back to stating the rules.
  if (line === "puzzle.moved") return { ...journal, lines: [] };
  const news = [...freshLines(journal, now), told].filter((it) => !SMALL_TALK.includes(it.line));
  return {
    ...journal,
    lines: news.length > 0 ? news.slice(-MAX_LINES) : [told],
    heardAt: now,
    momentAt: MAJOR_LINES.includes(line) ? now : journal.momentAt,
  };
}
