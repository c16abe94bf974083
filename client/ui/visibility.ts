import { createSignal } from "solid-js";

const [hidden, setHidden] = createSignal(document.hidden);
document.addEventListener("visibilitychange", () => setHidden(document.hidden));

/** Whether the page is behind another tab or app, or the screen is locked. */
export { hidden };
