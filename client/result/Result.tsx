import { createEffect, createRoot, Show } from "solid-js";
import type { NamedPlayer } from "../../modules/protocol/messages";
import { hasWon } from "../../modules/shared/slots";
import { REGIONS } from "../art/grounds";
import { heroArt } from "../art/heroes";
import { slotClass } from "../art/sprite";
import { CROWN } from "../art/things";
import { Reveal } from "../chunks";
import { dispatch, lobby, role, seatOf, select, send } from "../net/store";
import { Rotation } from "../party/lazy";
import { dismissOnceRead } from "../party/timers";
import { Versus } from "../play/Versus";
import { play, TUNES } from "../sound";
import { atResult, rivalOf, winnersOf, type ShownResult } from "../state/state";
import { clock } from "../text/format";
import { isolated, nameOf, text as common, whoLeft } from "../text/game";
import { text } from "../text/feedback";
import { ICONS } from "../ui/icons";
import { addStyles, chunk, lazyComponent } from "../ui/lazy";
import { holdLevel } from "../ui/levels";
import { Button, Confetti, MuteButton, Sprite } from "../ui/parts";
import { Toast } from "../ui/toast";
import css from "./result.css?inline";

addStyles(css);

const round = chunk(() => import("./RoundResult"));
const RoundResult = lazyComponent(round, (code) => code.RoundResult);
// Fetch it ahead, or ten phones would all ask for it as the round ends.
const dropIn = select((state) => state.lobby?.dropIn);
createRoot(() => createEffect(() => dropIn() && round.fetch()));

const CLOUD = "...sss.ss... .ssssssssss. SSSSSSSSSSSS . ..b..b..b... .b..b..b....";

const CONFETTI = [REGIONS, REGIONS, REGIONS, REGIONS].flatMap((all) => Object.values(all).map(({ wall }) => wall));

const current = select(atResult);
const rival = select(rivalOf);

function leave(): void {
  if (current()) send({ t: "lobby" });
  dispatch({ t: "dismiss" });
}

const wayOut = () => text().result[role() === "queue" ? "toQueue" : role() === "guest" ? "close" : "toLobby"];

/** What has become of the reader's seat, if it is gone. */
const lostSeat = () =>
  role() === "guest" ? common().connection.seatFreed : role() === "queue" && text().result.queued;

/** `roll`, from 0 to 1, picks the joke. */
function verdictOf(result: ShownResult, roll: number) {
  const { slot, reason, cause, players } = result;
  const winners = winnersOf(result);
  const { victory, defeat, draws, walkout } = text().result;
  if (slot && result.left?.includes(slot)) return { ...draws.timeout, fact: walkout.own, joke: walkout.left };
  if (result.left) return { ...draws.timeout, fact: `${whoLeft(result, players.map(nameOf))}.`, joke: walkout.stayed };
  if (!winners.length) return draws[cause ?? (reason === "network" || reason === "timeout" ? reason : "tie")];
  const { title, jokes, exit, forfeit, freed } = slot && hasWon(result, slot) ? victory : defeat;
  const withdrawal = cause === "owner" ? freed : forfeit;
  const names = winners.map((winner) => isolated(nameOf(players[winner - 1])));
  const fact = reason === "exit" ? exit(names.join(", ")) : withdrawal;
  return { title, fact, joke: jokes[Math.floor(roll * jokes.length)] };
}

function RaceResult(props: { result: ShownResult }) {
  const { replay, duration } = props.result;
  const slot = props.result.slot ?? 1;
  const won = hasWon(props.result, slot);
  const decided = winnersOf(props.result).length > 0;
  const roll = Math.random();
  const verdict = () => verdictOf(props.result, roll);
  play(won ? TUNES.victory : decided ? TUNES.defeat : TUNES.meeting);

  const asked = () => seatOf(slot)?.rematch;
  const news = () => {
    const state = rival();
    return lostSeat() || (state && text().result.rival[state]);
  };
  holdLevel("result", leave);
  const played = (seat: NamedPlayer) =>
    props.result.players.some(({ name, bot }) => name === seat.name && bot === seat.bot);
  const othersWait = () => !!lobby()?.deadline || !!lobby()?.players.some((seat) => seat && !seat.bot && !played(seat));
  dismissOnceRead(() => !current() && (role() === "queue" || (role() === "player" && othersWait())));

  return (
    <main class={`screen result ${slotClass(slot)} ${won ? "won" : ""} ${replay === null ? "unkept" : ""}`}>
      <header class="row">
        <Versus result={props.result} />
        <MuteButton />
      </header>
      <section class="column centre verdict">
        <div class={`column centre figure ${won ? "bob" : ""}`}>
          <Show when={decided}>
            <Sprite art={won ? CROWN : CLOUD} />
          </Show>
          <Sprite art={heroArt(slot)} owner={slot} />
        </div>
        <h1 class="pop" role="alert">
          {verdict().title}
        </h1>
        <p>
          {verdict().fact} {text().result.time(clock(duration))}
        </p>
        <p class="small muted">{verdict().joke}</p>
      </section>
      <div class="column reveal-box">{replay !== null && <Reveal replay={replay} slot={slot} />}</div>
      <footer class="column">
        <Show when={!(current() && lobby()?.deadline)} fallback={<Rotation onward={leave} />}>
          <p class={`small row centre ${rival() === "eager" ? "good" : ""}`} role="status">
            {news()}
          </p>
          <div class="row">
            <Button class={current() ? "" : "primary grow"} onClick={leave}>
              {wayOut()}
            </Button>
            <Show when={current()}>
              <Button class="primary grow" icon={ICONS.again} disabled={asked()} onClick={() => send({ t: "rematch" })}>
                {asked() && !rival() ? text().result.asked : text().result.rematch}
              </Button>
            </Show>
          </div>
        </Show>
      </footer>
      <Show when={won}>
        <Confetti colours={CONFETTI} />
      </Show>
      <Toast />
    </main>
  );
}

/** The result must stay the same while it lives. */
export function Result(props: { result: ShownResult }) {
  const { result } = props;
  if (!result.ranking) return <RaceResult result={result} />;
  const stoppedBy = result.cause === "owner" ? "owner" : result.reason === "network" && "network";
  return (
    <RoundResult
      result={result}
      ranking={result.ranking}
      current={current()}
      news={lostSeat() || (stoppedBy && text().result.draws[stoppedBy].fact)}
      wayOut={wayOut()}
      onLeave={leave}
      confetti={CONFETTI}
    />
  );
}
