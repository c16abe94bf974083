import { frozen } from "../../shared/frozen";
import type { Sleeper } from "../scheduler";
import type { Traveller } from "../traveller";
import { EXPEDITION } from "../tuning";
import type { Action, Line, SeaScene } from "../wire";

const ATTENTIONS = frozen(["look_dolphin", "pet", "talk", "kiss", "offer_dolphin"] as const);

/** Comes to the whistle, gives one ride, and rests. */
export class Dolphin implements Sleeper<"bored" | "rested"> {
  /** Undefined while it is away and ready to come. */
  state: SeaScene["dolphin"];
  readonly #traveller: Traveller;

  constructor(traveller: Traveller) {
    this.#traveller = traveller;
  }

  get ridden(): boolean {
    return this.state === "ridden";
  }

  get present(): boolean {
    return this.state === "near" || this.state === "ridden";
  }

  offers(): Action[] {
    if (this.present) return [this.ridden ? "dismount" : "mount", ...ATTENTIONS];
    return this.#traveller.has("whistle") ? ["whistle"] : [];
  }

  call(): Line {
    if (!this.#traveller.has("whistle")) return "dolphin.no_whistle";
    if (this.state) return this.present ? "dolphin.here" : "dolphin.resting";
    this.state = "near";
    this.#traveller.clock.after(EXPEDITION.dolphinWaitMs, this, "bored");
    return "dolphin.comes";
  }

  mount(): Line {
    if (this.state !== "near") return this.ridden ? "dolphin.mount_twice" : "dolphin.mount_nothing";
    this.state = "ridden";
    this.#traveller.clock.cancel(this);
    return "dolphin.mount";
  }

  dismount(): Line {
    if (!this.ridden) return "dolphin.not_riding";
    this.state = "resting";
    this.#traveller.clock.after(EXPEDITION.dolphinRestMs, this, "rested");
    return "dolphin.ride_over";
  }

  /** A dolphin that gave no ride needs no rest. */
  dismiss(): void {
    if (this.state !== "near") return;
    this.state = undefined;
    this.#traveller.clock.cancel(this);
    this.#traveller.say("dolphin.leaves");
  }

  ring(cue: "bored" | "rested"): void {
    if (cue === "bored") this.dismiss();
    else this.state = undefined;
  }
}
