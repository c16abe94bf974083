import { createSignal, Show } from "solid-js";

export interface ToastLine {
  text: string;
  /** The joke under the fact. */
  aside?: string;
  tone?: "good" | "bad";
}

/** The most characters that fit in the top bar of a small phone. */
const BRIEF = 60;

const lengthOf = ({ text, aside = "" }: ToastLine) => text.length + aside.length;
const isBrief = (line?: ToastLine) => line && lengthOf(line) <= BRIEF;

const [remark, setRemark] = createSignal<ToastLine>();
let timer: number | undefined;

/** Shows a line for as long as it takes to read, in place of the one before. With no line, clears it. */
export function showToast(next?: ToastLine): void {
  setRemark(next);
  clearTimeout(timer);
  if (next) timer = window.setTimeout(showToast, 2000 + 50 * lengthOf(next));
}

/** Where `showToast` appears. A screen renders one. */
export function Toast() {
  return (
    <div class={`toast ${isBrief(remark()) ? "brief" : ""}`} role="status">
      <Show when={remark()} keyed>
        {({ text, aside, tone }) => (
          <p class={`panel pop ${tone ?? ""}`}>
            {text} <span class="small muted">{aside}</span>
          </p>
        )}
      </Show>
    </div>
  );
}
