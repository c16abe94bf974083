import { For, Index, Show } from "solid-js";
import { DIRECTIONS } from "../../../modules/shared/geometry";
import { heroArt } from "../../art/heroes";
import { me } from "../../net/store";
import { Arrow, Sprite } from "../../ui/parts";
import { scene } from "../journal";
import { Key } from "../keys";
import { text } from "../text";
import type { DeviceProps } from "./device";

const SHORTCUTS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
/** As the arrows lie on a keyboard. */
const ROW = [3, 0, 2, 1];

/** A roof or a floor from above. An arrow takes a step, and so does a tap on that side of the hero. */
export function Tiles(props: DeviceProps) {
  const tiles = () => [...(scene().tiles ?? "")];
  const side = () => Math.sqrt(tiles().length);
  const trail = () => scene().trail ?? [];
  const place = (cell = 0) => ({ x: cell % side(), y: Math.floor(cell / side()) });
  const hero = () => place(trail().at(-1));
  const percent = (cells: number) => `${(100 * cells) / side()}%`;

  const tap = ({ currentTarget, clientX, clientY }: MouseEvent & { currentTarget: Element }) => {
    const { x, y, width } = currentTarget.getBoundingClientRect();
    const dx = Math.floor(((clientX - x) * side()) / width) - hero().x;
    const dy = Math.floor(((clientY - y) * side()) / width) - hero().y;
    if (props.off || Math.abs(dx) === Math.abs(dy)) return;
    props.work(Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? 1 : 3) : dy > 0 ? 2 : 0);
  };
  const described = () => {
    const named = (cell: number) => `${place(cell).y + 1}-${place(cell).x + 1}`;
    const all = (sign: string) =>
      tiles()
        .flatMap((tile, cell) => (tile === sign ? [named(cell)] : []))
        .join(", ");
    return text().tiles.board(side(), trail().map(named).join(", "), all("*"), all("#"));
  };
  return (
    <>
      <div class="tiles" role="img" aria-label={described()} style={{ "--tile": percent(1) }} onClick={tap}>
        <Index each={tiles()}>
          {(tile, cell) => (
            <span classList={{ used: scene().pattern === "path" && trail().includes(cell), solid: tile() === "#" }}>
              <Show when={props.room.tiles?.[tile()]}>{(art) => <Sprite art={art()} />}</Show>
            </span>
          )}
        </Index>
        <svg viewBox={`-0.5 -0.5 ${side()} ${side()}`}>
          <polyline
            points={trail()
              .map((cell) => `${place(cell).x},${place(cell).y}`)
              .join(" ")}
          />
        </svg>
        <span class="walker" style={{ left: percent(hero().x), top: percent(hero().y) }}>
          <Sprite art={heroArt(me())} owner={me()} />
        </span>
      </div>
      <div class="others steps">
        <For each={ROW}>
          {(dir) => (
            <Key
              class="rapid"
              label={text().tiles.ways[dir]}
              shortcut={SHORTCUTS[dir]}
              off={props.off}
              onPress={() => props.work(dir)}
            >
              <Arrow to={DIRECTIONS[dir] ?? "n"} />
            </Key>
          )}
        </For>
      </div>
    </>
  );
}
