// How long a player, or somebody in the queue, has to get the connection back.
import { Show } from "solid-js";
import { liveNow, select } from "../net/store";
import { stakeOf, type Stake } from "../state/time-left";
import { text } from "../text/feedback";
import { secondsLeft } from "../ui/parts";

const stake = select(stakeOf);

function Timer(props: { stake: Stake }) {
  const seconds = secondsLeft(() => props.stake.until - liveNow());
  const words = () => text().offline[props.stake.what];
  return <p role="timer">{seconds() ? words().left(seconds()) : words().over}</p>;
}

export function TimeLeft() {
  return <Show when={stake()}>{(known) => <Timer stake={known()} />}</Show>;
}
