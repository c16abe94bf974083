import { createEffect, createMemo, For, on, Show, type JSX } from "solid-js";
import type { BotLevel, Settings } from "../../modules/protocol/commands";
import type { Lobby as Room } from "../../modules/protocol/messages";
import type { Slot } from "../../modules/protocol/things";
import { heroArt } from "../art/heroes";
import { slotClass } from "../art/sprite";
import { QrCode } from "../chunks";
import { HowToPlayButton } from "../help/lazy";
import { modeOf } from "../modes";
import { lobby, me, party, seatOf, send, slots } from "../net/store";
import { hasQueueOrLeaderboard, LeaderboardDialog } from "../party/lazy";
import { secondsToDeadline } from "../party/timers";
import { othersIn } from "../state/state";
import { isolated, nameOf, text } from "../text/game";
import { blockPresses } from "../ui/guard";
import { ICONS } from "../ui/icons";
import { invitationTo } from "../ui/invitation";
import { Lesson } from "../ui/Lesson";
import { createLevel } from "../ui/levels";
import { Button, Choice, Dialog, Icon, MuteButton, Sprite } from "../ui/parts";
import { startFailureOf } from "../ui/start-failure";
import { Toast } from "../ui/toast";
import { scoreText } from "./Versus";
import { HistoryLink } from "./Welcome";

const optionsOf = <Name extends string>(names: Record<Name, string>) => Object.entries(names) as [Name, string][];

const invitation = () => invitationTo(lobby()?.address);

function Invite() {
  const [shown, setShown] = createLevel("invite");
  return (
    <>
      <p class="small muted">{text().lobby.vacant}</p>
      <Show when={invitation()}>
        <Button class="small" onClick={() => setShown(true)}>
          {text().lobby.invite}
        </Button>
      </Show>
      <Show when={shown()}>
        <Dialog title={text().lobby.pointCamera} onClose={() => setShown(false)}>
          <div class="column centre invite">
            <QrCode text={invitation() ?? ""} />
            <p class="small muted">{text().lobby.sameNetwork}</p>
          </div>
          <Button onClick={() => setShown(false)}>{text().lobby.close}</Button>
        </Dialog>
      </Show>
    </>
  );
}

function Seat(props: { slot: Slot }) {
  const seat = () => seatOf(props.slot);
  const state = () => {
    if (seat()?.away) return [ICONS.clock, text().lobby.away, "muted"];
    if (!seat()?.connected) return [ICONS.signal, text().lobby.offline, "bad"];
    return seat()?.ready ? [ICONS.check, text().lobby.ready, "good"] : [ICONS.clock, text().lobby.notReady, "muted"];
  };
  return (
    <div class={`panel column centre grow seat ${slotClass(props.slot)} ${seat() ? "taken" : ""}`}>
      <Sprite art={heroArt(props.slot)} owner={props.slot} class={seat()?.ready ? "bob" : ""} />
      <Show when={seat()} fallback={<Invite />}>
        <p class="name own">{nameOf(seat())}</p>
        <p class={`small ${state()[2]}`}>
          <Icon of={state()[0] ?? ""} /> {props.slot === me() ? text().lobby.you : ""}
          {state()[1]}
        </p>
      </Show>
    </div>
  );
}

function Setting<T>(props: {
  label: string;
  options: [T, string][];
  value: T;
  onPick: (value: T) => void;
}): JSX.Element {
  return (
    <>
      <span class="muted">{props.label}</span>
      <Choice
        label={props.label}
        options={props.options}
        value={props.value}
        disabled={me() !== 1}
        onPick={props.onPick}
      />
    </>
  );
}

function Rules(props: { settings: Settings }) {
  const configure = (change: Partial<Settings>) => send({ t: "configure", ...change });
  const others = () => othersIn(lobby()?.players ?? [], me());
  const offersBot = createMemo(() => others().some((seat) => !seat || seat.bot));
  // The other rows move when this one comes or goes.
  createEffect(on(offersBot, blockPresses, { defer: true }));
  return (
    <section class="rules small" aria-label={text().lobby.rules}>
      <Show when={offersBot()}>
        <Setting<BotLevel | null>
          label={text().lobby.bot}
          options={[[null, text().lobby.noBot], ...optionsOf(text().bots)]}
          value={others().find((seat) => seat?.bot)?.bot ?? null}
          onPick={(level) => send({ t: "bot", level })}
        />
      </Show>
      <Setting
        label={text().lobby.mode}
        options={optionsOf(text().modes)}
        value={props.settings.mode}
        onPick={(mode) => configure({ mode })}
      />
      <Setting
        label={text().lobby.map}
        options={optionsOf(text().maps)}
        value={props.settings.map}
        onPick={(map) => configure({ map })}
      />
      <Setting
        label={text().lobby.hints}
        options={[
          [true, text().lobby.hintsOn],
          [false, text().lobby.hintsOff],
        ]}
        value={props.settings.hints}
        onPick={(hints) => configure({ hints })}
      />
    </section>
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
  const allReady = () => props.room.players.every((seat) => seat?.ready && seat.connected);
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
        <Seat slot={1} />
        <h1 class="score">{scoreText()}</h1>
        <For each={slots().slice(1)}>{(slot) => <Seat slot={slot} />}</For>
      </div>
      <Show when={modeOf(props.room.settings.mode)?.Card} keyed fallback={<Lesson slot={me()} />}>
        {(Card) => (
          <div class={`card ${props.room.settings.mode}`}>
            <Card />
          </div>
        )}
      </Show>
      <Rules settings={props.room.settings} />
      <footer class="column">
        <Show when={startFailureOf(props.room)}>
          <p class="small bad" role="alert">
            {startFailureOf(props.room)}
          </p>
        </Show>
        <div class="row">
          <HowToPlayButton />
          <Button
            class="small"
            icon={ready() ? ICONS.clock : ICONS.check}
            onClick={() => send({ t: "ready", ready: !ready() })}
          >
            {ready() ? text().lobby.getUnready : text().lobby.getReady}
          </Button>
          <Show
            when={me() === 1}
            fallback={
              <p class="grow row centre blink">
                {toStart() ? text().lobby.startsIn(toStart()) : text().lobby.firstStarts}
              </p>
            }
          >
            <Button
              class="primary grow"
              disabled={!allReady()}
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
      <Toast />
    </main>
  );
}
