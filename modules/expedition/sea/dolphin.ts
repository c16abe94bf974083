import { COSTS } from "../../shared/expedition";
import type { TimerListener } from "../scheduler";
import type { ExpeditionPlayer } from "../player";
import { EXPEDITION } from "../tuning";
import type { Action, Line, SeaScene } from "../wire";

/** Comes to the whistle, gives one ride, and rests. */
export class Dolphin implements TimerListener<"bored" | "rested"> {
  /** Undefined while it is away and ready to come. */
  state: SeaScene["dolphin"];
  readonly #player: ExpeditionPlayer;

  constructor(player: ExpeditionPlayer) {
    this.#player = player;
  }

  get ridden(): boolean {
    return this.state === "ridden";
  }

  get present(): boolean {
    return this.state === "near" || this.state === "ridden";
  }

  /** `wet`: the player is in the water or at its edge. */
  offers(wet: boolean): Action[] {
    if (this.present)
      return [this.ridden ? "dismount" : "mount", "look_dolphin", "pet", "talk", "kiss", "offer_dolphin"];
    return wet && this.#player.has("whistle") ? ["whistle"] : [];
  }

  ifPresent(line: Line): Line {
    return this.present ? line : "dolphin.absent";
  }

  call(wet: boolean): Line {
    if (!this.#player.has("whistle")) return "dolphin.no_whistle";
    if (this.state) return this.present ? "dolphin.here" : "dolphin.resting";
    if (!wet) return "dolphin.too_dry";
    this.state = "near";
    this.#player.clock.after(EXPEDITION.dolphinWaitMs, this, "bored");
    return "dolphin.comes";
  }

  mount(): Line {
    if (this.state !== "near") return this.ridden ? "dolphin.mount_twice" : "dolphin.mount_nothing";
    this.state = "ridden";
    this.#player.clock.cancel(this);
    return "dolphin.mount";
  }

  dismount(): Line {
    if (!this.ridden) return "dolphin.not_riding";
    this.state = "resting";
    this.#player.clock.after(COSTS.dolphinRestMs, this, "rested");
    return "dolphin.ride_over";
  }

  /** Sends a waiting dolphin away. It has given no ride, so it can be called again at once. */
  dismiss(): void {
    if (this.state !== "near") return;
    this.state = undefined;
    this.#player.clock.cancel(this);
    this.#player.say("dolphin.leaves");
  }

  onTimer(name: "bored" | "rested"): void {
    if (name === "bored") this.dismiss();
    else this.state = undefined;
  }
}
