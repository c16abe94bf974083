// How to join: the board's own network if that is where the game is, and then the game's address.
import { createEffect, createMemo, createSignal, on, Show } from "solid-js";
import type { Invitation } from "../../modules/protocol/setup";
import { ACCESS_POINT_DEVICES } from "../../modules/shared/access-point";
import { connection, lobby } from "../net/store";
import { text } from "../text/big-screen";
import { text as gameText } from "../text/game";
import { invitationTo } from "../ui/invitation";
import { QrCode } from "./QrCode";
import { wifiCode } from "./wifi-code";

type Network = Invitation["network"];

/** The lobby is sent after every change of the board's settings, so the network is asked for again with each. */
export function followNetwork(): () => Network {
  const [network, setNetwork] = createSignal<Network>(null);
  createEffect(
    on(lobby, (asked) => {
      if (asked?.wifi !== "access_point") return void setNetwork(null);
      fetch("/api/invitation")
        .then((response) => response.json() as Promise<Invitation>)
        .then((invitation) => asked === lobby() && setNetwork(invitation.network))
        // On failure, keep the old value until the next lobby message.
        .catch(() => undefined);
    }),
  );
  return network;
}

interface JoiningProps {
  network: Network;
  /** In a corner, beside a match that newcomers can drop into. */
  compact?: boolean;
}

/** Without a link, the codes may be those of a network that the game has left. */
export function Joining(props: JoiningProps) {
  return (
    <div class={props.compact ? "joining-corner" : "joining column centre"}>
      <Show when={connection() === "online"} fallback={<p>{text().joining.moved}</p>}>
        <Steps {...props} />
      </Show>
    </div>
  );
}

function Steps(props: JoiningProps) {
  const address = createMemo(() => invitationTo(lobby()?.address));
  return (
    <>
      <Show when={props.network}>
        {(network) => (
          <div class="step column centre">
            <h2>{text().joining.first}</h2>
            <QrCode text={wifiCode(network().ssid, network().password)} label={text().joining.networkCode} />
            <p class="where">{network().ssid}</p>
            <p class="password">
              <Show when={network().password} fallback={text().joining.askHost}>
                {(password) => text().joining.password(<bdi>{password()}</bdi>)}
              </Show>
            </p>
            <p class="aside">{text().joining.sheet}</p>
            <p class="aside muted">{text().joining.devices(ACCESS_POINT_DEVICES)}</p>
          </div>
        )}
      </Show>
      <Show when={address()} keyed fallback={<p>{gameText().lobby.thisComputerOnly}</p>}>
        {(where) => (
          <div class="step column centre">
            <h2>{text().joining[props.network ? "second" : props.compact ? "dropIn" : "pointCamera"]}</h2>
            <QrCode text={where} />
            <p class="where">
              <bdi>{where.replace("http://", "")}</bdi>
            </p>
          </div>
        )}
      </Show>
    </>
  );
}
