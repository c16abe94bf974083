import { createMemo, createSignal, Match, onCleanup, Show, Switch } from "solid-js";
import type { SetupStatus, JoinAttempt } from "../../modules/protocol/setup";
import { heroArt } from "../art/heroes";
import { text } from "../text/setup";
import { ICONS } from "../ui/icons";
import { Button, calm, Icon, Sprite } from "../ui/parts";
import { BOARD, ROUTER } from "./art";
import type { Board } from "./board";
import { Name, Step } from "./parts";

/** `unknown`: the board has no word of this try, so it never got the request or has restarted since. */
type JoinVerdict = JoinAttempt["state"] | "unknown";

const STRIDE_MS = 160;

interface OutcomeProps {
  board: Board;
  status: SetupStatus;
  ssid: string;
  /** The attempt that the board had before this one was asked for. */
  earlier: number | undefined;
  onRetry: () => void;
  onBack: () => void;
}

/** The board keeps the result, so it does not matter how long the phone is away. */
export function Outcome(props: OutcomeProps) {
  const verdict = createMemo<JoinVerdict>((before) => {
    const { trial, ssid, address } = props.status;
    if (!props.board.reachable()) return before;
    if (trial && trial.id !== props.earlier && trial.ssid === props.ssid) return trial.state;
    return address && ssid === props.ssid ? "joined" : "unknown";
  }, "trying");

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
                <Name of={`${props.status.accessPoint.address ?? "maze32.local"}/setup`} />,
              )}
            </p>
          </Match>
          <Match when={verdict() === "joined"}>
            <p>{text().outcome.joined(<Name of={props.ssid} />)}</p>
            <a class="button primary destination" href={`http://${props.status.address ?? "maze32.local"}/`}>
              <Name of={props.status.address ?? "maze32.local"} />
            </a>
            <p class="small muted">{text().outcome.orByName(<Name of="maze32.local" />)}</p>
          </Match>
          <Match when={true}>
            <p class="headline">
              <Name of={props.ssid} />
            </p>
            <p class="bad">
              {verdict() === "failed"
                ? text().failures[props.status.trial?.failure ?? "other"]
                : text().outcome.notReceived}
            </p>
            <p class="small muted">{text().outcome.settingsKept}</p>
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
  const running = () => props.verdict === "trying" && !calm.matches;
  return (
    <div class={`row errand ${props.verdict}`}>
      <Sprite art={BOARD} />
      <div class="grow road">
        <Show
          when={props.verdict === "trying"}
          fallback={<Icon of={props.verdict === "joined" ? ICONS.check : ICONS.cross} />}
        >
          <Sprite art={heroArt(1, running() ? 1 + stride() : 0)} owner={1} />
        </Show>
      </div>
      <Sprite art={ROUTER} />
    </div>
  );
}
