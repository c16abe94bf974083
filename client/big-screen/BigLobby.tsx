import { createMemo, createSignal, For, onCleanup, Show, type JSX } from "solid-js";
import { encode } from "uqr";
import type { Lobby, LobbyPlayer } from "../../modules/protocol/messages";
import type { Slot } from "../../modules/protocol/things";
import { SLOTS } from "../../modules/shared/geometry";
import { heroArt } from "../art/heroes";
import { text } from "../text/big-screen";
import { nameOf, text as gameText } from "../text/game";
import { ICONS } from "../ui/icons";
import { invitationTo } from "../ui/invitation";
import { Parade } from "../ui/Parade";
import { Icon, Sprite } from "../ui/parts";
import { setbackOf } from "../ui/setback";

const TIP_MS = 7000;

/** The big screen between matches: how to join, and who has. */
export function BigLobby(props: { lobby: Lobby; tools: JSX.Element }) {
  const [tip, setTip] = createSignal(0);
  const turning = setInterval(() => setTip((tip() + 1) % text().tips.length), TIP_MS);
  onCleanup(() => clearInterval(turning));
  const address = createMemo(() => invitationTo(props.lobby.address));
  const next = () => {
    const seats = props.lobby.players.filter((seat) => seat !== null);
    const setback = setbackOf(props.lobby);
    if (setback) return setback;
    if (seats.length < 2) return seats.length ? text().bigLobby.needOne : text().bigLobby.needTwo;
    return seats.every((seat) => seat.ready && seat.connected) ? text().bigLobby.firstStarts : text().bigLobby.notReady;
  };
  return (
    <div class="big-lobby">
      <div class="invitation column centre">
        <Show when={address()} keyed fallback={<p>{gameText().lobby.thisComputerOnly}</p>}>
          {(where) => (
            <>
              <p>{text().bigLobby.pointCamera}</p>
              <QrCode text={where} />
              <p class="where">{where.replace("http://", "")}</p>
            </>
          )}
        </Show>
      </div>
      <div class="company column centre">
        <h1>{gameText().title}</h1>
        <p class="muted">
          {text().bigLobby.settings(
            gameText().modes[props.lobby.settings.mode],
            gameText().maps[props.lobby.settings.map],
          )}
        </p>
        <div class="chairs">
          <For each={SLOTS}>
            {(slot) => <SeatCard slot={slot} seat={props.lobby.players[slot - 1]} wins={props.lobby.score[slot - 1]} />}
          </For>
        </div>
        <p class="next" role="status">
          {next()}
        </p>
        <p class="tip muted">{text().tips[tip()]}</p>
      </div>
      <Parade />
      <div class="row foot">
        <span class="grow muted">
          <Icon of={ICONS.eye} /> {text().bigLobby.observers(props.lobby.observers)}
        </span>
        <a class="button" href="/history">
          <Icon of={ICONS.cup} />
          {text().bigLobby.history}
        </a>
        {props.tools}
      </div>
    </div>
  );
}

function SeatCard(props: { slot: Slot; seat?: LobbyPlayer | null; wins?: number }) {
  const ready = () => props.seat?.ready && props.seat.connected;
  return (
    <div class={`panel column centre p${props.slot}`} classList={{ vacant: !props.seat }}>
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

/** Dark on light with a quiet margin, whatever the theme, or cameras would not read it. */
export function QrCode(props: { text: string }) {
  const code = createMemo(() => encode(props.text, { ecc: "M", border: 3 }));
  const path = () =>
    code()
      .data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")))
      .join("");
  return (
    <svg class="qr" viewBox={`0 0 ${code().size} ${code().size}`} role="img" aria-label={text().bigLobby.qrCode}>
      <path d={path()} />
    </svg>
  );
}
