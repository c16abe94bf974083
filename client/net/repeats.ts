// Drops a repeated command. On a slow link a button seems to do nothing, so people press it again.
import type { Intent } from "../../modules/protocol/commands";
import type { ServerMessage } from "../../modules/protocol/messages";

/** Remembers the latest command until the server has answered it. */
export class Repeats {
  private awaited: { text: string; seq: number } | undefined;

  /** Whether this command differs from the one that awaits an answer. If so, it becomes that one. */
  admit(intent: Intent, seq: number): boolean {
    const text = JSON.stringify(intent);
    if (text === this.awaited?.text) return false;
    this.awaited = { text, seq };
    return true;
  }

  receive(message: ServerMessage): void {
    const answers =
      message.t === "view"
        ? message.ack === this.awaited?.seq
        : ["lobby", "party", "welcome", "error"].includes(message.t);
    if (answers) this.awaited = undefined;
  }
}
