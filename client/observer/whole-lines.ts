import { onCleanup } from "solid-js";

/**
 * A `ref` for a box of commentary, the latest line first. What the box would cut is hidden instead, from the end: a
 * joke, then its line. If the latest line overflows alone, the box gets the class `tight`.
 */
export function keepLinesWhole(box: HTMLElement): void {
  const overflows = () => box.scrollHeight > box.clientHeight + 1;
  function fit(): void {
    const parts = [...box.querySelectorAll<HTMLElement>("p, .joke")];
    box.classList.remove("tight");
    for (const part of parts) part.hidden = false;
    for (const part of parts.slice(1).reverse()) part.hidden = overflows();
    box.classList.toggle("tight", overflows());
  }
  const resizing = new ResizeObserver(fit);
  resizing.observe(box);
  new MutationObserver(fit).observe(box, { subtree: true, childList: true, characterData: true });
  onCleanup(() => resizing.disconnect());
}
