// The big screen's notices while it has no observer slot.
import { onMount, Show } from "solid-js";
import { connection } from "../net/store";
import { FullScreenButton } from "../observer/FullScreenButton";
import { VIEW_ICONS } from "../observer/icons";
import { text } from "../text/big-screen";
import { ICONS } from "../ui/icons";
import { Button, Icon } from "../ui/parts";
import { playsHere, roomIsFull, stopWatching } from "./slot";

const Back = () => (
  <Button icon={ICONS.back} onClick={stopWatching}>
    {text().tooSmall.back}
  </Button>
);

function Anyway(props: { onClick: () => void }) {
  onMount(() => document.querySelector<HTMLElement>(".too-small .primary")?.focus());
  return (
    <Button class="primary" onClick={props.onClick}>
      {text().tooSmall.anyway}
    </Button>
  );
}

/** `onAccept` is given if the view can be squeezed into this window. */
export function TooSmall(props: { onAccept?: () => void }) {
  return (
    <div class="too-small column centre">
      <Icon of={VIEW_ICONS.screen} />
      <h1>{text().tooSmall.title}</h1>
      <p>{props.onAccept ? text().tooSmall.tight : text().tooSmall.advice}</p>
      <Show when={props.onAccept}>{(accept) => <Anyway onClick={accept()} />}</Show>
      <Show when={screen.width >= 1024 && screen.height >= 768}>
        <FullScreenButton>{text().tooSmall.fullScreen}</FullScreenButton>
      </Show>
      <Back />
    </div>
  );
}

export function Waiting() {
  const reason = () => connection() === "online" && ((playsHere() && "playsHere") || (roomIsFull() && "full"));
  return (
    <div class="no-slot column centre">
      <Icon of={ICONS.eye} />
      <h1 aria-live="polite">{text().waiting[reason() || "connecting"]}</h1>
      <p>{text().waiting.promise}</p>
      <Back />
    </div>
  );
}
