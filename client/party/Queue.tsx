// The phone of somebody who waits for a seat. The server tells it nothing of where anything is.
import { For, Match, Show, Switch } from "solid-js";
import type { Waiting } from "../../modules/protocol/party";
import { HowToPlayButton } from "../help/lazy";
import { lobby, party, phase, seatOf, send, serverNow, slots } from "../net/store";
import { canSound, muted } from "../sound";
import { playedAt } from "../state/state";
import { clock } from "../text/format";
import { nameOf, text as gameText } from "../text/game";
import { text } from "../text/party";
import { ICONS } from "../ui/icons";
import { createLevel } from "../ui/levels";
import { Button, Confirm, Icon, MuteButton, Portrait, secondsLeft } from "../ui/parts";
import { Toast } from "../ui/toast";
import { HeroPicker, ownHero } from "./HeroPicker";
import { Lane } from "./Lane";
import { Leaderboard, QueueList } from "./lists";
import { secondsToDeadline } from "./timers";

function Leave() {
  const [asking, setAsking] = createLevel("leave the queue");
  return (
    <>
      <Button icon={ICONS.back} label={text().waiting.leave} onClick={() => setAsking(true)} />
      <Show when={asking()}>
        <Confirm words={text().waiting} onNo={() => setAsking(false)} onYes={() => send({ t: "leave" })} />
      </Show>
    </>
  );
}

function HeroButton() {
  const [picking, setPicking] = createLevel("hero");
  return (
    <>
      <Button label={gameText().lobby.changeHero} onClick={() => setPicking(true)}>
        <Portrait hero={ownHero() ?? 1} />
        <Icon of={ICONS.swap} />
      </Button>
      <Show when={picking()}>
        <HeroPicker onClose={() => setPicking(false)} />
      </Show>
    </>
  );
}

function Ticket(props: { waiting: Waiting }) {
  const likely = secondsLeft(() => props.waiting.now + props.waiting.wait - serverNow());
  const toRotation = secondsToDeadline();
  const wait = () => {
    if (props.waiting.next && phase() === "result")
      return text().waiting.seatIn(<span role="timer">{toRotation()}</span>);
    const minutes = Math.round(likely() / 60);
    return minutes > 0 ? text().waiting.minutes(minutes) : text().waiting.soon;
  };
  return (
    <section class="panel ticket" classList={{ next: props.waiting.next }}>
      <Show when={props.waiting.next ? "!" : props.waiting.place} keyed>
        {(place) => <b class="row centre pop">{place}</b>}
      </Show>
      <div>
        <h2 role="status">{text().waiting[props.waiting.next ? "next" : "place"]}</h2>
        <p>{wait()}</p>
      </div>
      <HeroButton />
      <p class="small promise">
        <Icon of={muted() ? ICONS.mute : ICONS.sound} />{" "}
        {text().waiting[muted() ? "muted" : canSound() ? "promise" : "touch"]}
      </p>
    </section>
  );
}

function NowPlaying(props: { waiting: Waiting }) {
  const match = () => props.waiting.match;
  const played = secondsLeft(() =>
    playedAt(
      { played: match()?.elapsed ?? 0, since: phase() === "running" ? props.waiting.now : undefined },
      serverNow(),
    ),
  );
  const toStart = secondsToDeadline();
  return (
    <section class="panel now-playing" aria-label={text().match.title}>
      <p class="row">
        <span class="grow muted">
          <Switch fallback={text().match.title}>
            <Match when={phase() === "lobby"}>
              {lobby()?.deadline && toStart() ? gameText().lobby.startsIn(toStart()) : text().match.gathering}
            </Match>
            <Match when={phase() === "countdown"}>{text().match.countdown}</Match>
            <Match when={phase() === "paused"}>{text().match.paused}</Match>
            <Match when={match()?.winner}>{(slot) => text().match.wins(<bdi>{nameOf(seatOf(slot()))}</bdi>)}</Match>
            <Match when={phase() === "result"}>{text().match.draw}</Match>
          </Switch>
        </span>
        <Show when={match()}>
          <b role="timer">{clock(1000 * played())}</b>
        </Show>
      </p>
      <For each={slots().filter(seatOf)}>
        {(slot) => <Lane slot={slot} stage={{ carrying: match()?.carrying[slot - 1] ?? null }} />}
      </For>
    </section>
  );
}

export function Queue(props: { waiting: Waiting }) {
  const own = () => party()?.queue[props.waiting.place - 1]?.name;
  return (
    <main class="screen party queue">
      <header class="row">
        <Leave />
        <h1 class="grow">{text().waiting.title}</h1>
        <HowToPlayButton />
        <MuteButton />
      </header>
      <Ticket waiting={props.waiting} />
      <NowPlaying waiting={props.waiting} />
      <section class="panel rolls" tabindex="0" aria-label={`${text().queue.title}, ${text().leaderboard.title}`}>
        <QueueList own={own()} />
        <Leaderboard own={own()} />
      </section>
      <Toast />
    </main>
  );
}
