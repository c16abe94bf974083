// Getting people back to where they were. A reload needs none of this: the tab's own token does it.
import { recall, remember } from "../storage";
import { say } from "../ui/toast";
import { connect, onMessage, role, seatOf, send, slot } from "./store";

export function keepSeat(): void {
  let last = { token: "", role: role() };
  let arriving = true;

  onMessage((message) => {
    if (message.t === "welcome") {
      const forgotten = message.role === "guest" && message.token !== last.token;
      // Nobody stands by the big screen to click it after the board has restarted.
      if (forgotten && last.role === "observer") send({ t: "join", role: "observer" });
      if (forgotten && last.role === "player")
        say({ text: "Ваше место освободилось", aside: "Связи не было слишком долго." });
      last = message;
    }
    if (message.t !== "lobby") return;

    const own = slot();
    if (own) {
      remember("seat", last.token);
      remember("name", seatOf(own)?.name ?? "");
    }
    // A player who closed the tab and scanned the code again finds their seat empty, and takes it.
    const abandoned = message.players.some((seat) => seat && !seat.connected && seat.name === recall("name"));
    if (arriving && abandoned && role() === "guest") connect(recall("seat"));
    arriving = false;
  });
}
