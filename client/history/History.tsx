import { createSignal, For, Match, onCleanup, Show, Switch } from "solid-js";
import type { Card } from "../../modules/protocol/history";
import { heroArt } from "../art/heroes";
import { VIEW_ICONS } from "../observer/icons";
import { MODE_NAMES, clock, counted, nameOf } from "../text";
import { SLOTS } from "../observer/race";
import { ICONS } from "../ui/icons";
import { Button, Choice, Icon, Sprite } from "../ui/parts";
import { readCards } from "./cards";
import { fetchBytes, troubleOf, useReplay } from "./fetching";
import css from "./history.css?inline";
import { ReplayView } from "./Replay";
import { lengthsOf, standingsOf } from "./standings";

export { Reveal } from "./Reveal";

const ENDINGS: Record<Card["reason"], string> = {
  exit: "",
  tie: "ничья",
  timeout: "ничья без связи",
  forfeit: "сдача",
  network: "прерван",
};

/** `/history` lists the matches, and `/history#17` replays one. */
export default function History() {
  const idInAddress = () => Number(/^#(\d+)$/.exec(location.hash)?.[1]) || null;
  const [id, setId] = createSignal(idInAddress());
  const navigate = () => setId(idInAddress());
  addEventListener("hashchange", navigate);
  onCleanup(() => removeEventListener("hashchange", navigate));
  const close = () => (location.hash = "");
  const stored = useReplay(id);

  return (
    <main class="screen history">
      <style>{css}</style>
      <div class="ledger column" classList={{ covered: id() !== null }}>
        <Ledger />
      </div>
      <Show when={id()}>
        <Show
          when={stored.replay()}
          keyed
          fallback={
            <div class="ledger column centre">
              <p role="status">{stored.trouble() ?? "Перематываем плёнку…"}</p>
              <Button icon={ICONS.back} onClick={close}>
                К списку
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

function Ledger() {
  const [list, setList] = createSignal<ReturnType<typeof readCards>>();
  const [trouble, setTrouble] = createSignal<string>();
  const [tab, setTab] = createSignal<"matches" | "wins">("matches");
  function load(): void {
    setTrouble(undefined);
    fetchBytes("cards").then(
      (bytes) => setList(readCards(bytes)),
      (error: unknown) => setTrouble(troubleOf(error)),
    );
  }
  load();

  return (
    <>
      <div class="row">
        <a class="button" href="/" aria-label="К игре" title="К игре">
          <Icon of={ICONS.back} />
        </a>
        <h1>История</h1>
      </div>
      <Switch fallback={<p class="row centre grow blink">Листаем летопись…</p>}>
        <Match when={trouble()}>
          <div class="column centre grow" role="alert">
            <p>{trouble()}</p>
            <Button icon={ICONS.again} onClick={load}>
              Ещё раз
            </Button>
          </div>
        </Match>
        <Match when={list()?.cards.length === 0}>
          <div class="column centre grow blank">
            <Sprite art={heroArt(2)} owner={2} class="bob" />
            <p>Здесь пока пусто.</p>
            <p class="muted">Сыграйте матч и войдите в историю.</p>
          </div>
        </Match>
        <Match when={list()?.cards} keyed>
          {(cards) => (
            <>
              <Choice
                label="Раздел"
                options={[
                  ["matches", "Матчи"],
                  ["wins", "Победы"],
                ]}
                value={tab()}
                onPick={setTab}
              />
              <div class={`pages grow ${tab()}-open`}>
                <ol class="matches" aria-label="Матчи">
                  <For each={cards}>{(card) => <MatchRow card={card} />}</For>
                </ol>
                <section class="wins" aria-label="Победы" tabindex="0">
                  <Wins cards={cards} />
                </section>
              </div>
            </>
          )}
        </Match>
      </Switch>
      <Show when={list()?.damaged}>
        {(count) => (
          <p class="small muted">
            <Icon of={ICONS.warning} /> Повреждённых записей: {count()}
          </p>
        )}
      </Show>
    </>
  );
}

function MatchRow({ card }: { card: Card }) {
  const details = [`№${card.id}`, `${MODE_NAMES[card.mode]} ${card.width}×${card.height}`, ENDINGS[card.reason]];
  return (
    <li>
      <a class="panel" href={`#${card.id}`}>
        <span class="pair">
          <For each={SLOTS}>
            {(slot) => (
              <span class={`own p${slot}`}>
                <span class="name">{nameOf(card.players[slot - 1])}</span>
                <Show when={card.winner === slot}>
                  <span class="cup" role="img" aria-label="победа">
                    <Icon of={ICONS.cup} />
                  </span>
                </Show>
              </span>
            )}
          </For>
        </span>
        <span class="length">
          {clock(card.duration)} <Icon of={VIEW_ICONS.play} />
        </span>
        <span class="details small muted">{details.filter(Boolean).join(", ")}</span>
      </a>
    </li>
  );
}

function Wins({ cards }: { cards: Card[] }) {
  const lengths = lengthsOf(cards);
  return (
    <>
      <table class="panel">
        <caption>Таблица побед</caption>
        <thead>
          <tr>
            <th>Игрок</th>
            <th>Побед</th>
            <th>Игр</th>
            <th>Рекорд</th>
          </tr>
        </thead>
        <tbody>
          <For each={standingsOf(cards)}>
            {({ player, wins, draws, losses, record }, place) => (
              <tr classList={{ champion: place() === 0 && wins > 0 }}>
                <th scope="row" class="name">
                  {nameOf(player)}
                </th>
                <td>{wins}</td>
                <td>{wins + draws + losses}</td>
                <td>{record === undefined ? "—" : clock(record)}</td>
              </tr>
            )}
          </For>
        </tbody>
      </table>
      <Show when={lengths.length > 0}>
        <table class="panel small">
          <caption>Сколько длится матч</caption>
          <thead>
            <tr>
              <th>До выхода</th>
              <th>От</th>
              <th>Обычно</th>
              <th>До</th>
            </tr>
          </thead>
          <tbody>
            <For each={lengths}>
              {({ mode, width, height, withBot, count, shortest, median, longest }) => (
                <tr>
                  <th scope="row">
                    {MODE_NAMES[mode]} {width}×{height}
                    <br />
                    <span class="muted">
                      {counted(count, "матч", "матча", "матчей")} {withBot && "с ботом"}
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
