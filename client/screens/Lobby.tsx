import { For, Show } from "solid-js";
import type { Lobby as Room } from "../../modules/protocol/messages";
import type { Slot } from "../../modules/protocol/things";
import { heroArt } from "../art/heroes";
import { slotClass } from "../art/sprite";
import { HowToPlayButton } from "../help/lazy";
import { modeOf } from "../modes";
import { me, party, seatOf, send, slots } from "../net/store";
import { Crowd, hasQueueOrLeaderboard, HeroPicker, LeaderboardDialog } from "../party/lazy";
import { secondsToDeadline } from "../party/timers";
import { scoreText } from "../play/Versus";
import { isolated, nameOf, text } from "../text/game";
import { ICONS } from "../ui/icons";
import { Lesson } from "../ui/Lesson";
import { createLevel } from "../ui/levels";
import { Button, Icon, MuteButton, Sprite } from "../ui/parts";
import { startFailureOf } from "../ui/start-failure";
import { Toast } from "../ui/toast";
import { invitation, Invite } from "./Invite";
import { Rules } from "./lazy";
import { HistoryLink } from "./Welcome";

function Seat(props: { slot: Slot; onChangeHero: () => void }) {
  const seat = () => seatOf(props.slot);
  const state = () => {
    if (seat()?.away) return [ICONS.clock, text().lobby.away, "muted"];
    if (!seat()?.connected) return [ICONS.signal, text().lobby.offline, "bad"];
    return seat()?.ready ? [ICONS.check, text().lobby.ready, "good"] : [ICONS.clock, text().lobby.notReady, "muted"];
  };
  return (
    <div class={`panel column centre grow seat ${slotClass(props.slot)} ${seat() ? "taken" : ""}`}>
      <Sprite art={heroArt(props.slot)} owner={props.slot} class={seat()?.ready ? "bob" : ""} />
      <Show when={seat()} fallback={[<p class="small muted">{text().lobby.vacant}</p>, <Invite />]}>
        <p class="name own">{nameOf(seat())}</p>
        <p class={`small ${state()[2]}`}>
          <Icon of={state()[0] ?? ""} /> {props.slot === me() ? text().lobby.you : ""}
          {state()[1]}
        </p>
      </Show>
      <Show when={props.slot === me()}>
        <Button class="change" icon={ICONS.swap} label={text().lobby.changeHero} onClick={props.onChangeHero} />
      </Show>
    </div>
  );
}

/** Who waits for a seat, or else where to find the game. */
function RoomInfo(props: { room: Room }) {
  const queue = () => party()?.queue ?? [];
  const caption = () =>
    props.room.players.every(Boolean)
      ? text().lobby.observers(props.room.observers)
      : invitation() && text().lobby.inviteFriend;
  return (
    <p class="grow small muted">
      {queue().length ? text().lobby.queue(queue().length) : caption()}
      <span class="address" classList={{ name: queue().length > 0 }}>
        {queue()
          .map(({ name }) => isolated(name))
          .join(", ") ||
          (invitation()?.replace("http://", "") ?? text().lobby.thisComputerOnly)}
      </span>
    </p>
  );
}

/** Opens the leaderboard, which links to the history. Without a leaderboard, it links to the history directly. */
function Standings() {
  const [shown, setShown] = createLevel("evening");
  return (
    <Show when={hasQueueOrLeaderboard() || shown()} fallback={<HistoryLink />}>
      <Button icon={ICONS.cup} label={text().lobby.leaderboard} onClick={() => setShown(true)} />
      <Show when={shown()}>
        <LeaderboardDialog onClose={() => setShown(false)} />
      </Show>
    </Show>
  );
}

export function Lobby(props: { room: Room }) {
  const ready = () => !!seatOf(me())?.ready;
  const canStart = () => props.room.dropIn ?? props.room.players.every((seat) => seat?.ready && seat.connected);
  const starts = () => me() === 1 || (props.room.dropIn && !seatOf(1)?.connected);
  const [picking, setPicking] = createLevel("hero");
  const pick = () => setPicking(true);
  const toStart = secondsToDeadline();
  return (
    <main class={`screen lobby ${slotClass(me())}`}>
      <header class="row">
        <Button icon={ICONS.back} label={text().lobby.leave} onClick={() => send({ t: "leave" })} />
        <RoomInfo room={props.room} />
        <Standings />
        <MuteButton />
      </header>
      <div class="row seats">
        <Show when={!props.room.dropIn} fallback={<Crowd room={props.room} />}>
          <Seat slot={1} onChangeHero={pick} />
          <h1 class="score">{scoreText()}</h1>
          <For each={slots().slice(1)}>{(slot) => <Seat slot={slot} onChangeHero={pick} />}</For>
        </Show>
      </div>
      <div class={`card ${props.room.settings.mode}`}>
        <Show when={modeOf(props.room.settings.mode)} keyed>
          {({ Card }) => (Card ? <Card /> : <Lesson slot={me()} />)}
        </Show>
      </div>
      <Rules room={props.room} />
      <footer class="column">
        <Show when={startFailureOf(props.room)}>
          <p class="small bad" role="alert">
            {startFailureOf(props.room)}
          </p>
        </Show>
        <div class="row">
          <HowToPlayButton />
          <Show
            when={!props.room.dropIn}
            fallback={
              <Button class="small" onClick={pick}>
                <Sprite art={heroArt(me())} owner={me()} />
                {text().lobby.hero}
              </Button>
            }
          >
            <Button
              class="small"
              icon={ready() ? ICONS.clock : ICONS.check}
              onClick={() => send({ t: "ready", ready: !ready() })}
            >
              {ready() ? text().lobby.getUnready : text().lobby.getReady}
            </Button>
          </Show>
          <Show
            when={starts()}
            fallback={
              <p class="grow row centre blink">
                {toStart() ? text().lobby.startsIn(toStart()) : text().lobby.firstStarts}
              </p>
            }
          >
            <Button
              class="primary grow"
              disabled={!canStart()}
              onClick={() => send({ t: "start", mode: props.room.settings.mode })}
            >
              {text().lobby.start}
              <Show when={toStart()}>
                <b aria-hidden="true">{toStart()}</b>
              </Show>
            </Button>
          </Show>
        </div>
      </footer>
      <Show when={picking()}>
        <HeroPicker onClose={() => setPicking(false)} />
      </Show>
      <Toast />
    </main>
  );
}
