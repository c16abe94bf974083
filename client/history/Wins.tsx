// The history's tables: wins, best times and lengths.
import { For, Show } from "solid-js";
import type { Card } from "../../modules/protocol/history";
import type { NamedPlayer } from "../../modules/protocol/messages";
import { betweenPeople } from "../../modules/shared/ranking";
import { clock } from "../text/format";
import { nameOf, text as gameText } from "../text/game";
import { text } from "../text/history";
import { recordsOf } from "./records";
import { lengthsOf, posesAsBot, standingsOf } from "./standings";

export const kindOf = ({ mode, width, height }: Pick<Card, "mode" | "width" | "height">) =>
  `${gameText().modes[mode]} ${width}×${height}`;

function PlayerCell({ player }: { player: NamedPlayer }) {
  return (
    <th scope="row" class="name">
      {nameOf(player)}
      <Show when={posesAsBot(player)}>
        <div class="small muted">{text().standings.person}</div>
      </Show>
    </th>
  );
}

function Standings(props: { title: string; cards: Card[] }) {
  const standings = standingsOf(props.cards);
  return (
    <Show when={standings.length > 0}>
      <table class="panel">
        <caption>{props.title}</caption>
        <thead>
          <tr>
            <th>{text().standings.player}</th>
            <th>{text().standings.wins}</th>
            <th>{text().standings.games}</th>
          </tr>
        </thead>
        <tbody>
          <For each={standings}>
            {({ player, wins, draws, losses }, place) => (
              <tr classList={{ champion: place() === 0 && wins > 0 }}>
                <PlayerCell player={player} />
                <td>{wins}</td>
                <td>{wins + draws + losses}</td>
              </tr>
            )}
          </For>
        </tbody>
      </table>
    </Show>
  );
}

function BestTimes({ cards }: { cards: Card[] }) {
  const records = recordsOf(cards);
  return (
    <Show when={records.length > 0}>
      <table class="panel">
        <caption>{text().records}</caption>
        <For each={records}>
          {(kind) => (
            <tbody>
              <tr>
                <th scope="rowgroup" colspan="2" class="small muted">
                  {kindOf(kind)}
                </th>
              </tr>
              <For each={kind.bests}>
                {({ player, duration }, place) => (
                  <tr classList={{ champion: place() === 0 }}>
                    <PlayerCell player={player} />
                    <td>{clock(duration)}</td>
                  </tr>
                )}
              </For>
            </tbody>
          )}
        </For>
      </table>
    </Show>
  );
}

export function Wins({ cards }: { cards: Card[] }) {
  const lengths = lengthsOf(cards);
  return (
    <>
      <Standings title={text().standings.title} cards={cards.filter(({ players }) => betweenPeople(players))} />
      <Standings title={text().standings.withBots} cards={cards.filter(({ players }) => !betweenPeople(players))} />
      <BestTimes cards={cards} />
      <Show when={lengths.length > 0}>
        <table class="panel small">
          <caption>{text().lengths.title}</caption>
          <thead>
            <tr>
              <th>{text().lengths.kind}</th>
              <th>{text().lengths.shortest}</th>
              <th>{text().lengths.median}</th>
              <th>{text().lengths.longest}</th>
            </tr>
          </thead>
          <tbody>
            <For each={lengths}>
              {({ withBot, count, shortest, median, longest, ...kind }) => (
                <tr>
                  <th scope="row">
                    {kindOf(kind)}
                    <br />
                    <span class="muted">
                      {text().lengths.count(count)} {withBot && text().lengths.withBot}
                    </span>
                  </th>
                  <td>{clock(shortest)}</td>
                  <td>{clock(median)}</td>
                  <td>{clock(longest)}</td>
                </tr>
              )}
            </For>
          </tbody>
        </table>
      </Show>
    </>
  );
}
