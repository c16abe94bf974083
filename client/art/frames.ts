// What the heroes of the first load share with those that come later. A body stays the same, and the legs make the frames.
import { createSignal } from "solid-js";
import type { Art } from "./sprite";

export const framesOf = (body: Art, legs: Art[]): Art[] => legs.map((pair) => `${body} ${pair}`);

export const onFoot = (body: Art, colour: string): Art[] =>
  framesOf(
    body,
    ["....#...#. ....##..##", "...#.....#. ..#.......##", ".....#.#. .....##.#"].map((it) =>
      it.replaceAll("#", colour),
    ),
  );

/** The frames of heroes 3 to 10, once their chunk has come. */
export const [laterHeroes, setLaterHeroes] = createSignal<Art[][]>([]);
