// The seats of a drop-in mode's lobby.
import { Index, Show } from "solid-js";
import type { Lobby, LobbyPlayer } from "../../modules/protocol/messages";
import "../art/more-heroes";
import { heroClass } from "../art/sprite";
import { me } from "../net/store";
import { nameOf, text as gameText } from "../text/game";
import { text } from "../text/party";
import { ICONS } from "../ui/icons";
import { addStyles } from "../ui/lazy";
import { Icon, Portrait } from "../ui/parts";
import css from "./crowd.css?inline";

addStyles(css);

function Person(props: { seat: LobbyPlayer; mine: boolean }) {
  const absence = () => !props.seat.connected && gameText().lobby[props.seat.away ? "away" : "offline"];
  return (
    <li class={`row taken ${heroClass(props.seat.hero)}`} aria-current={props.mine || undefined}>
      <Portrait hero={props.seat.hero} class={absence() ? "absent" : props.mine ? "bob" : ""} />
      <span class="grow name own">{nameOf(props.seat)}</span>
      <Show when={absence()}>
        {(words) => (
          <span class="bad" role="img" aria-label={words()} title={words()}>
            <Icon of={props.seat.away ? ICONS.clock : ICONS.signal} />
          </span>
        )}
      </Show>
      <Show when={props.mine}>
        <b>{text().queue.you}</b>
      </Show>
    </li>
  );
}

/** A seat that a bot takes at the start, unless a person comes first. */
function Reserved() {
  return (
    <li class="row muted">
      <Icon of={ICONS.bot} />
      <span>{gameText().lobby.bot}</span>
    </li>
  );
}

export function Crowd(props: { room: Lobby }) {
  return (
    <ol class="party crowd grow small" aria-label={text().crowd.title}>
      <Index each={props.room.players}>
        {(seat, index) => (
          <Show
            when={seat()}
            fallback={index < (props.room.fill?.players ?? 0) ? <Reserved /> : <li aria-hidden="true" />}
          >
            {(taken) => <Person seat={taken()} mine={index + 1 === me()} />}
          </Show>
        )}
      </Index>
    </ol>
  );
}
