import { Show, type JSX } from "solid-js";
import { text } from "../text/observer";
import { onKey } from "../ui/keyboard";
import { Button } from "../ui/parts";
import { VIEW_ICONS } from "./icons";

function toggle(): void {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  // A browser that refuses says so itself.
  change.catch(() => undefined);
}

/** Also on the F key. An iPhone has no full screen, and gets no button. */
export function FullScreenButton(props: { children?: JSX.Element }) {
  onKey(({ code, repeat }) => code === "KeyF" && !repeat && document.fullscreenEnabled && toggle());
  return (
    <Show when={document.fullscreenEnabled}>
      <Button
        icon={VIEW_ICONS.fullScreen}
        label={props.children ? undefined : text().arena.fullScreen}
        onClick={toggle}
      >
        {props.children}
      </Button>
    </Show>
  );
}
