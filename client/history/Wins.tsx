// The history's tables: wins, records and lengths.
import { For, Show } from "solid-js";
import type { Card } from "../../modules/protocol/history";
import type { NamedPlayer } from "../../modules/protocol/messages";
import { clock } from "../text/format";
import { nameAmong, text as gameText } from "../text/game";
import { text } from "../text/history";
import { Portrait } from "../ui/parts";
import { highScoresOf, recordsOf } from "./records";
import { lengthsOf, posesAsBot, tablesOf, type Standing } from "./standings";

export const kindOf = ({ mode, width, height }: Pick<Card, "mode" | "width" | "height">) =>
  `${gameText().modes[mode]} ${width}×${height}`;

function PlayerCell({ player }: { player: NamedPlayer }) {
  return (
    <th scope="row">
      <div class="line">
        <Portrait hero={player.hero ?? 1} />
        <span class="name">{nameAmong(player, false)}</span>
      </div>
      <Show when={posesAsBot(player)}>
        <div class="small muted">{text().standings.person}</div>
      </Show>
    </th>
  );
}

function Standings(props: { title: string; rows: Standing[] }) {
  return (
    <Show when={props.rows.length > 0}>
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
          <For each={props.rows}>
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

function Records({ cards }: { cards: Card[] }) {
  const kinds = [
    ...recordsOf(cards).map((kind) => ({
      title: () => kindOf(kind),
      bests: kind.bests.map(({ player, duration }) => ({ player, best: clock(duration) })),
    })),
    ...highScoresOf(cards).map(({ mode, bests }) => ({
      title: () => text().highScores(gameText().modes[mode]),
      bests: bests.map((player) => ({ player, best: String(player.points) })),
    })),
  ];
  return (
    <Show when={kinds.length > 0}>
      <table class="panel">
        <caption>{text().records}</caption>
        <For each={kinds}>
          {({ title, bests }) => (
            <tbody>
              <tr>
                <th scope="rowgroup" colspan="2" class="small muted">
                  {title()}
                </th>
              </tr>
              <For each={bests}>
                {({ player, best }, place) => (
                  <tr classList={{ champion: place() === 0 }}>
                    <PlayerCell player={player} />
                    <td>{best}</td>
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
  const { people, withBots } = tablesOf(cards);
  const lengths = lengthsOf(cards);
  return (
    <>
      <Standings title={text().standings.title} rows={people} />
      <Standings title={text().standings.withBots} rows={withBots} />
      <Records cards={cards} />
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
