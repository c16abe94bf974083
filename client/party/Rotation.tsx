// After a result with somebody waiting: who comes on, and when.
import { Show } from "solid-js";
import { lobby, me, party, seatOf } from "../net/store";
import { nextPlayers } from "../state/state";
import { text } from "../text/party";
import { Button, nameList } from "../ui/parts";
import { secondsToDeadline } from "./timers";

export function NextPlayers() {
  const seconds = secondsToDeadline();
  const timer = <span role="timer">{seconds()}</span>;
  const names = () => nextPlayers(lobby(), party());
  return <>{names().length > 0 ? text().rotation.coming(nameList(names()), timer) : text().rotation.again(timer)}</>;
}

/** A player's footer on the result, in place of the rematch. */
export function Rotation(props: { onward: () => void }) {
  return (
    <>
      <p class="small centre">
        <Show when={seatOf(me())?.going} fallback={<b class="good">{text().rotation.stay}</b>}>
          <b>{text().rotation.go}</b>
        </Show>{" "}
        <NextPlayers />
      </p>
      <Button class="primary" onClick={props.onward}>
        {text().rotation.onward}
      </Button>
    </>
  );
}
