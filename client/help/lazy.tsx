// The part of "How to play" that is in the first load. The rest is fetched when the button is pressed.
import { Show } from "solid-js";
import { text } from "../text/game";
import { ICONS } from "../ui/icons";
import { chunk, lazyComponent } from "../ui/lazy";
import { createLevel } from "../ui/levels";
import { Button, Dialog } from "../ui/parts";

const HowToPlay = lazyComponent(
  chunk(() => import("./HowToPlay")),
  (code) => code.HowToPlay,
);

export function HowToPlayButton() {
  const [shown, setShown] = createLevel("how to play");
  return (
    <>
      <Button icon={ICONS.help} label={text().lobby.howToPlay} onClick={() => setShown(true)} />
      <Show when={shown()}>
        <Dialog class="help" title={text().lobby.howToPlay} onClose={() => setShown(false)}>
          <HowToPlay />
          <Button onClick={() => setShown(false)}>{text().lobby.close}</Button>
        </Dialog>
      </Show>
    </>
  );
}
