import { For } from "solid-js";
import type { Card } from "../../modules/protocol/history";
import type { Ending, Outcome } from "../../modules/protocol/messages";
import type { Pair, Slot } from "../../modules/protocol/things";
import { ofSlot, SLOTS } from "../../modules/shared/geometry";
import { heroArt } from "../art/heroes";
import type { ObserverSide } from "../mode";
import { clock } from "../text/format";
import { text } from "../text/observer";
import { Sprite } from "../ui/parts";
import type { Feed } from "./feed";

export const walkedOut = (slot: Slot, { winner, reason }: Outcome) =>
  reason === "tie" || (reason === "exit" && winner === slot);

/** The nearest that a player ever came to winning. */
export function closestCall(feed: Feed, slot: Slot, outcome: Outcome): string {
  const match = feed.match();
  const { lock } = feed.mode;
  const { nearestKey, nearestExit, scene } = match.players[slot];
  if (walkedOut(slot, outcome)) return text().tally.free;
  if (nearestExit === 0) return text().tally.atExit;
  if (nearestExit < Infinity) return text().tally.fromExit(nearestExit);
  if (lock && match.lockOn(slot)) return lock.status(scene);
  return text().tally.fromKey(Math.min(nearestKey, match.toGoal(slot)));
}

type Row = [title: string, figure: (slot: Slot) => string | number];

interface TallyProps {
  outcome: Ending;
  names: Pair<string>;
  feed: Feed;
  /** The stored match, once `feed` holds it. */
  stored?: { card: Card; gap?: { to: number } };
}

/** Who won and why, and both players' figures. */
export function Tally(props: TallyProps) {
  const player = (slot: Slot) => props.feed.match().players[slot];
  /** Only the card has counted what happened in a marathon's gap. */
  const counted = (figure: string | number) => (props.stored?.gap ? text().tally.atLeast(figure) : figure);
  const keyFound = (time?: number) => {
    if (time === undefined) return text().tally.never;
    return time === props.stored?.gap?.to ? text().tally.noLater(clock(time)) : clock(time);
  };
  const explored = (slot: Slot) => Math.round((100 * player(slot).cellsSeen) / props.feed.match().marks.length);
  const ownRows = ({ figure }: ObserverSide): Row[] =>
    figure
      ? [[figure.title(), (slot) => counted(figure.counts.map((kind) => player(slot).events[kind] ?? 0).join(" / "))]]
      : [];
  const rows = ({ steps }: Card): Row[] => [
    [text().tally.closestCall, (slot) => closestCall(props.feed, slot, props.outcome)],
    [text().tally.keyFound, (slot) => keyFound(player(slot).keyTime)],
    [text().tally.steps, (slot) => ofSlot(steps, slot)],
    [text().tally.deadEnds, (slot) => counted(player(slot).deadEnds)],
    [text().tally.explored, (slot) => counted(`${explored(slot)}%`)],
    [text().tally.thefts, (slot) => counted(player(slot).thefts)],
    ...ownRows(props.feed.mode),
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
      <p class="muted">{text().tally.reasons[props.outcome.cause ?? props.outcome.reason]}</p>
      {props.stored && (
        <table>
          <thead>
            <tr>
              <td />
              <For each={SLOTS}>{(slot) => <th class={`name own p${slot}`}>{props.names[slot - 1]}</th>}</For>
            </tr>
          </thead>
          <tbody>
            <For each={rows(props.stored.card)}>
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
