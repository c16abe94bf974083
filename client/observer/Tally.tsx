import { For } from "solid-js";
import type { Outcome } from "../../modules/protocol/messages";
import type { Pair, Slot } from "../../modules/protocol/things";
import { heroArt } from "../art/heroes";
import { clock } from "../text";
import { Sprite } from "../ui/parts";
import { stepsText } from "./lines";
import { SLOTS, type Race } from "./race";

const REASONS: Record<Outcome["reason"], string> = {
  exit: "Свобода! Соперника поищем позже.",
  tie: "Вышли разом. Фотофиниш бессилен.",
  timeout: "Игрок пропал и не вернулся. Лабиринт никого не выдаёт.",
  forfeit: "Соперник сдаётся. Лабиринт оказался сильнее.",
  network: "Матч остановлен: игра переезжает в другую сеть.",
};

/** The nearest that a player ever came to winning. */
export function closestCall(race: Race, slot: Slot, { winner, reason }: Outcome): string {
  const { nearestKey, nearestExit, scene } = race.racers[slot];
  if (reason === "tie" || (reason === "exit" && winner === slot)) return "На свободе!";
  if (nearestExit === 0) return "На самом пороге";
  if (nearestExit < Infinity) return `${stepsText(nearestExit)} до двери`;
  if (race.find("vault", slot)) return `Осколки: ${scene?.fragments?.length ?? 0} из 3`;
  return `${stepsText(Math.min(nearestKey, race.toGoal(slot)))} до ключа`;
}

interface TallyProps {
  outcome: Outcome;
  names: Pair<string>;
  /** The whole match, if it is known. */
  race?: Race;
}

/** Who won and why, and both players' figures. */
export function Tally(props: TallyProps) {
  const rows = (race: Race): [string, (slot: Slot) => string | number][] => [
    ["Лучший момент", (slot) => closestCall(race, slot, props.outcome)],
    ["Ключ найден", (slot) => timeOrNever(race.racers[slot].keyTime)],
    ["Шаги", (slot) => race.racers[slot].steps],
    ["Тупики", (slot) => race.racers[slot].deadEnds],
    ["Разведано", (slot) => `${Math.round((100 * race.racers[slot].cellsSeen) / race.marks.length)}%`],
    ["Кражи", (slot) => race.racers[slot].thefts],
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
        {winner() ? "Побеждает " : "Ничья"}
        <bdi class="own">{props.names[(winner() ?? 0) - 1]}</bdi>
      </h1>
      <p class="muted">{REASONS[props.outcome.reason]}</p>
      {props.race && (
        <table>
          <thead>
            <tr>
              <td />
              <For each={SLOTS}>{(slot) => <th class={`name own p${slot}`}>{props.names[slot - 1]}</th>}</For>
            </tr>
          </thead>
          <tbody>
            <For each={rows(props.race)}>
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

const timeOrNever = (time?: number) => (time === undefined ? "нет" : clock(time));
