import { createEffect, createMemo, For, Match, on, Show, Switch } from "solid-js";
import type { Card } from "../../modules/protocol/history";
import { heroIn } from "../art/cast";
import "../art/more-heroes";
import { VIEW_ICONS } from "../observer/icons";
import { followRemote } from "../observer/remote";
import { clock } from "../text/format";
import { nameAmong, whoLeft } from "../text/game";
import { text } from "../text/history";
import { ICONS } from "../ui/icons";
import { reloadSafeSignal } from "../ui/reload";
import { listen } from "../ui/keyboard";
import { LanguageSwitch } from "../ui/language";
import { addStyles } from "../ui/lazy";
import { createLevel } from "../ui/levels";
import { Button, Choice, Icon, Portrait } from "../ui/parts";
import { errorText, useReplay } from "./fetching";
import css from "./history.css?inline";
import { damageMarks, watchList } from "./list";
import { Players } from "./Players";
import { ReplayView } from "./Replay";
import { kindOf, Wins } from "./Wins";

export { Reveal } from "./Reveal";

addStyles(css);

/** `/history` lists the matches, and `/history#17` replays one. */
export default function History() {
  const [id, setId] = createLevel<number>("#");
  // When a replay is opened by its address, put the list under it in the browser's history.
  function followAddress(): void {
    const wanted = Number(/^#(\d+)$/.exec(location.hash)?.[1]);
    if (!wanted || history.state) return;
    history.replaceState(null, "", location.pathname);
    setId(wanted);
  }
  followAddress();
  followRemote();
  listen("hashchange", followAddress);
  const close = () => setId();
  const stored = useReplay(() => id() ?? null);

  const matches = watchList();
  const damage = damageMarks();
  createEffect(
    on([stored.damaged, stored.replay, matches.list], ([damaged, replay, list]) => {
      const card = list?.cards.find((it) => it.id === id());
      if (card && (damaged || replay)) damage.set(card, damaged);
    }),
  );

  return (
    <main class="screen history">
      <div class="match-list column" classList={{ covered: !!id() }}>
        <MatchList matches={matches} isDamaged={damage.has} onOpen={setId} />
      </div>
      <Show when={id()}>
        <Show
          when={stored.replay()}
          keyed
          fallback={
            <div class="match-list column centre">
              <p role="status">{stored.trouble() ?? text().page.rewinding}</p>
              <Button icon={ICONS.back} onClick={close}>
                {text().page.toList}
              </Button>
            </div>
          }
        >
          {(replay) => <ReplayView replay={replay} onClose={close} />}
        </Show>
      </Show>
    </main>
  );
}

interface RowProps {
  isDamaged: (card: Card) => boolean;
  onOpen: (id: number) => void;
}

/** A card of version 1 or 2 names no heroes. */
const withHeroes = (card: Card): Card => ({
  ...card,
  players: card.players.map((player, index) => ({ ...player, hero: heroIn(card.players, index + 1) })),
});

function MatchList(props: RowProps & { matches: ReturnType<typeof watchList> }) {
  const { list, failure, retry } = props.matches;
  const [tab, setTab] = reloadSafeSignal<"matches" | "wins">("history tab", "matches");
  const cardList = createMemo(() => list()?.cards.map(withHeroes));

  return (
    <>
      <div class="row">
        <a class="button" href="/" aria-label={text().page.toGame} title={text().page.toGame}>
          <Icon of={ICONS.back} />
        </a>
        <h1 class="grow">{text().page.title}</h1>
        <LanguageSwitch />
      </div>
      <Switch fallback={<p class="row centre grow blink">{text().page.loading}</p>}>
        <Match when={failure()}>
          <div class="column centre grow" role="alert">
            <p>{errorText(failure())}</p>
            <Button icon={ICONS.again} onClick={retry}>
              {text().page.again}
            </Button>
          </div>
        </Match>
        <Match when={list()?.cards.length === 0 && !list()?.damaged}>
          <div class="column centre grow blank">
            <Portrait hero={2} class="bob" />
            <p>{text().page.empty}</p>
            <p class="muted">{text().page.emptyJoke}</p>
          </div>
        </Match>
        <Match when={cardList()}>
          {(cards) => (
            <>
              <Choice
                label={text().page.tabs}
                options={[
                  ["matches", text().page.matches],
                  ["wins", text().page.wins],
                ]}
                value={tab()}
                onPick={setTab}
              />
              <div class={`pages grow ${tab()}-open`}>
                <ol class="matches" aria-label={text().page.matches}>
                  <For each={cards()}>
                    {(card) => <MatchRow card={card} isDamaged={props.isDamaged} onOpen={props.onOpen} />}
                  </For>
                </ol>
                <section class="wins" aria-label={text().page.wins} tabindex="0">
                  <Show when={cards()} keyed>
                    {(all) => <Wins cards={all} />}
                  </Show>
                </section>
              </div>
            </>
          )}
        </Match>
      </Switch>
      <Show when={list()?.damaged}>
        {(count) => (
          <p class="small muted">
            <Icon of={ICONS.warning} /> {text().page.damaged(count())}
          </p>
        )}
      </Show>
    </>
  );
}

function MatchRow({ card, isDamaged, onOpen }: RowProps & { card: Card }) {
  const open = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    onOpen(card.id);
  };
  const names = () => card.players.map((player) => nameAmong(player, card.players.length > 2));
  const details = () => [
    text().matches.number(card.id),
    kindOf(card),
    whoLeft(card, names()) ?? text().matches.endings[card.cause ?? card.reason],
    ...(card.tally ?? []).map((count, index) => count > 0 && text().matches.tally[index]?.(count)),
    isDamaged(card) && text().matches.damaged,
  ];
  return (
    <li>
      <a class="panel" href={`#${card.id}`} onClick={open}>
        <Players card={card} />
        <span class="details small muted">{details().filter(Boolean).join(", ")}</span>
        <span class="length">
          {clock(card.duration)} <Icon of={isDamaged(card) ? ICONS.warning : VIEW_ICONS.play} />
        </span>
      </a>
    </li>
  );
}
