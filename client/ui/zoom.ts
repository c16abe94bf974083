// A race takes every touch for steering, so a page that was pinched into beforehand could not be pinched out of.
import { createEffect, createSignal } from "solid-js";

/**
 * Undoes a pinch zoom while `racing`. A browser may refuse, so meanwhile the page has the class `zoomed`, which lets
 * the player pinch out.
 */
export function zoomOutWhile(racing: () => boolean): void {
  const viewport = document.querySelector("[name=viewport]") as HTMLMetaElement;
  const usual = viewport.content;
  const [zoomed, setZoomed] = createSignal(false);
  const measure = () => setZoomed((window.visualViewport?.scale ?? 1) > 1.01);
  window.visualViewport?.addEventListener("resize", measure);
  measure();
  createEffect(() => {
    const stuck = document.documentElement.classList.toggle("zoomed", racing() && zoomed());
    viewport.content = stuck ? `${usual}, maximum-scale=1` : usual;
  });
}
