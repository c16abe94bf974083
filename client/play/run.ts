// Where a held direction or a swipe leads: along the corridor, round its bends, as far as a junction or a thing.
import type { View } from "../../modules/protocol/messages";
import type { Cell, Direction } from "../../modules/protocol/things";
import { beyond, hasThing, isOpen, onOpenGround, waysOn } from "./square";

/** A press shorter than this is one step, however short the cooldown. */
export const TAP_MS = 150;
/** How long a turn that was given too early waits for its opening, once it has been let go. */
const TURN_MS = 400;

export interface Press {
  dir: Direction;
  since: number;
  /** The key or the finger has not been lifted yet. */
  down: boolean;
  /** It goes on running after it has been lifted. */
  swipe?: boolean;
}

export class Run {
  /** The press that began it, and the turns given since. Empty once it is over. */
  private presses: Press[] = [];
  private turn: Press | undefined;
  /** The last step, unless that one has ended the run. */
  private heading: Direction | undefined;
  /** It is known to be more than a tap. */
  private underWay = false;
  private readonly hitDeadEnd: (dir: Direction) => void;

  constructor(hitDeadEnd: (dir: Direction) => void) {
    this.hitDeadEnd = hitDeadEnd;
  }

  get active(): boolean {
    return this.presses.length > 0;
  }

  begin(press: Press): void {
    this.presses = [press];
    this.underWay = false;
    this.turn = undefined;
  }

  end(): void {
    this.presses = [];
    this.heading = undefined;
  }

  /** Notes a step as it is sent. A pick-up is gone from the view that answers it, so this is when to look for one. */
  took(dir: Direction, view: View, from: Cell, pressed: boolean): void {
    this.heading = dir;
    this.underWay ||= !pressed;
    if (dir === this.turn?.dir) this.turn = undefined;
    if (!isOpen(view, from, dir) || hasThing(view, beyond(from, dir))) this.end();
  }

  /** Takes a press towards a wall as a turn for the next opening, if the player is running. */
  keepsTurn(press: Press, view: View, from: Cell): boolean {
    const running = (this.underWay || this.presses[0]?.swipe) && this.onward(view, from, true);
    if (running) this.presses.push((this.turn = press));
    return !!running;
  }

  /** The next step, if there is one to take just now. */
  next(view: View, from: Cell, now: number): Direction | undefined {
    const [presses, heading, waiting] = [this.presses, this.heading, this.turn];
    const turn = waiting && (waiting.down || now - waiting.since < TURN_MS) && waiting.dir;
    if (!heading) return undefined;
    const ways = waysOn(view, from, heading);
    if (turn && ways.includes(turn)) return turn;

    const down = presses.find((it) => it.down);
    const held = !!down && (this.underWay || now - down.since >= TAP_MS);
    const running = held || presses.some((it) => it.swipe);
    const way = this.onward(view, from, held);
    // A player who lets go and turns one cell before an opening is carried on to it.
    if (way && (running || (turn && isOpen(view, beyond(from, way), turn)))) return way;
    // Wait: the press may still become a hold.
    if (down && !held) return undefined;
    if (running && !ways.length) this.hitDeadEnd(heading);
    this.presses = [];
    this.turn = undefined;
    return undefined;
  }

  /** Open ground, such as a sea, has no corridor to follow. It is crossed in a line, for as long as the press lasts. */
  private onward(view: View, from: Cell, held: boolean): Direction | undefined {
    const heading = this.heading;
    if (!heading) return undefined;
    const ways = waysOn(view, from, heading);
    if (ways.length === 1) return ways[0];
    return held && onOpenGround(view, from, heading) ? heading : undefined;
  }
}
