import { createEffect, on } from "solid-js";
import { reloadSafeSignal } from "../ui/reload";
import { listen } from "../ui/keyboard";

/**
 * For a screen which says that a change was made. That is true only straight after the change, so the screen survives a
 * reload, but is left at once if the browser's Back or Forward returns to it. Call the result before showing it.
 */
export function createReceipt(name: string, shown: () => boolean, leave: () => void): () => void {
  const [fresh, setFresh] = reloadSafeSignal(name, false);
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (navigation?.type === "back_forward") setFresh(false);
  listen("pageshow", ({ persisted }) => persisted && setFresh(false));
  createEffect(on(shown, (now, before) => before && !now && setFresh(false)));
  createEffect(() => shown() && !fresh() && leave());
  return () => setFresh(true);
}
