// The one place where a mode plugs into the page. Its code loads only when that mode is chosen.
import { createSignal, type Component } from "solid-js";
import type { ModeName } from "../modules/protocol/commands";
import type { Scene } from "../modules/expedition/wire";
import type { GameEvent } from "../modules/protocol/messages";
import type { Slot } from "../modules/protocol/things";
import { GROUNDS } from "./art/grounds";
import type { Art } from "./art/sprite";
import { THINGS } from "./art/things";

export interface ModePlugin {
  /** Added to the art tables on loading, so every renderer knows them. */
  things: typeof THINGS;
  grounds: typeof GROUNDS;
  /** The lobby's picture card, in place of Classic's. */
  Card?: Component;
  /** A player's status, in the strip under the hand. */
  Hud: Component;
  /** A player's actions, beside the pad. */
  Actions: Component;
  /** Laid over the running screen, below its top bar. It renders nothing while the player is in the maze. */
  Panel: Component;
  /** One player's trials, for observers and replays. */
  Watch: Component<{ slot: Slot; scene: Scene }>;
  /** The text of a `story` event. */
  narrate(event: GameEvent): string | undefined;
  /** Whether `Panel` has the keyboard, so that keys and swipes do not move the player. */
  busy(): boolean;
  /** What the player is asked to do now, if it is not Classic's goal. */
  goal?(): string | undefined;
  /** A picture of where the view's `guide` leads. */
  goalArt?(): Art | undefined;
  /** A player's look for observers, if it is not the usual one. */
  rider?(slot: Slot, scene: Scene): Art | undefined;
  /** The look of the player or their opponent, if it is not the usual one. */
  hero?(slot: Slot, frame: number): Art | undefined;
  /** Paints over each frame of the maze, in art pixels, with the middle of the player's cell at the origin. */
  paint?(pen: CanvasRenderingContext2D, now: number): void;
}

const found = import.meta.glob<ModePlugin>("./expedition/Expedition.tsx", { import: "default" });
const [expedition, setExpedition] = createSignal<ModePlugin>();

/** A mode's plug-in, once `loadMode` has fetched it. Classic has none. */
export const pluginOf = (mode?: ModeName) => (mode === "expedition" ? expedition() : undefined);

export async function loadMode(mode: ModeName): Promise<void> {
  if (mode === "classic" || expedition()) return;
  const plugin = await Object.values(found)[0]?.();
  Object.assign(THINGS, plugin?.things);
  Object.assign(GROUNDS, plugin?.grounds);
  setExpedition(plugin);
}
