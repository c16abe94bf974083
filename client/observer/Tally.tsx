import { For } from "solid-js";
import type { Outcome } from "../../modules/protocol/messages";
import type { Pair, Slot } from "../../modules/protocol/things";
import { SLOTS } from "../../modules/shared/geometry";
import { heroArt } from "../art/heroes";
import { clock } from "../text/format";
import { text } from "../text/observer";
import { Sprite } from "../ui/parts";
import type { Feed } from "./feed";

/** The nearest that a player ever came to winning. */
export function closestCall(feed: Feed, slot: Slot, { winner, reason }: Outcome): string {
  const match = feed.match();
  const { lock } = feed.mode;
  const { nearestKey, nearestExit, scene } = match.players[slot];
  if (reason === "tie" || (reason === "exit" && winner === slot)) return text().tally.free;
  if (nearestExit === 0) return text().tally.atExit;
  if (nearestExit < Infinity) return text().tally.fromExit(nearestExit);
  if (lock && match.lockOn(slot)) return lock.status(scene);
  return text().tally.fromKey(Math.min(nearestKey, match.toGoal(slot)));
}

interface TallyProps {
  outcome: Outcome;
  names: Pair<string>;
  /** The whole match, if it is known. */
  feed?: Feed;
}

/** Who won and why, and both players' figures. */
export function Tally(props: TallyProps) {
  const rows = (feed: Feed, match = feed.match()): [string, (slot: Slot) => string | number][] => [
    [text().tally.closestCall, (slot) => closestCall(feed, slot, props.outcome)],
    [text().tally.keyFound, (slot) => timeOrNever(match.players[slot].keyTime)],
    [text().tally.steps, (slot) => match.players[slot].steps],
    [text().tally.deadEnds, (slot) => match.players[slot].deadEnds],
    [text().tally.explored, (slot) => `${Math.round((100 * match.players[slot].cellsSeen) / match.marks.length)}%`],
    [text().tally.thefts, (slot) => match.players[slot].thefts],
  ];
  const winner = () => props.outcome.winner;
  return (
    <div class="tally column centre">
      <div class="row podium">
        <For each={SLOTS.filter((slot) => (winner() ?? slot) === slot)}>
          {(slot) => <Sprite art={heroArt(slot)} owner={slot} class="bob" />}
        </For>
      </div>
      <h1 class={`p${winner()}`}>
        {winner() ? text().tally.wins(<bdi class="own">{props.names[(winner() ?? 0) - 1]}</bdi>) : text().tally.draw}
      </h1>
      <p class="muted">{text().tally.reasons[props.outcome.reason]}</p>
      {props.feed && (
        <table>
          <thead>
            <tr>
              <td />
              <For each={SLOTS}>{(slot) => <th class={`name own p${slot}`}>{props.names[slot - 1]}</th>}</For>
            </tr>
          </thead>
          <tbody>
            <For each={rows(props.feed)}>
              {([title, figure]) => (
                <tr>
                  <th scope="row">{title}</th>
                  <For each={SLOTS}>{(slot) => <td>{figure(slot)}</td>}</For>
                </tr>
              )}
            </For>
          </tbody>
        </table>
      )}
    </div>
  );
}

const timeOrNever = (time?: number) => (time === undefined ? text().tally.never : clock(time));
