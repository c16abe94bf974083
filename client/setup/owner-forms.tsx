// The changes that a board and a computer share.
import { Show } from "solid-js";
import type { ModeName } from "../../modules/protocol/commands";
import type { Attendee } from "../../modules/protocol/roster";
import type { Language, OwnerState } from "../../modules/protocol/setup";
import { DEFAULT_NAME } from "../../modules/shared/board";
import { placeOf } from "../../modules/shared/place";
import { isMode } from "../modes";
import { text as gameText } from "../text/game";
import { OFFERS } from "../text/languages";
import { text } from "../text/setup";
import { reloadSafeSignal } from "../ui/reload";
import { Change, type FormProps } from "./Change";
import { Name, Options } from "./parts";
import { Who } from "./Roster";

/** What a guest gets: the owner's choice, or the game's own. */
export function defaultsOf({ defaults }: OwnerState): { language: Language; mode: ModeName } {
  return { language: defaults.language ?? "ru", mode: isMode(defaults.mode) ? defaults.mode : "classic" };
}

export function DefaultsForm(props: FormProps & { state: OwnerState }) {
  const [chosen, setChosen] = reloadSafeSignal("defaults", defaultsOf(props.state));
  return (
    <Change {...props} title={text().defaults.title} action="owner/defaults" verb={text().page.save} read={chosen}>
      <Options
        label={text().defaults.language}
        options={(Object.keys(OFFERS) as Language[]).map((language) => [language, OFFERS[language].name])}
        value={chosen().language}
        onPick={(language) => setChosen({ ...chosen(), language })}
      />
      <Options
        label={text().defaults.mode}
        options={Object.entries(gameText().modes) as [ModeName, string][]}
        value={chosen().mode}
        onPick={(mode) => setChosen({ ...chosen(), mode })}
      />
    </Change>
  );
}

/** Somebody in the roster, and the boot that their id belongs to. */
export type Chosen = Attendee & { run: number };

/** The server refuses if the guest is no longer where the form shows them. */
export function FreeForm(props: FormProps & { who: Chosen }) {
  const place = () => placeOf(props.who, !!props.board.state()?.playing);
  return (
    <Change
      {...props}
      title={text().free.title}
      action="owner/free"
      verb={text().free.verb}
      danger
      read={() => ({ id: `${props.who.id}`, run: `${props.who.run}`, place: place() })}
    >
      <Who of={props.who} />
      <Show when={!props.who.bot}>
        <p>{text().free.warning}</p>
      </Show>
      <Show when={place() === "match"}>
        <p class="bad">{text().free.endsMatch}</p>
      </Show>
    </Change>
  );
}

export function EraseHistoryForm(props: FormProps) {
  return (
    <Change {...props} title={text().erase.history} action="owner/erase-history" verb={text().erase.verb} danger>
      <p>{text().erase.historyWarning}</p>
    </Change>
  );
}

export function EraseEverythingForm(props: FormProps) {
  return (
    <Change
      {...props}
      title={text().erase.everything}
      action="owner/erase-everything"
      verb={text().erase.verb}
      danger
      ifMade={props.board.wifi() && text().reset.ifMade(<Name of={DEFAULT_NAME} />)}
    >
      <p>
        {text().erase.everythingWarning}{" "}
        {props.board.wifi() ? text().erase.boardSettings : text().erase.computerSettings}
      </p>
    </Change>
  );
}
