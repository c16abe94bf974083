// The hero is drawn ahead of the latest view, so the picture needs a ring of cells beyond it. Earlier views supply them.
import { isMinotaur } from "../../modules/shared/hunt";
import { terrain } from "../art/terrain";
import { GROUNDS, LAIR } from "./grounds";
import type { HuntView } from "./prediction";

const UNSEEN = "  ";

export class SeenTerrain {
  /** Its middle is the latest view's. */
  image: HTMLCanvasElement | undefined;
  /** A cell's walls and ground, as two characters of a view. */
  private readonly cells = new Map<string, string>();

  see({ radius, walls, ground, status: { dx, dy, form } }: HuntView): void {
    const reach = radius + 1;
    let [index, allWalls, allGround] = [0, "", ""];
    for (let y = -reach; y <= reach; y++) {
      for (let x = -reach; x <= reach; x++) {
        const place = `${dx + x},${dy + y}`;
        if (Math.max(Math.abs(x), Math.abs(y)) < reach)
          this.cells.set(place, walls.charAt(index) + (ground[index++] ?? ground));
        const cell = this.cells.get(place) ?? UNSEEN;
        allWalls += cell.charAt(0);
        allGround += cell.charAt(1);
      }
    }
    this.image = terrain(allWalls, allGround, 2 * reach + 1, isMinotaur(form) ? LAIR : GROUNDS, this.image);
  }
}
