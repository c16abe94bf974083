// A chunk: the things of every mode, what the chosen mode adds, and the controls.
import { Show } from "solid-js";
import { slotClass } from "../art/sprite";
import { modeOf } from "../modes";
import { lobby, me } from "../net/store";
import { text as gameText } from "../text/game";
import { text } from "../text/help";
import { LanguageSwitch } from "../ui/language";
import { addStyles } from "../ui/lazy";
import { Lesson } from "../ui/Lesson";
import css from "./help.css?inline";

addStyles(css);

export function HowToPlay() {
  const mode = () => lobby()?.settings.mode ?? "classic";
  // A mode with a briefing of its own has other things and other controls.
  const briefing = () => modeOf(mode())?.Briefing;
  return (
    <>
      <LanguageSwitch />
      <div class={`column pages ${slotClass(me())}`} tabindex="0" role="group" aria-label={gameText().lobby.howToPlay}>
        <Show when={briefing()} keyed fallback={<Lesson slot={me()} />}>
          {(Briefing) => (
            <div class={`row centre ${mode()}`}>
              <Briefing />
            </div>
          )}
        </Show>
        <Show when={modeOf(mode())?.Card} keyed>
          {(Card) => (
            <>
              <h2>{gameText().modes[mode()]}</h2>
              <div class={mode()}>
                <Card />
              </div>
            </>
          )}
        </Show>
        <Show when={!briefing()}>
          <h2>{text().controls}</h2>
          <p class="small">
            {gameText().countdown.steer} {gameText().countdown.hold} {text().keyboard}
          </p>
          <h2>{gameText().lobby.hints}</h2>
          <p class="small">{text().hunch}</p>
        </Show>
      </div>
    </>
  );
}
