import { createMemo, createSignal, Show } from "solid-js";
import type { Form } from "../../../modules/hunt/wire";
import type { Hero } from "../../../modules/protocol/things";
import { isMinotaur } from "../../../modules/shared/hunt";
import { portrait } from "../../art/heroes";
import { heroClass } from "../../art/sprite";
import { markAsMoving } from "../../observer/layers";
import { nameOf } from "../../text/game";
import { reducedMotion, Sprite } from "../../ui/parts";
import { loadArt, minotaurArt } from "../art";
import type { Figure } from "./picture";
import { endOf, trackAt } from "./track";

/** How long one frame of a run lasts. */
const STRIDE_MS = 200;

export const figureArt = (hero: Hero, form: Form, frame = 0) =>
  isMinotaur(form) ? minotaurArt(form, frame) : portrait(hero, frame);

/** A player on the board. `draw` moves it, given the time of play and a cell's side in CSS pixels. */
export function createFigure(figure: () => Figure, sides: (figure: Figure) => string) {
  const who = createMemo(() => figure().who);
  const form = createMemo(() => figure().form);
  const load = createMemo(() => figure().load);
  const [frame, setFrame] = createSignal(0);
  const element = (
    <div class={`figure ${form()} ${heroClass(who().hero)} ${sides(figure())}`}>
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
  ) as HTMLDivElement;
  markAsMoving(element);

  function draw(time: number, cell: number): void {
    const { from, ahead } = trackAt(figure().track, time);
    const { x, y } = reducedMotion.matches ? endOf(figure().track) : from;
    const pixels = (cells: number) => Math.round(cells * cell * devicePixelRatio) / devicePixelRatio;
    element.style.transform = `translate(${pixels(x)}px,${pixels(y)}px)`;
    const stride = reducedMotion.matches ? 0 : Math.floor(time / STRIDE_MS);
    setFrame(form() === "stunned" ? stride % 3 : ahead.length && 1 + (stride % 2));
  }

  return { element, draw };
}
