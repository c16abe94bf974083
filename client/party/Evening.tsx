// The queue and the table for a player in the lobby. Player 1 can start the table afresh.
import { Show } from "solid-js";
import { me, party, seatOf, send } from "../net/store";
import { text as gameText } from "../text/game";
import { text } from "../text/party";
import { createLevel } from "../ui/levels";
import { Button, Dialog, Modal } from "../ui/parts";
import { QueueList, Table } from "./lists";

export function Evening(props: { onClose: () => void }) {
  const [asking, setAsking] = createLevel("clear the table");
  const clear = () => {
    send({ t: "clear_table" });
    setAsking(false);
  };
  return (
    <Show
      when={asking()}
      fallback={
        <Modal class="party panel pop evening" title={text().table.title} onClose={props.onClose}>
          <section class="rolls" tabindex="0" aria-label={text().table.title}>
            <Table own={seatOf(me())?.name} />
            <QueueList />
          </section>
          <div class="row small">
            <Show when={me() === 1 && party()?.table.length}>
              <Button onClick={() => setAsking(true)}>{text().table.clear}</Button>
            </Show>
            <a class="button" href="/history">
              {text().table.history}
            </a>
            <Button onClick={props.onClose}>{gameText().lobby.close}</Button>
          </div>
        </Modal>
      }
    >
      <Dialog title={text().table.sure} onClose={() => setAsking(false)}>
        <p>{text().table.warning}</p>
        <Button class="primary" onClick={() => setAsking(false)}>
          {text().table.no}
        </Button>
        <Button class="danger" onClick={clear}>
          {text().table.yes}
        </Button>
      </Dialog>
    </Show>
  );
}
