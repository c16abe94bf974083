import { HISTORY_LIMITS } from "../limits";
import type { Thing } from "../protocol/things";
import { FORMAT } from "../shared/history";
import { thingCode } from "./format";
import type { PlayerRecorder } from "./players";
import type { Tape } from "./tape";
import type { Timeline } from "./timeline";

/** Writes the things of one match as they come and go. */
export class ThingRecorder {
  readonly #tape: Tape;
  readonly #timeline: Timeline;
  readonly #players: PlayerRecorder;
  /** How the things differ from the first map: the code of one that came, or the negated code of one that went. */
  readonly #changes: number[] = [];
  /** The code of the last thing that came or went, less its cell. */
  #last = 0;

  constructor(tape: Tape, timeline: Timeline, players: PlayerRecorder) {
    this.#tape = tape;
    this.#timeline = timeline;
    this.#players = players;
  }

  writeFirst(things: readonly Thing[]): void {
    const tape = this.#tape;
    tape.varint(things.length);
    for (const thing of things) tape.varint(thingCode(thing, tape.word(thing.kind)));
  }

  /** Writes how the things differ from the first map. What follows then depends on no earlier record. */
  writeChanges(): void {
    const tape = this.#tape;
    tape.varint(this.#changes.length);
    for (const change of this.#changes) tape.varint(change > 0 ? 2 * change : 1 - 2 * change);
    this.#last = 0;
  }

  note(thing: Thing, sign: 1 | -1): void {
    const code = thingCode(thing, this.#tape.word(thing.kind));
    this.write(sign > 0 ? FORMAT.op.add : FORMAT.op.remove, code, thing);
    const undone = this.#changes.indexOf(-sign * code);
    if (undone >= 0) this.#changes.splice(undone, 1);
    else if (this.#changes.length < HISTORY_LIMITS.changedThings) this.#changes.push(sign * code);
  }

  /** Of a thing like the last only the cell is written, and a player who stands there can name that. */
  private write(op: number, code: number, { x, y }: Thing): void {
    const cell = x | (y << 8);
    if (code - cell !== this.#last) {
      this.#last = code - cell;
      this.#timeline.operation(op, 0);
      return this.#tape.varint(code);
    }
    const slot = this.#players.slotAt(cell);
    this.#timeline.operation(op, slot || FORMAT.elsewhere);
    if (slot) return;
    this.#tape.byte(x);
    this.#tape.byte(y);
  }
}
