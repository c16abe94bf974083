// The queue and the leaderboard, as every screen shows them.
import { Index, Show } from "solid-js";
import "../art/more-heroes";
import { lobby, party } from "../net/store";
import { nextPlayers } from "../state/state";
import { text } from "../text/party";
import { ICONS } from "../ui/icons";
import { Icon, Portrait } from "../ui/parts";
import "./styles";

/** `own` is the reader's name. */
export function QueueList(props: { own?: string }) {
  const note = (name: string, connected: boolean) => {
    if (name === props.own) return text().queue.you;
    if (!connected) return text().queue.away;
    return nextPlayers(lobby(), party()).includes(name) && text().queue.next;
  };
  return (
    <div class="party roll">
      <h2>
        <Icon of={ICONS.clock} /> {text().queue.title}
      </h2>
      <Show when={party()?.queue.length} fallback={<p class="muted">{text().queue.empty}</p>}>
        <ol class="queue-list">
          <Index each={party()?.queue}>
            {(entry, index) => (
              <li classList={{ mine: entry().name === props.own, muted: !entry().connected }}>
                <span class="rank">{index + 1}</span>
                <Portrait hero={entry().hero} />
                <span class="name">{entry().name}</span>
                <span class="note">{note(entry().name, entry().connected)}</span>
              </li>
            )}
          </Index>
        </ol>
      </Show>
    </div>
  );
}

/** `rows` is how many of the leaders there is room for. */
export function Leaderboard(props: { own?: string; rows?: number }) {
  const table = () => party()?.table ?? [];
  /** Equal figures share a rank, and so do all who have no win. */
  const rankOf = (wins: number, played: number) =>
    1 + table().findIndex((row) => row.wins === wins && (wins === 0 || row.played === played));
  return (
    <div class="party roll">
      <h2>
        <Icon of={ICONS.cup} /> {text().leaderboard.title}
      </h2>
      <Show when={table().length} fallback={<p class="muted">{text().leaderboard.empty}</p>}>
        <table class="leaderboard">
          <thead>
            <tr>
              <td />
              <td />
              <td />
              <th class="note">{text().leaderboard.wins}</th>
              <th class="note">{text().leaderboard.played}</th>
            </tr>
          </thead>
          <tbody>
            <Index each={table().slice(0, props.rows)}>
              {(row) => (
                <tr
                  classList={{
                    mine: row().name === props.own,
                    leader: row().wins > 0 && rankOf(row().wins, row().played) === 1,
                  }}
                >
                  <td class="rank">{rankOf(row().wins, row().played)}</td>
                  <td>
                    <Portrait hero={row().hero} />
                  </td>
                  <th scope="row" class="name">
                    {row().name}
                  </th>
                  <td class="total">{row().wins}</td>
                  <td class="muted">{row().played}</td>
                </tr>
              )}
            </Index>
          </tbody>
        </table>
      </Show>
    </div>
  );
}
