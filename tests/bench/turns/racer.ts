import { MODES } from "../../../modules/modes";
import { TUNING } from "../../../modules/tuning";

/** A mode's own bot in a person's seat, so that a match has the length and the pace of a real one. */
export class Racer {
  brain;

  constructor(mode, slot) {
    this.brain = MODES[mode].bot({ slot, level: "normal", cooldown: TUNING.cooldownMs, seed: slot });
  }

  /** Takes the messages that the player was sent, and returns the next command if one is due. */
  next(messages, time) {
    const { brain } = this;
    for (const message of messages) {
      if (message.t === "error") brain.refused(message.code, time);
      else if (["view", "scene", "event"].includes(message.t)) brain.hear(message, time);
    }
    return brain.due <= time ? brain.think(time) : undefined;
  }
}
