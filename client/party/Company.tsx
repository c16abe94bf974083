// The lobby's row about playing with more than two.
import { Show, type JSX } from "solid-js";
import type { ModeName } from "../../modules/protocol/commands";
import type { Lobby } from "../../modules/protocol/messages";
import { send } from "../net/store";
import { botsToAdd } from "../state/vacancy";
import { text as gameText } from "../text/game";
import { text } from "../text/party";
import { Button } from "../ui/parts";
import "./styles";

const FOR_EVERYBODY: ModeName = "hunt";

/** Offers Player 1 the mode that seats the whole queue. */
function PlayTogether() {
  return (
    <Button class="party together" onClick={() => send({ t: "configure", mode: FOR_EVERYBODY })}>
      {text().together(gameText().modes[FOR_EVERYBODY])}
    </Button>
  );
}

/** In a drop-in mode it says who else will play. */
export function Company(props: { room: Lobby; invite: JSX.Element }) {
  const hasRoom = () => !props.room.players.every(Boolean);
  const note = () => {
    const { fill } = props.room;
    if (fill && botsToAdd(props.room) > 0) return text().crowd.bots(fill.players, gameText().bots[fill.bot]);
    return hasRoom() ? text().crowd.open : text().crowd.full;
  };
  return (
    <Show when={props.room.dropIn} fallback={<PlayTogether />}>
      <p class="grow muted">{note()}</p>
      <Show when={hasRoom()}>{props.invite}</Show>
    </Show>
  );
}
