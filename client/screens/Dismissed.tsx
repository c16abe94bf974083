import type { Session } from "../state/state";
import { text } from "../text/feedback";
import { text as gameText } from "../text/game";

/** Tells a guest why they have lost their seat or their place in the queue. */
export function Dismissed(props: { cause: NonNullable<Session["dismissal"]> }) {
  return (
    <p class="small bad" role="alert">
      {gameText().connection.seatFreed}. {text().dismissal[props.cause]}
    </p>
  );
}
