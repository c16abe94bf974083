import { onCleanup, Show, type JSX } from "solid-js";
import { text } from "../text/observer";
import { Button } from "../ui/parts";
import { VIEW_ICONS } from "./icons";
import { isShortcut } from "./camera-control";

function toggle(): void {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  // A browser that refuses says so itself.
  change.catch(() => undefined);
}

/** Also on the F key. An iPhone has no full screen, and gets no button. */
export function FullScreenButton(props: { children?: JSX.Element }) {
  const press = (event: KeyboardEvent) => {
    if (event.code !== "KeyF" || event.repeat || !isShortcut(event) || event.defaultPrevented) return;
    // A replay over the live screen has a button of its own.
    event.preventDefault();
    if (document.fullscreenEnabled) toggle();
  };
  addEventListener("keydown", press);
  onCleanup(() => removeEventListener("keydown", press));
  return (
    <Show when={document.fullscreenEnabled}>
      <Button icon={VIEW_ICONS.fullScreen} label={text().arena.fullScreen} onClick={toggle}>
        {props.children}
      </Button>
    </Show>
  );
}
