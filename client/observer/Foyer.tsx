import { createMemo, createSignal, For, onCleanup, Show, type JSX } from "solid-js";
import { encode } from "uqr";
import type { Lobby, Seat } from "../../modules/protocol/messages";
import type { Slot } from "../../modules/protocol/things";
import { heroArt } from "../art/heroes";
import { Parade } from "../screens/Parade";
import { MAP_NAMES, MODE_NAMES, nameOf, TITLE } from "../text";
import { ICONS } from "../ui/icons";
import { Icon, Sprite } from "../ui/parts";
import { TIPS } from "./lines";
import { SLOTS } from "./race";

const TIP_MS = 7000;

/** The big screen between matches: how to join, and who has. */
export function Foyer(props: { lobby: Lobby; tools: JSX.Element }) {
  const [tip, setTip] = createSignal(0);
  const turning = setInterval(() => setTip((tip() + 1) % TIPS.length), TIP_MS);
  onCleanup(() => clearInterval(turning));
  const address = createMemo(() => props.lobby.address);
  const next = () => {
    const seats = props.lobby.players.filter((seat) => seat !== null);
    if (props.lobby.failure) return "Лабиринт не построился. Попробуйте ещё раз.";
    if (seats.length < 2) return seats.length ? "Нужен ещё один смельчак" : "Нужны два смельчака";
    return seats.every((seat) => seat.ready && seat.connected)
      ? "Первый игрок даёт старт"
      : "Ждём, когда все будут готовы";
  };
  return (
    <div class="foyer">
      <div class="invitation column centre">
        <p>Наведите камеру телефона</p>
        <QrCode text={address()} />
        <p class="where">{address().replace(/^http:\/\//, "")}</p>
      </div>
      <div class="company column centre">
        <h1>{TITLE}</h1>
        <p class="muted">
          {MODE_NAMES[props.lobby.settings.mode]}, {MAP_NAMES[props.lobby.settings.map].toLowerCase()} карта
        </p>
        <div class="chairs">
          <For each={SLOTS}>
            {(slot) => <SeatCard slot={slot} seat={props.lobby.players[slot - 1]} wins={props.lobby.score[slot - 1]} />}
          </For>
        </div>
        <p class="next" role="status">
          {next()}
        </p>
        <p class="tip muted">{TIPS[tip()]}</p>
      </div>
      <Parade />
      <div class="row foot">
        <span class="grow muted">
          <Icon of={ICONS.eye} /> Зрителей: {props.lobby.observers}
        </span>
        <a class="button" href="/history">
          <Icon of={ICONS.cup} />
          История
        </a>
        {props.tools}
      </div>
    </div>
  );
}

function SeatCard(props: { slot: Slot; seat?: Seat | null; wins?: number }) {
  const ready = () => props.seat?.ready && props.seat.connected;
  return (
    <div class={`panel column centre p${props.slot}`} classList={{ vacant: !props.seat }}>
      <Sprite art={heroArt(props.slot)} owner={props.slot} class={ready() ? "bob" : ""} />
      <Show when={props.seat} fallback={<p class="muted">Место свободно</p>}>
        {(seat) => (
          <>
            <p class="name own pop">{nameOf(seat())}</p>
            <p class="small" classList={{ good: ready(), bad: !seat().connected }}>
              <Icon of={ready() ? ICONS.check : seat().connected ? ICONS.clock : ICONS.signal} />{" "}
              {ready() ? "В игре" : seat().connected ? "Собирается с духом" : "Нет связи"}
              {props.wins ? `. Побед: ${props.wins}` : ""}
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
    <svg class="qr" viewBox={`0 0 ${code().size} ${code().size}`} role="img" aria-label="Код для входа в игру">
      <path d={path()} />
    </svg>
  );
}
