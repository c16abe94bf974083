import { Show, type JSX } from "solid-js";
import type { Invitation } from "../../modules/protocol/setup";
import { lobby, party } from "../net/store";
import { hasQueueOrLeaderboard } from "../party/lazy";
import { Leaderboard, QueueList } from "../party/lists";
import { text } from "../text/big-screen";
import { ICONS } from "../ui/icons";
import { Icon } from "../ui/parts";
import { Joining } from "./Joining";

/** How many names fit at the side, in the queue and the leaderboard together. */
const ROWS = 14;

export interface FrameProps {
  network: Invitation["network"];
  tools: JSX.Element;
}

/**
 * The frame of every big screen without a map: how to join on the left, and the queue and the leaderboard on the
 * right.
 */
export function Frame(props: FrameProps & { class: string; children: JSX.Element }) {
  return (
    <div
      class={`frame ${props.class}`}
      classList={{ "with-rolls": hasQueueOrLeaderboard(), "with-network": !!props.network }}
    >
      <Joining network={props.network} />
      {props.children}
      <Show when={hasQueueOrLeaderboard()}>
        <div class="panel side-rolls">
          <Show when={!lobby()?.dropIn}>
            <QueueList />
          </Show>
          <Leaderboard rows={ROWS - Math.max(1, party()?.queue.length ?? 0)} />
        </div>
      </Show>
      <div class="row foot">
        <span class="grow muted">
          <Icon of={ICONS.eye} /> {text().bigLobby.observers(lobby()?.observers ?? 0)}
        </span>
        {props.tools}
      </div>
    </div>
  );
}
