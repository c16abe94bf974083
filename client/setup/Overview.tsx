import { createEffect, createMemo, createSignal, For, Match, onMount, Show, Switch } from "solid-js";
import type { Nearby, SetupStatus } from "../../modules/protocol/setup";
import { ICONS } from "../ui/icons";
import { Button, Icon, Sprite } from "../ui/parts";
import { BARS, BOARD, LOCK, PENCIL } from "./art";
import type { Board } from "./board";
import { Name, Step, Warning } from "./parts";
import { FAILURES, REFUSALS, SECURITY, STRENGTHS } from "./words";

export type Chore = "password" | "pin" | "reset";

interface OverviewProps {
  board: Board;
  status: SetupStatus;
  onPick: (network?: Nearby) => void;
  onChore: (chore: Chore) => void;
}

export function Overview(props: OverviewProps) {
  const [problem, setProblem] = createSignal("");
  // The board forgets a scan after a while, and each poll brings a new copy: neither should move a row under a finger.
  const networks = createMemo<Nearby[] | undefined>((known) => props.status.networks ?? known, undefined, {
    equals: (one, other) => JSON.stringify(one) === JSON.stringify(other),
  });

  async function scan() {
    const refusal = await props.board.ask("scan");
    setProblem(refusal && refusal.error !== "lost" ? REFUSALS[refusal.error] : "");
  }
  onMount(() => props.status.networks ?? scan());
  createEffect(() => props.status.scanning && setProblem(""));

  return (
    <Step title="Настройка сети">
      <div class="overview grow">
        <section class="row panel whereabouts">
          <Sprite art={BOARD} class="bob" />
          <div class="column grow" role="status">
            <Whereabouts status={props.status} />
            <Show when={!props.board.reachable()}>
              <Warning>{REFUSALS.lost}</Warning>
            </Show>
          </div>
        </section>
        <section class="column nearby">
          <div class="row">
            <h2 class="grow" classList={{ blink: props.status.scanning }}>
              {props.status.scanning ? "Ищем сети..." : "Сети рядом"}
            </h2>
            <Button
              icon={ICONS.again}
              label="Искать снова"
              disabled={props.status.scanning}
              onClick={() => void scan()}
            />
          </div>
          <Show when={problem()}>
            <Warning>{problem()}</Warning>
          </Show>
          <ul class="column sheet">
            <For each={networks()}>
              {(network) => (
                <Row
                  network={network}
                  saved={network.ssid === props.status.ssid}
                  onPick={() => props.onPick(network)}
                />
              )}
            </For>
            <Show when={networks()?.length === 0}>
              <li class="small muted">В эфире тихо. Плата слышит только диапазон 2,4 ГГц.</li>
            </Show>
            <li>
              <Button icon={PENCIL} onClick={() => props.onPick()}>
                Скрытая или другая сеть
              </Button>
            </li>
          </ul>
        </section>
        <div class="choice chores">
          <Button onClick={() => props.onChore("password")}>Пароль платы</Button>
          <Button onClick={() => props.onChore("pin")}>ПИН-код</Button>
          <Button onClick={() => props.onChore("reset")}>Сброс</Button>
        </div>
      </div>
    </Step>
  );
}

function Whereabouts(props: { status: SetupStatus }) {
  return (
    <>
      <Switch>
        <Match when={props.status.address}>
          <p>
            Плата в сети <Name of={props.status.ssid ?? ""} />
          </p>
          <p class="small muted">
            Адрес игры: <Name of={props.status.address ?? ""} /> или <Name of="maze32.local" />
          </p>
        </Match>
        <Match when={props.status.ssid}>
          <p>
            Плата ждёт сеть <Name of={props.status.ssid ?? ""} />
          </p>
          <p class="small muted">Вернётся в неё сама. А пока можно играть в сети платы.</p>
        </Match>
        <Match when={true}>
          <p>
            Плата раздаёт сеть <Name of={props.status.accessPoint.ssid} />
          </p>
          <p class="small muted">
            <a href="/">Играть можно сразу.</a> А дома выберите свою сеть, чтобы не сидеть без интернета.
          </p>
        </Match>
      </Switch>
      <Show when={props.status.trial?.failure}>
        {(failure) => (
          <p class="small bad">
            <Name of={props.status.trial?.ssid ?? ""} />: {FAILURES[failure()]}
          </p>
        )}
      </Show>
    </>
  );
}

function Row(props: { network: Nearby; saved: boolean; onPick: () => void }) {
  const strength = () => [-75, -62].filter((floor) => props.network.rssi >= floor).length;
  return (
    <li>
      <Button disabled={props.network.security === "unsupported"} onClick={props.onPick}>
        <span class="bars" role="img" aria-label={STRENGTHS[strength()]}>
          <Icon of={BARS[2] ?? ""} />
          <Icon of={BARS[strength()] ?? ""} />
        </span>
        <Name of={props.network.ssid} />
        <Show when={props.saved}>
          <span class="good" role="img" aria-label="сохранена">
            <Icon of={ICONS.check} />
          </span>
        </Show>
        <Show
          when={props.network.security === "password"}
          fallback={<span class="small note">{SECURITY[props.network.security]}</span>}
        >
          <span role="img" aria-label={SECURITY.password}>
            <Icon of={LOCK} />
          </span>
        </Show>
      </Button>
    </li>
  );
}
