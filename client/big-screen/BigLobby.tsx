import { createSignal, For, onCleanup, Show } from "solid-js";
import type { Lobby, LobbyPlayer } from "../../modules/protocol/messages";
import type { Slot } from "../../modules/protocol/things";
import { isCrowd } from "../art/cast";
import { heroArt } from "../art/heroes";
import { slotClass } from "../art/sprite";
import { slots } from "../net/store";
import type { Lesson } from "../observer/coverage";
import { VIEW_ICONS } from "../observer/icons";
import { secondsToDeadline } from "../party/timers";
import { text } from "../text/big-screen";
import { nameOf, text as gameText } from "../text/game";
import { ICONS } from "../ui/icons";
import { Parade } from "../ui/Parade";
import { Icon, Sprite } from "../ui/parts";
import { startFailureOf } from "../ui/start-failure";
import { Frame, type FrameProps } from "./Frame";

const TIP_MS = 7000;

/** The big screen between matches: how to join, and who has. */
export function BigLobby(props: FrameProps & { lobby: Lobby; lesson?: Lesson }) {
  const tips = () => props.lesson?.tips ?? text().tips;
  const [tip, setTip] = createSignal(0);
  const turning = setInterval(() => setTip(tip() + 1), TIP_MS);
  onCleanup(() => clearInterval(turning));
  const toStart = secondsToDeadline();
  const next = () => {
    const seats = props.lobby.players.filter((seat) => seat !== null);
    const failure = startFailureOf(props.lobby);
    if (failure) return failure;
    if (props.lobby.dropIn) {
      const starter = seats.find((seat) => seat.connected && !seat.bot);
      return starter ? text().bigLobby.dropIn(<bdi>{starter.name}</bdi>) : text().bigLobby.oneIsEnough;
    }
    if (seats.length < props.lobby.players.length)
      return seats.length ? text().bigLobby.needOne : text().bigLobby.needTwo;
    if (toStart()) return gameText().lobby.startsIn(toStart());
    return seats.every((seat) => seat.ready && seat.connected) ? text().bigLobby.firstStarts : text().bigLobby.notReady;
  };
  const modeName = () => gameText().modes[props.lobby.settings.mode];
  const tools = (
    <>
      <a class="button" href="/history">
        <Icon of={ICONS.cup} />
        {text().bigLobby.history}
      </a>
      {props.tools}
    </>
  );
  return (
    <Frame class={isCrowd() ? "big-lobby crowd" : "big-lobby"} network={props.network} tools={tools}>
      <div class="centrepiece column centre">
        <h1>{props.lesson ? modeName() : gameText().title}</h1>
        <p class={props.lesson ? "sentence" : "muted"}>
          {props.lesson?.sentence ?? text().bigLobby.settings(modeName(), gameText().maps[props.lobby.settings.map])}
        </p>
        <div class="chairs">
          <For each={slots()}>
            {(slot) => {
              const seat = () => props.lobby.players[slot - 1];
              return (
                <Show
                  when={isCrowd()}
                  fallback={<SeatCard slot={slot} seat={seat()} wins={props.lobby.score[slot - 1]} />}
                >
                  <Stool slot={slot} seat={seat()} />
                </Show>
              );
            }}
          </For>
        </div>
        <p class="next" role={toStart() ? "timer" : "status"}>
          {next()}
        </p>
        <p class="tip muted">{tips()[tip() % tips().length]}</p>
      </div>
      <Parade />
    </Frame>
  );
}

function SeatCard(props: { slot: Slot; seat?: LobbyPlayer | null; wins?: number }) {
  const ready = () => props.seat?.ready && props.seat.connected;
  return (
    <div class={`panel column centre ${slotClass(props.slot)}`} classList={{ vacant: !props.seat }}>
      <Sprite art={heroArt(props.slot)} owner={props.slot} class={ready() ? "bob" : ""} />
      <Show when={props.seat} fallback={<p class="muted">{text().bigLobby.vacant}</p>}>
        {(seat) => (
          <>
            <p class="name own pop">{nameOf(seat())}</p>
            <p class="small" classList={{ good: ready(), bad: !seat().connected }}>
              <Icon of={ready() ? ICONS.check : seat().connected ? ICONS.clock : ICONS.signal} />{" "}
              {ready()
                ? text().bigLobby.ready
                : seat().connected
                  ? text().bigLobby.gettingReady
                  : text().bigLobby[seat().away ? "away" : "offline"]}
              {props.wins ? text().bigLobby.wins(props.wins) : ""}
            </p>
          </>
        )}
      </Show>
    </div>
  );
}

/** A seat in a crowd, which has room for a hero and a name. */
function Stool(props: { slot: Slot; seat?: LobbyPlayer | null }) {
  return (
    <div class={`panel column centre ${slotClass(props.slot)}`} classList={{ vacant: !props.seat }}>
      <Show when={props.seat} fallback={<Icon of={VIEW_ICONS.plus} />}>
        {(seat) => (
          <>
            <Sprite art={heroArt(props.slot)} owner={props.slot} class={seat().connected ? "bob" : ""} />
            <p class="name own pop">
              <Show when={!seat().connected}>
                <span class="bad" role="img" aria-label={text().bigLobby.offline}>
                  <Icon of={ICONS.signal} />{" "}
                </span>
              </Show>
              <bdi>{nameOf(seat())}</bdi>
            </p>
          </>
        )}
      </Show>
    </div>
  );
}
