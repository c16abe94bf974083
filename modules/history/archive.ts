import { decodeBase64 } from "../bytes/engine";
import type { HistoryWriter, MatchSummary, Recording } from "../match/history-writer";
import type { Walker } from "../match/walker";
import type { FileStore, Log } from "../ports";
import type { Card, Trailer } from "../protocol/history";
import type { MatchUpdate, WholeMap } from "../protocol/messages";
import { fileParts, jsonBytes } from "./format";
import { Recorder } from "./recorder";
import { Tape } from "./tape";
import { storeMatch, storedIds } from "./files";

/** What a card takes from the first map. */
type Opening = Pick<Card, "mode" | "width" | "height">;

/** Records each match in RAM, and stores it once it is over: writing flash stalls the chip. */
export class Archive implements HistoryWriter {
  readonly #store: FileStore;
  readonly #log: Log;
  readonly #tape = new Tape();
  /** The match that is being recorded. */
  #match: (Opening & { recorder: Recorder }) | undefined;
  /** So that an id is not given again when its file has been deleted. */
  #lastId = 0;

  constructor(store: FileStore, log: Log) {
    this.#store = store;
    this.#log = log;
    try {
      this.#lastId = storedIds(store)[0] ?? 0;
    } catch (error) {
      log(`history: the stored matches cannot be read: ${String(error)}`);
    }
  }

  begin(map: WholeMap, recording: Recording): void {
    const { mode, width, height } = map;
    const recorder = new Recorder(this.#tape, map, recording);
    this.#match = recorder.fits ? { mode, width, height, recorder } : undefined;
    if (!this.#match) this.#log("history: this match does not fit the file format, and is not recorded");
  }

  note(update: MatchUpdate, time: number): void {
    this.#match?.recorder.note(update, time);
  }

  noteMove(walker: Walker, time: number): void {
    this.#match?.recorder.noteMove(walker, time);
  }

  finish(summary: MatchSummary, packedWalls: string): number | null {
    if (!this.#match) return null;
    const { mode, width, height, recorder } = this.#match;
    this.#match = undefined;

    const tape = this.#tape;
    const { steps, tally, cut, tickMs } = recorder;
    try {
      const walls = decodeBase64(packedWalls);
      const body = tape.bytes.subarray(0, tape.length);
      const trailer = jsonBytes({ words: tape.words, cut, tickMs } satisfies Trailer);
      const card = { mode, width, height, ...cardPart(summary, steps), tally };
      this.#lastId = storeMatch(this.#store, this.#lastId, (id) => fileParts({ id, ...card }, walls, body, trailer));
      return this.#lastId;
    } catch (error) {
      this.#log(`history: the match could not be stored: ${String(error)}`);
      return null;
    } finally {
      tape.clear();
    }
  }
}

/** What a card takes from the summary. The lists are copied, because XS cannot make JSON of a preloaded one. */
function cardPart(
  { seed, players, points, former, ending, duration }: MatchSummary,
  steps: Recorder["steps"],
): Omit<Card, "id" | keyof Opening> {
  const { winner, winners, reason, cause, left } = ending;
  return {
    seed,
    players: players.map(({ name, hero, bot }) => ({ name, hero, bot })),
    points: points?.slice(),
    former: former?.length ? former.slice() : undefined,
    winner,
    winners: winners?.slice(),
    reason,
    cause,
    left: left?.slice(),
    duration,
    steps: players.map((_, index) => steps[index] ?? 0),
  };
}
