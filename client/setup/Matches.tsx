import { createEffect, createMemo, createSignal, For, on, Show } from "solid-js";
import type { Card } from "../../modules/protocol/history";
import { readCards } from "../history/cards";
import { clock } from "../text/format";
import { nameOf, text as gameText } from "../text/game";
import { text } from "../text/setup";
import { blockPresses } from "../ui/guard";
import { createLevel } from "../ui/levels";
import { Button } from "../ui/parts";
import { watch } from "./board";
import { Change, type FormProps } from "./Change";
import { sameJson, Step, Warning } from "./parts";

/** The list is long, and changes only when a match ends. */
const REFRESH_MS = 15000;

type Summary = Pick<Card, "id" | "mode" | "players" | "duration">;

/** The stored matches, each of which leads to the form that erases it. */
export function EraseMatch(props: FormProps) {
  const [chosen, setChosen] = createLevel<Summary & { run?: number }>("match");
  const [erased, setErased] = createSignal<number>();
  // An id can be given again after a restart.
  const pick = (match: Summary) => setChosen({ ...match, run: props.board.state()?.run });
  return (
    <Show when={chosen()} keyed fallback={<List erased={erased()} onPick={pick} onBack={props.onBack} />}>
      {(match) => (
        <Change
          board={props.board}
          title={text().erase.match}
          action="owner/erase-match"
          verb={text().erase.verb}
          danger
          read={() => ({ id: `${match.id}`, run: `${match.run}` })}
          onBack={() => setChosen()}
          onDone={() => {
            setErased(match.id);
            setChosen();
          }}
        >
          <MatchLines of={match} />
          <p>{text().erase.matchWarning}</p>
        </Change>
      )}
    </Show>
  );
}

function List(props: { erased: number | undefined; onPick: (match: Summary) => void; onBack: () => void }) {
  const read = async (response: Response) => readCards(new Uint8Array(await response.arrayBuffer()));
  const stored = watch("/history/cards", read, REFRESH_MS);
  const list = createMemo(stored.value, undefined, { equals: sameJson });
  createEffect(on(list, blockPresses, { defer: true }));
  return (
    <Step title={text().erase.match} onBack={props.onBack}>
      <Show when={props.erased}>
        {(id) => (
          <p class="good" role="status">
            {text().erase.matchErased(id())}
          </p>
        )}
      </Show>
      <Show when={stored.failed()}>
        <Warning>{text().erase.noList}</Warning>
      </Show>
      <ul class="column sheet menu">
        <For each={list()?.cards}>
          {({ id, mode, players, duration }) => (
            <li>
              <Button onClick={() => props.onPick({ id, mode, players, duration })}>
                <MatchLines of={{ id, mode, players, duration }} />
              </Button>
            </li>
          )}
        </For>
        <Show when={list()?.damaged}>{(count) => <li class="small muted">{text().erase.damaged(count())}</li>}</Show>
        <Show when={list()?.cards.length === 0 && !list()?.damaged}>
          <li class="muted">{text().erase.noMatches}</li>
        </Show>
      </ul>
    </Step>
  );
}

function MatchLines(props: { of: Summary }) {
  return (
    <span class="lines">
      <span class="row">
        <bdi class="name own p1">{nameOf(props.of.players[0])}</bdi>
        <bdi class="name own p2">{nameOf(props.of.players[1])}</bdi>
      </span>
      <span class="small muted">
        {text().erase.number(props.of.id)} · {gameText().modes[props.of.mode]} · {clock(props.of.duration)}
      </span>
    </span>
  );
}
