import { For } from "solid-js";
import type { Card } from "../../modules/protocol/history";
import type { Outcome } from "../../modules/protocol/messages";
import type { Slot } from "../../modules/protocol/things";
import { hasWon, ofSlot, slotsOf } from "../../modules/shared/slots";
import { heroArt } from "../art/heroes";
import { slotClass } from "../art/sprite";
import { winnersOf } from "../state/state";
import { clock } from "../text/format";
import { whoLeft } from "../text/game";
import { text } from "../text/observer";
import { Sprite } from "../ui/parts";
import type { SummaryProps } from "./coverage";
import type { Feed } from "./feed";

export const hasEscaped = (slot: Slot, outcome: Outcome) =>
  outcome.reason === "tie" || (outcome.reason === "exit" && hasWon(outcome, slot));

/** The nearest that a player ever came to winning. */
export function closestCall(feed: Feed, slot: Slot, outcome: Outcome): string {
  const match = feed.match();
  const { nearestKey, nearestExit } = match.race.figures(slot);
  if (hasEscaped(slot, outcome)) return text().tally.free;
  if (nearestExit === 0) return text().tally.atExit;
  if (nearestExit < Infinity) return text().tally.fromExit(nearestExit);
  return feed.task(slot)?.status ?? text().tally.fromKey(Math.min(nearestKey, match.race.toGoal(slot)));
}

type Row = [title: string, figure: (slot: Slot) => string | number];

/** Who won and why, and each player's figures. */
export function Tally(props: SummaryProps & { feed: Feed }) {
  const player = (slot: Slot) => props.feed.match().player(slot);
  const figures = (slot: Slot) => props.feed.match().race.figures(slot);
  /** If part of a long match was not stored, the counts are lower bounds. */
  const counted = (figure: string | number) => (props.stored?.gap ? text().tally.atLeast(figure) : figure);
  const keyFound = (time?: number) => {
    if (time === undefined) return text().tally.never;
    return time === props.stored?.gap?.to ? text().tally.noLater(clock(time)) : clock(time);
  };
  const explored = (slot: Slot) => Math.round((100 * player(slot).cellsSeen) / props.feed.match().grid.walls.length);
  const modeRows = () =>
    (props.feed.mode.figures ?? []).map(({ title, value }): Row => [
      title(),
      (slot) => counted(value((kind) => player(slot).events[kind] ?? 0)),
    ]);
  const rows = ({ steps }: Card): Row[] => [
    [text().tally.closestCall, (slot) => closestCall(props.feed, slot, props.outcome)],
    [text().tally.keyFound, (slot) => keyFound(figures(slot).keyTime)],
    [text().tally.steps, (slot) => ofSlot(steps, slot)],
    [text().tally.deadEnds, (slot) => counted(player(slot).deadEnds)],
    [text().tally.explored, (slot) => counted(`${explored(slot)}%`)],
    [text().tally.thefts, (slot) => counted(figures(slot).thefts)],
    ...modeRows(),
  ];
  const slots = slotsOf(props.feed.map.players);
  const winners = () => winnersOf(props.outcome);
  const winnerNames = () =>
    winners()
      .map((slot) => props.names[slot - 1])
      .join(", ");
  return (
    <div class="tally column centre">
      <div class="row podium">
        <For each={winners().length ? winners() : slots}>
          {(slot) => <Sprite art={heroArt(slot)} owner={slot} class="bob" />}
        </For>
      </div>
      <h1 class={slotClass(winners()[0])}>
        {winners().length ? text().tally.wins(<bdi class="own">{winnerNames()}</bdi>) : text().tally.draw}
      </h1>
      <p class="muted">
        {whoLeft(props.outcome, props.names) ?? text().tally.reasons[props.outcome.cause ?? props.outcome.reason]}
      </p>
      {props.stored && (
        <table>
          <thead>
            <tr>
              <td />
              <For each={slots}>{(slot) => <th class={`name own ${slotClass(slot)}`}>{props.names[slot - 1]}</th>}</For>
            </tr>
          </thead>
          <tbody>
            <For each={rows(props.stored.card)}>
              {([title, figure]) => (
                <tr>
                  <th scope="row">{title}</th>
                  <For each={slots}>{(slot) => <td>{figure(slot)}</td>}</For>
                </tr>
              )}
            </For>
          </tbody>
        </table>
      )}
    </div>
  );
}
