// Stands in for the name's form while the room is full, and asks again whenever a place may be free.
import { createEffect, on, onCleanup } from "solid-js";
import { askToPlay } from "../net/seat";
import { connection, lobby, onMessage, party, select } from "../net/store";
import { hasVacancy } from "../state/vacancy";
import { text } from "../text/feedback";
import { blockPresses } from "../ui/guard";
import { Button } from "../ui/parts";

const vacancy = select(hasVacancy);

export function FullRoom(props: { name: string; onStop: () => void }) {
  createEffect(
    on([connection, lobby, party], ([status]) => {
      if (status === "online" && party() && vacancy()) askToPlay(props.name);
    }),
  );
  // Waiting longer would not mend the name.
  onMessage((message) => message.t === "error" && message.code.startsWith("name_") && props.onStop());
  blockPresses();
  onCleanup(blockPresses);
  return (
    <form class="column centre">
      <div class="column" role="alert">
        <h1>{text().fullRoom.title}</h1>
        <p class="small">{text().fullRoom.promise}</p>
      </div>
      <Button onClick={props.onStop}>{text().fullRoom.stop}</Button>
    </form>
  );
}
