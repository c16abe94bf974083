import { createEffect, createMemo, createSignal, For, on, Show } from "solid-js";
import type { Nearby, SetupStatus } from "../../modules/protocol/setup";
import { text } from "../text/setup";
import { blockPresses } from "../ui/guard";
import { ICONS } from "../ui/icons";
import { Button, Icon, Sprite } from "../ui/parts";
import { BARS, BOARD, LOCK, PENCIL } from "./art";
import type { Board } from "./board";
import type { Listed } from "./JoinForm";
import { Name, sameJson, Warning } from "./parts";
import { isFailureOutdated, needsOwner, NetworkStatus } from "./NetworkStatus";

/** 0, 1 or 2. */
export const strengthOf = (rssi: number) => [-75, -62].filter((floor) => rssi >= floor).length;

interface OverviewProps {
  board: Board;
  status: SetupStatus;
  onPick: (network?: Listed) => void;
  onTask: (task: "password" | "forget") => void;
}

/** Where the board is, and the networks that it could move to. */
export function Overview(props: OverviewProps) {
  // The board forgets a scan after a while, and each poll brings a new copy: neither should move a row under a finger.
  const networks = createMemo<Nearby[] | undefined>((known) => props.status.networks ?? known, undefined, {
    equals: sameJson,
  });
  const shutOut = createMemo(() => !props.status.address && needsOwner(props.status.trouble));
  createEffect(on([networks, shutOut], blockPresses, { defer: true }));

  const [asking, setAsking] = createSignal(false);
  const mayScan = () => !props.status.playing && props.status.trial?.state !== "trying";
  async function scan() {
    setAsking(true);
    await props.board.ask("wifi/scan");
    setAsking(false);
  }
  // Ask for a scan whenever a status has no list, so that a refused or lost scan is retried.
  createEffect(
    on(
      () => props.status,
      ({ scanning }) => !networks() && !scanning && !asking() && mayScan() && void scan(),
    ),
  );

  /** A router that shuts the board out may have gained or lost its password since the scan, and a hidden one has no row. */
  const enterAgain = () => props.onPick({ ssid: props.status.ssid ?? "" });
  const pick = (network: Nearby) =>
    shutOut() && network.ssid === props.status.ssid ? enterAgain() : props.onPick(network);

  return (
    <>
      <section class="column">
        <div class="row panel network-status">
          <Sprite art={BOARD} class="bob" />
          <div class="column grow" role="status">
            <NetworkStatus status={props.status} />
            <Show when={!isFailureOutdated(props.status) && props.status.trial?.failure}>
              {(failure) => (
                <p class="small bad">
                  {text().status.lastTry(<Name of={props.status.trial?.ssid ?? ""} />)} {text().failures[failure()]}
                </p>
              )}
            </Show>
          </div>
        </div>
        <Show when={shutOut()}>
          <Button icon={LOCK} onClick={enterAgain}>
            {text().status.enterAgain}
          </Button>
        </Show>
        <Show when={props.status.ssid}>
          <Button class="small" onClick={() => props.onTask("forget")}>
            {text().forget.open}
          </Button>
        </Show>
        <Show when={props.status.accessPoint.defaultPassword}>
          <div class="row advice">
            <p class="grow small own p1">{text().password.defaultWarning}</p>
            <Button class="small" onClick={() => props.onTask("password")}>
              {text().password.change}
            </Button>
          </div>
        </Show>
      </section>
      <section class="column nearby">
        <div class="row">
          <h2 class="grow" classList={{ blink: props.status.scanning }}>
            {props.status.scanning ? text().nearby.scanning : text().nearby.title}
          </h2>
          <Button
            icon={ICONS.again}
            label={text().nearby.scanAgain}
            disabled={props.status.scanning || !mayScan()}
            onClick={() => void scan()}
          />
        </div>
        <Show when={props.status.playing}>
          <Warning>{text().refusals.playing}</Warning>
        </Show>
        <ul class="column menu">
          <For each={networks()}>
            {(network) => (
              <Row network={network} saved={network.ssid === props.status.ssid} onPick={() => pick(network)} />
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
    </>
  );
}

function Row(props: { network: Nearby; saved: boolean; onPick: () => void }) {
  const strength = () => strengthOf(props.network.rssi);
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
