import { createMemo, createSignal, Index, Show } from "solid-js";
import type { Form } from "../../../modules/hunt/wire";
import type { Cell, Hero } from "../../../modules/protocol/things";
import { isMinotaur } from "../../../modules/shared/hunt";
import { portrait } from "../../art/heroes";
import { heroClass } from "../../art/sprite";
import { markAsMoving } from "../../observer/layers";
import { nameOf } from "../../text/game";
import { reducedMotion, Sprite } from "../../ui/parts";
import { HOOFPRINT, loadArt, minotaurArt } from "../art";
import type { Figure } from "./picture";
import { endOf, trackAt, TRAIL_CELLS } from "./track";

/** How long one frame of a run lasts. */
const STRIDE_MS = 200;

export const figureArt = (hero: Hero, form: Form, frame = 0) =>
  isMinotaur(form) ? minotaurArt(form, frame) : portrait(hero, frame);

/** A player on the board, and a Minotaur's prints. `cell` is a cell's side in CSS pixels, and `draw` takes the time of play. */
export function createFigure(figure: () => Figure, classesOf: (figure: Figure) => string, cell: () => number) {
  const pixels = (cells: number) => Math.round(cells * cell() * devicePixelRatio) / devicePixelRatio;
  const moveTo = ({ x, y }: Cell) => `translate(${pixels(x)}px,${pixels(y)}px)`;
  const who = createMemo(() => figure().who);
  const form = createMemo(() => figure().form);
  const load = createMemo(() => figure().load);
  const [frame, setFrame] = createSignal(0);
  const element = (
    <div class="mover">
      <div class={`figure ${form()} ${heroClass(who().hero)} ${classesOf(figure())}`}>
        <Sprite
          art={figureArt(who().hero, form(), frame())}
          hero={who().hero}
          class={figure().track.facingWest ? "body west" : "body"}
        />
        <span class="label">
          <span class="name">{nameOf(who())}</span>
          <Show when={load()}>
            <Sprite art={loadArt(load())} />
          </Show>
        </span>
      </div>
    </div>
  ) as HTMLDivElement;
  markAsMoving(element);

  /** The first cell behind him is one that he has yet to glide through. */
  const trail = () => (isMinotaur(form()) ? figure().track.behind.slice(1) : []);
  const prints = (
    <Index each={trail()}>
      {(print, age) => (
        <div class="mover" ref={markAsMoving} style={{ transform: moveTo(print()), opacity: 1 - age / TRAIL_CELLS }}>
          <Sprite art={HOOFPRINT} class="body" />
        </div>
      )}
    </Index>
  );

  function draw(time: number): void {
    const { from, ahead } = trackAt(figure().track, time);
    element.style.transform = moveTo(reducedMotion.matches ? endOf(figure().track) : from);
    const stride = reducedMotion.matches ? 0 : Math.floor(time / STRIDE_MS);
    setFrame(form() === "stunned" ? stride % 3 : ahead.length && 1 + (stride % 2));
  }

  return { elements: [prints, element], draw };
}
