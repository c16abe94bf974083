// Getting people back to where they were. A reload needs none of this: the tab's own token does it.
import { recall, remember } from "../storage";
import { text } from "../text/game";
import { say } from "../ui/toast";
import { connect, onMessage, send } from "./store";

export function keepSeat(): void {
  onMessage((message, before, { session }) => {
    const arriving = !before.lobby;
    if (message.t === "welcome" && !arriving && session.role === "guest" && session.token !== before.session.token) {
      // Nobody stands by the big screen to click it after the board has restarted.
      if (before.session.role === "observer") send({ t: "join", role: "observer" });
      if (before.session.role === "player") say(text().connection.seatFreed);
    }
    if (message.t !== "lobby") return;

    if (session.slot) {
      remember("seat", session.token ?? "");
      remember("name", message.players[session.slot - 1]?.name ?? "");
    }
    // A player who closed the tab and scanned the code again finds their seat empty, and takes it.
    const abandoned = message.players.some((seat) => seat && !seat.connected && seat.name === recall("name"));
    if (arriving && abandoned && session.role === "guest") connect(recall("seat"));
  });
}
