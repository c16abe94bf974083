import { createEffect, createMemo, createSignal, For, on, Show } from "solid-js";
import type { Card } from "../../modules/protocol/history";
import { slotsOf } from "../../modules/shared/slots";
import { heroIn } from "../art/cast";
import { heroClass } from "../art/sprite";
import { readCards } from "../history/cards";
import { clock } from "../text/format";
import { nameAmong, text as gameText } from "../text/game";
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

/** How many of a match's players a line has room for. */
const NAMED = 2;

function MatchLines(props: { of: Summary }) {
  const players = () => props.of.players;
  return (
    <span class="lines">
      <span class="row">
        <For each={slotsOf(players()).slice(0, NAMED)}>
          {(slot) => (
            <bdi class={`name own ${heroClass(heroIn(players(), slot))}`}>
              {nameAmong(players()[slot - 1], players().length > NAMED)}
            </bdi>
          )}
        </For>
        <Show when={players().length > NAMED}>
          <span class="more">+{players().length - NAMED}</span>
        </Show>
      </span>
      <span class="small muted">
        {text().erase.number(props.of.id)} · {gameText().modes[props.of.mode]} · {clock(props.of.duration)}
      </span>
    </span>
  );
}
