import { Match, Show, Switch } from "solid-js";
import type { Failure, SetupStatus } from "../../modules/protocol/setup";
import { text } from "../text/setup";
import { Name } from "./parts";

/** A failure that retrying will not fix. */
export const needsOwner = (trouble: Failure | null) =>
  trouble === "password" || trouble === "weak" || trouble === "security";

/** Whether the board has since joined the network that its last attempt failed to reach. */
export function isFailureOutdated({ trial: attempt, ssid, address }: SetupStatus): boolean {
  const unreached = attempt?.failure === "absent" || attempt?.failure === "timeout" || attempt?.failure === "other";
  return unreached && !!address && attempt.ssid === ssid;
}

/** Which network the board is on, or why it is not on the saved one. */
export function NetworkStatus(props: { status: SetupStatus }) {
  const saved = () => <Name of={props.status.ssid ?? ""} />;
  const attempt = () => props.status.trial;
  const words = () => text().status;
  return (
    <Switch>
      <Match when={attempt()?.state === "trying"}>
        <p class="blink">{words().joining(<Name of={attempt()?.ssid ?? ""} />)}</p>
      </Match>
      <Match when={props.status.address}>
        <p>{words().joined(saved())}</p>
        <p class="small muted">
          {words().address(<Name of={props.status.address ?? ""} />, <Name of={`${props.status.name}.local`} />)}
        </p>
      </Match>
      <Match when={props.status.ssid && !props.status.trouble && props.status.joining}>
        <p class="blink">{words().joining(saved())}</p>
      </Match>
      <Match when={props.status.ssid}>
        <p>{(needsOwner(props.status.trouble) ? words().shutOut : words().waiting)(saved())}</p>
        <p class={needsOwner(props.status.trouble) ? "small bad" : "small muted"}>
          {words().troubles[props.status.trouble ?? "other"]}
        </p>
        <Show when={props.status.accessPoint.address}>
          <p class="small muted">
            {props.status.joining ? words().tryingAgain : props.status.playing ? words().afterMatch : words().meanwhile}
          </p>
        </Show>
      </Match>
      <Match when={true}>
        <p>{words().ownNetwork(<Name of={props.status.accessPoint.ssid} />)}</p>
        <p class="small muted">
          <a href="/">{words().playNow}</a> {words().chooseHome}
        </p>
      </Match>
    </Switch>
  );
}
