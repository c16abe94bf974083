import { Explorer } from "../bot/explorer";
import type { BotSetup, Brain } from "../match/brain";
import type { Play } from "../protocol/commands";
import type { ErrorCode, GameEvent, SceneUpdate, View } from "../protocol/messages";
import type { Slot } from "../protocol/things";
import { BEARINGS } from "../shared/geometry";
import { rival } from "../shared/race";
import { ofSlot } from "../shared/slots";
import { DUEL } from "./tuning";
import type { Scene, Use } from "./wire";

/** The bot in Duel. Classic's explorer walks; this tells it where, and spends the sparks. */
export class DuelBot implements Brain {
  readonly #walker: Explorer;
  readonly #slot: Slot;
  #scene: Scene | undefined;
  /** What it means to do with its spark, and when it will have reached the button. */
  #use: Use | undefined;
  #useAt = Infinity;

  constructor(setup: BotSetup) {
    this.#slot = setup.slot;
    this.#walker = new Explorer(setup, undefined, ({ kind }) => kind === "spark" && this.hasRoom());
  }

  get due(): number {
    return Math.min(this.#walker.due, this.#useAt);
  }

  hear(message: View | GameEvent | SceneUpdate, time: number): void {
    if (message.t !== "scene") return this.#walker.hear(message.t === "view" ? this.steered(message) : message, time);
    this.#scene = message.scene as Scene;
    const use = this.choose(this.#scene);
    if (use !== this.#use) this.#useAt = use ? time + DUEL.botReactionMs : Infinity;
    this.#use = use;
  }

  refused(code: ErrorCode, time: number): void {
    this.#walker.refused(code, time);
  }

  think(time: number): Play | undefined {
    const action = this.#use;
    if (!action || time < this.#useAt) return this.#walker.think(time);
    this.#use = undefined;
    this.#useAt = Infinity;
    this.#walker.standAside();
    return { t: "act", action };
  }

  private hasRoom(): boolean {
    return !this.#scene?.spark && this.#scene?.crown !== this.#slot;
  }

  /** It flies to catch up or to fetch a lost key. With its key in hand, it saves the spark for the rival's door. */
  private choose({ offers, crown, near, keys, lead }: Scene): Use | undefined {
    const other = rival(this.#slot);
    if (offers.includes("gust") && ofSlot(near, other)) return "gust";
    const behind = crown === other && !ofSlot(keys, this.#slot);
    return offers.includes("rocket") && (behind || lead) ? "rocket" : undefined;
  }

  /** Led to its key, it has no reason to wait by the stand. With a stolen key, it runs from the footsteps. */
  private steered(view: View): View {
    const scene = this.#scene;
    if (scene?.lead) return { ...view, things: view.things.filter(({ kind }) => kind !== "stand") };
    if (!scene?.heard || view.carrying !== rival(this.#slot)) return view;
    return { ...view, guide: BEARINGS[(BEARINGS.indexOf(scene.heard) + 4) % 8] };
  }
}
