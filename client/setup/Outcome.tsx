import { createMemo, createSignal, Match, onCleanup, Show, Switch } from "solid-js";
import type { JoinAttempt, SetupStatus } from "../../modules/protocol/setup";
import { ACCESS_POINT_ADDRESS } from "../../modules/shared/board";
import { text } from "../text/setup";
import { ICONS } from "../ui/icons";
import { Button, Icon, Portrait, reducedMotion, Sprite } from "../ui/parts";
import { BOARD, ROUTER } from "./art";
import type { Board } from "./board";
import { Name, Step } from "./parts";
import { isFailureOutdated, NetworkStatus } from "./NetworkStatus";

/** `unknown`: the board has no record of this attempt, so it never got the request or has restarted since. */
type JoinVerdict = JoinAttempt["state"] | "unknown";

const STRIDE_MS = 160;

interface OutcomeProps {
  board: Board;
  status: SetupStatus;
  ssid: string;
  /** The attempt that the board had before this one was asked for. */
  earlier: number | undefined;
  /** Whether this network was the saved one even then, so that being on it proves nothing. */
  wasSaved: boolean;
  /** The password that was typed begins or ends with a space. */
  spacedPassword: boolean;
  onRetry: () => void;
  onBack: () => void;
}

/** The board keeps the result, so it does not matter how long the phone is away. */
export function Outcome(props: OutcomeProps) {
  const verdict = createMemo<JoinVerdict>((before) => {
    const { trial: attempt, ssid } = props.status;
    if (!props.board.reachable()) return before;
    if (attempt && attempt.id !== props.earlier && attempt.ssid === props.ssid) return attempt.state;
    return ssid === props.ssid && (before === "joined" || !props.wasSaved) ? "joined" : "unknown";
  }, "trying");
  const named = () => `${props.status.name}.local`;
  function cause(): string {
    const failure = props.status.trial?.failure ?? "other";
    if (isFailureOutdated(props.status)) return text().outcome.backOnSaved;
    return failure === "password" && props.spacedPassword ? text().outcome.spacedPassword : text().failures[failure];
  }

  return (
    <Step title={text().outcome.titles[verdict()]} onBack={props.onBack}>
      <div class="column panel sheet report" role="status" tabindex="0">
        <Errand verdict={verdict()} />
        <Switch>
          <Match when={verdict() === "trying"}>
            <p>{text().outcome.trying(<Name of={props.ssid} />)}</p>
            <Show when={!props.board.reachable()}>
              <p class="own p1">{text().outcome.linkLost}</p>
            </Show>
            <p class="small muted">
              {text().outcome.ifSilent(
                <Name of={props.status.accessPoint.ssid} />,
                <Name of={`${ACCESS_POINT_ADDRESS}/setup`} />,
                <Name of={`${named()}/setup`} />,
              )}
            </p>
          </Match>
          <Match when={verdict() === "joined" && !props.status.address}>
            <p>{text().outcome.savedButLost}</p>
            <NetworkStatus status={props.status} />
          </Match>
          <Match when={verdict() === "joined"}>
            <p>{text().outcome.joined(<Name of={props.status.ssid ?? props.ssid} />)}</p>
            <a class="button primary destination" href={`http://${props.status.address}/`}>
              <Name of={props.status.address ?? ""} />
            </a>
            <p class="small muted">
              {text().outcome.orByName(<Name of={named()} />)}{" "}
              {props.status.accessPoint.address && text().outcome.willClose}
            </p>
          </Match>
          <Match when={true}>
            <p class="headline">
              <Name of={props.ssid} />
            </p>
            <p class="bad">{verdict() === "failed" ? cause() : text().outcome.notReceived}</p>
            <Show when={verdict() === "failed"} fallback={<NetworkStatus status={props.status} />}>
              <p class="small muted">{text().outcome.settingsKept}</p>
            </Show>
          </Match>
        </Switch>
      </div>
      <Show when={verdict() === "failed" || verdict() === "unknown"}>
        <Button class="primary" onClick={props.onRetry}>
          {text().outcome.again}
        </Button>
      </Show>
    </Step>
  );
}

/** The hedgehog carries the password from the board to the router. */
function Errand(props: { verdict: JoinVerdict }) {
  const [stride, setStride] = createSignal(0);
  const timer = setInterval(() => setStride(1 - stride()), STRIDE_MS);
  onCleanup(() => clearInterval(timer));
  const running = () => props.verdict === "trying" && !reducedMotion.matches;
  return (
    <div class={`row errand ${props.verdict}`}>
      <Sprite art={BOARD} />
      <div class="grow road">
        <Show
          when={props.verdict === "trying"}
          fallback={<Icon of={props.verdict === "joined" ? ICONS.check : ICONS.cross} />}
        >
          <Portrait hero={1} frame={running() ? 1 + stride() : 0} />
        </Show>
      </div>
      <Sprite art={ROUTER} />
    </div>
  );
}
