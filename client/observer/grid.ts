import type { WholeMap } from "../../modules/protocol/messages";
import type { Cell, Size } from "../../modules/protocol/things";
import { STEPS } from "../../modules/shared/geometry";

export const [NORTH, EAST, SOUTH, WEST] = [STEPS.n.wall, STEPS.e.wall, STEPS.s.wall, STEPS.w.wall];

/** A map's walls and grounds by cell, and the walking distances between cells. */
export class Grid implements Size {
  readonly width: number;
  readonly height: number;
  readonly walls: Uint8Array;
  readonly grounds: string[];
  private readonly fields = new Map<number, Uint16Array>();

  constructor({ width, height, walls, areas }: WholeMap) {
    this.width = width;
    this.height = height;
    const packed = atob(walls);
    const bits = (cell: number) => packed.charCodeAt(cell >> 2) >> (2 * (cell & 3));
    this.walls = Uint8Array.from({ length: width * height }, (_, cell) => {
      const { x, y } = this.cellAt(cell);
      return (
        (y === 0 || bits(cell - width) & 2 ? NORTH : 0) |
        (x === width - 1 || bits(cell) & 1 ? EAST : 0) |
        (y === height - 1 || bits(cell) & 2 ? SOUTH : 0) |
        (x === 0 || bits(cell - 1) & 1 ? WEST : 0)
      );
    });
    this.grounds = Array<string>(width * height).fill("0");
    for (const area of areas) {
      for (let y = area.y; y < Math.min(height, area.y + area.height); y++) {
        this.grounds.fill(area.ground, y * width + area.x, y * width + area.x + area.width);
      }
    }
  }

  indexOf({ x, y }: Cell): number {
    return y * this.width + x;
  }

  cellAt(index: number): Cell {
    return { x: index % this.width, y: Math.floor(index / this.width) };
  }

  isDeadEnd(cell: Cell): boolean {
    const open = 15 & ~(this.walls[this.indexOf(cell)] ?? 0);
    return (open & (open - 1)) === 0;
  }

  /** The steps from one cell to another. Pass the one that moves less as `to`: its distances are remembered. */
  distance(from: Cell, to: Cell): number {
    const goal = this.indexOf(to);
    const field = this.fields.get(goal) ?? this.flood(goal);
    this.fields.delete(goal);
    this.fields.set(goal, field);
    const [stalest = goal] = this.fields.keys();
    if (this.fields.size > 8) this.fields.delete(stalest);
    return Math.max(0, (field[this.indexOf(from)] ?? 0) - 1);
  }

  /** One more than each cell's distance from `goal`, so that zero can mean "not reached yet". */
  private flood(goal: number): Uint16Array {
    const field = new Uint16Array(this.walls.length);
    const strides = [-this.width, 1, this.width, -1];
    const queue = [goal];
    field[goal] = 1;
    for (const cell of queue) {
      for (let side = 0; side < 4; side++) {
        const next = cell + (strides[side] ?? 0);
        if ((this.walls[cell] ?? 15) & (1 << side) || field[next] !== 0) continue;
        field[next] = (field[cell] ?? 0) + 1;
        queue.push(next);
      }
    }
    return field;
  }
}

/** The larger of the two offsets: a player sees a cell when this is at most their radius. */
export const reach = (a: Cell, b: Cell) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
