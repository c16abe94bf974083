// The tab's title: the game's name, unless there is news for somebody who is in another tab.
import { createSignal } from "solid-js";
import { text } from "../text/game";

const [notice, setNotice] = createSignal<() => string>();

export const title = () => notice()?.() ?? text().title;

/** `words` is a function, so that it follows the language. With no words, clears the notice. */
export function setTitleNotice(words?: () => string): void {
  setNotice(() => words);
}
