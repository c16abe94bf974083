import { createSignal, Show } from "solid-js";

export interface ToastLine {
  text: string;
  /** The joke under the fact. */
  aside?: string;
  tone?: "good" | "bad";
}

const [remark, setRemark] = createSignal<ToastLine>();
let timer: number | undefined;

/** Shows a line for as long as it takes to read, in place of the one before. With no line, clears it. */
export function say(next?: ToastLine): void {
  setRemark(next);
  clearTimeout(timer);
  if (next) timer = window.setTimeout(say, 2000 + 50 * (next.text.length + (next.aside?.length ?? 0)));
}

/** Where `say` appears. A screen renders one. */
export function Toast() {
  return (
    <div class="toast" role="status">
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
