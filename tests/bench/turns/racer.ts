import { MODES } from "../../../modules/modes";
import { TUNING } from "../../../modules/tuning";

/** A mode's own bot in a person's seat, so that a match has the length and the pace of a real one. */
export class Racer {
  brain;
  #view;

  constructor(mode, slot) {
    this.brain = MODES[mode].bot({ slot, level: "normal", cooldown: TUNING.cooldownMs, seed: slot });
  }

  /** Takes the messages that the player was sent, and returns the next command if one is due. */
  next(messages, time) {
    const { brain } = this;
    for (const message of messages) {
      if (message.t === "error") brain.refused(message.code, time);
      else if (["view", "scene", "event"].includes(message.t)) brain.hear(message, time);
      if (message.t === "view") this.#view = message;
    }
    // A brain acts on a view, and a person is sent none that has not changed.
    const last = messages.findLast(({ t }) => t === "view" || t === "scene");
    if (last?.t === "scene" && this.#view) brain.hear(this.#view, time);
    return brain.due <= time ? brain.think(time) : undefined;
  }
}
