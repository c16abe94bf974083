// The queue and the leaderboard for a player in the lobby. Player 1 can clear the leaderboard.
import { Show } from "solid-js";
import { me, party, seatOf, send } from "../net/store";
import { text as gameText } from "../text/game";
import { text } from "../text/party";
import { createLevel } from "../ui/levels";
import { Button, Confirm, Modal } from "../ui/parts";
import { Leaderboard, QueueList } from "./lists";

export function LeaderboardDialog(props: { onClose: () => void }) {
  const [asking, setAsking] = createLevel("clear the table");
  const clear = () => {
    send({ t: "clear_table" });
    setAsking(false);
  };
  return (
    <Show
      when={asking()}
      fallback={
        <Modal class="party panel pop leaderboard-dialog" title={text().leaderboard.title} onClose={props.onClose}>
          <section class="rolls" tabindex="0" aria-label={text().leaderboard.title}>
            <Leaderboard own={seatOf(me())?.name} />
            <QueueList />
          </section>
          <div class="row small">
            <Show when={me() === 1 && party()?.table.length}>
              <Button onClick={() => setAsking(true)}>{text().leaderboard.clear}</Button>
            </Show>
            <a class="button" href="/history">
              {text().leaderboard.history}
            </a>
            <Button onClick={props.onClose}>{gameText().lobby.close}</Button>
          </div>
        </Modal>
      }
    >
      <Confirm words={text().leaderboard} onNo={() => setAsking(false)} onYes={clear} />
    </Show>
  );
}
