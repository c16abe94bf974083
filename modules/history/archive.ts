import { decodeBase64 } from "../bytes/engine";
import type { HistoryWriter, MatchSummary, Recording } from "../match/history-writer";
import type { Walker } from "../match/walker";
import type { FileStore, Log } from "../ports";
import type { Card, Trailer } from "../protocol/history";
import type { MatchUpdate, WholeMap } from "../protocol/messages";
import { fileParts, jsonBytes } from "./format";
import { Recorder } from "./recorder";
import { storeMatch, storedIds } from "./files";

/** Records each match in RAM, and stores it once it is over: writing flash stalls the chip. */
export class Archive implements HistoryWriter {
  readonly #store: FileStore;
  readonly #log: Log;
  readonly #recorder = new Recorder();
  #opening: Pick<Card, "mode" | "width" | "height"> | undefined;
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
    this.#opening = this.#recorder.begin(map, recording) ? { mode, width, height } : undefined;
    if (!this.#opening) this.#log("history: this match does not fit the file format, and is not recorded");
  }

  note(update: MatchUpdate, time: number): void {
    if (this.#opening) this.#recorder.note(update, time);
  }

  noteMove(walker: Walker, time: number): void {
    if (this.#opening) this.#recorder.noteMove(walker, time);
  }

  finish({ seed, players: named, ending, duration }: MatchSummary, packedWalls: string): number | null {
    const { winner, reason, cause, left } = ending;
    const players = named.map(({ name, bot }) => ({ name, bot }));
    const opening = this.#opening;
    if (!opening) return null;
    this.#opening = undefined;

    const { tape, steps, tally, cut } = this.#recorder;
    try {
      const walls = decodeBase64(packedWalls);
      const body = tape.bytes.subarray(0, tape.length);
      const trailer = jsonBytes({ words: tape.words, cut } satisfies Trailer);
      const summary = { ...opening, seed, players, winner, reason, cause, left, duration, steps, tally };
      this.#lastId = storeMatch(this.#store, this.#lastId, (id) => fileParts({ id, ...summary }, walls, body, trailer));
      return this.#lastId;
    } catch (error) {
      this.#log(`history: the match could not be stored: ${String(error)}`);
      return null;
    } finally {
      tape.clear();
    }
  }
}
