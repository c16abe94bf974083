import { createEffect, createMemo, createSignal, For, Match, on, onMount, Show, Switch } from "solid-js";
import type { Nearby, SetupStatus, SetupRefusal } from "../../modules/protocol/setup";
import { text } from "../text/setup";
import { settle } from "../ui/guard";
import { ICONS } from "../ui/icons";
import { Button, Icon, Sprite } from "../ui/parts";
import { BARS, BOARD, LOCK, PENCIL } from "./art";
import type { Board } from "./board";
import { Name, Step, Warning } from "./parts";

export type SetupTask = "password" | "pin" | "reset";

interface OverviewProps {
  board: Board;
  status: SetupStatus;
  onPick: (network?: Nearby) => void;
  onTask: (task: SetupTask) => void;
}

export function Overview(props: OverviewProps) {
  const [refused, setRefused] = createSignal<SetupRefusal["error"]>();
  const problem = () => {
    const error = refused();
    return error ? text().refusals[error] : "";
  };
  // The board forgets a scan after a while, and each poll brings a new copy: neither should move a row under a finger.
  const networks = createMemo<Nearby[] | undefined>((known) => props.status.networks ?? known, undefined, {
    equals: (one, other) => JSON.stringify(one) === JSON.stringify(other),
  });
  createEffect(on(networks, settle, { defer: true }));

  async function scan() {
    const refusal = await props.board.ask("scan");
    setRefused(refusal?.error === "lost" ? undefined : refusal?.error);
  }
  onMount(() => props.status.networks ?? scan());
  createEffect(() => props.status.scanning && setRefused());

  return (
    <Step title={text().page.title}>
      <div class="overview grow">
        <section class="row panel whereabouts">
          <Sprite art={BOARD} class="bob" />
          <div class="column grow" role="status">
            <GetAddress status={props.status} />
            <Show when={!props.board.reachable()}>
              <Warning>{text().refusals.lost}</Warning>
            </Show>
          </div>
        </section>
        <section class="column nearby">
          <div class="row">
            <h2 class="grow" classList={{ blink: props.status.scanning }}>
              {props.status.scanning ? text().nearby.scanning : text().nearby.title}
            </h2>
            <Button
              icon={ICONS.again}
              label={text().nearby.scanAgain}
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
              <li class="small muted">{text().nearby.none}</li>
            </Show>
            <li>
              <Button icon={PENCIL} onClick={() => props.onPick()}>
                {text().nearby.other}
              </Button>
            </li>
          </ul>
        </section>
        <div class="choice chores">
          <Button onClick={() => props.onTask("password")}>{text().password.title}</Button>
          <Button onClick={() => props.onTask("pin")}>{text().pin.title}</Button>
          <Button onClick={() => props.onTask("reset")}>{text().reset.title}</Button>
        </div>
      </div>
    </Step>
  );
}

function GetAddress(props: { status: SetupStatus }) {
  return (
    <>
      <Switch>
        <Match when={props.status.address}>
          <p>{text().status.joined(<Name of={props.status.ssid ?? ""} />)}</p>
          <p class="small muted">
            {text().status.address(<Name of={props.status.address ?? ""} />, <Name of="maze32.local" />)}
          </p>
        </Match>
        <Match when={props.status.ssid}>
          <p>{text().status.waiting(<Name of={props.status.ssid ?? ""} />)}</p>
          <p class="small muted">{text().status.willReturn}</p>
        </Match>
        <Match when={true}>
          <p>{text().status.ownNetwork(<Name of={props.status.accessPoint.ssid} />)}</p>
          <p class="small muted">
            <a href="/">{text().status.playNow}</a> {text().status.chooseHome}
          </p>
        </Match>
      </Switch>
      <Show when={props.status.trial?.failure}>
        {(failure) => (
          <p class="small bad">
            <Name of={props.status.trial?.ssid ?? ""} />: {text().failures[failure()]}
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
        <span class="bars" role="img" aria-label={text().strengths[strength()]}>
          <Icon of={BARS[2] ?? ""} />
          <Icon of={BARS[strength()] ?? ""} />
        </span>
        <Name of={props.network.ssid} />
        <Show when={props.saved}>
          <span class="good" role="img" aria-label={text().nearby.saved}>
            <Icon of={ICONS.check} />
          </span>
        </Show>
        <Show
          when={props.network.security === "password"}
          fallback={<span class="small note">{text().security[props.network.security]}</span>}
        >
          <span role="img" aria-label={text().security.password}>
            <Icon of={LOCK} />
          </span>
        </Show>
      </Button>
    </li>
  );
}
