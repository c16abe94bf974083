// All that the page asks of a mode. Every member is optional: Classic is the mode that adds nothing.
import type { Component, JSX } from "solid-js";
import type { ModeName } from "../modules/protocol/commands";
import type { GameEvent, ServerMessage } from "../modules/protocol/messages";
import type { ModePart } from "../modules/protocol/modes";
import type { Slot, ThingKind } from "../modules/protocol/things";
import type { Grounds, Look } from "./art/grounds";
import type { Art } from "./art/sprite";
import type { ThingArt, Things } from "./art/things";
import type { Tune, TUNES } from "./sound";
import type { ModeReducer } from "./state/reduce";
import type { Topic } from "./text/wording";

/** `Scene` is what the mode's `scene` messages hold, and `Part` what its `reduce` keeps. */
export interface Mode<Scene = unknown, Part = unknown> extends PlayerSide<Part>, ObserverSide<Scene> {
  things?: Things;
  grounds?: Grounds;
  groundName?(ground: string): string | undefined;
}

type IfAny<Kinds, Members> = [Kinds] extends [never] ? unknown : Members;

/** The descriptor of one mode, which must have art and words for whatever that mode adds to the protocol. */
export type ModeFor<Name extends ModeName, Part = unknown> = Mode<ModePart<"scene", Name>, Part> &
  IfAny<ModePart<"thing", Name>, { things: Record<ModePart<"thing", Name> & string, ThingArt> }> &
  IfAny<ModePart<"ground", Name>, { grounds: Record<ModePart<"ground", Name> & string, Look>; groundName: unknown }> &
  IfAny<ModePart<"event", Name>, { hear: unknown; comment: unknown }> &
  IfAny<ModePart<"line", Name>, { narrate: unknown }>;

interface PlayerSide<Part> extends ModeReducer<Part> {
  /** Sounds and toasts for a message that `reduce` has just taken in. */
  hear?(message: ServerMessage, before: Part | undefined): void;
  /** The lobby's picture card, in place of Classic's. */
  Card?: Component;
  /** A player's status, in the strip under the hand. */
  Hud?: Component;
  /** A player's actions, beside the pad. The hand then shows only while it holds a key. */
  Actions?: Component;
  /** Laid over the running screen, below its top bar. It renders nothing while the player is in the maze. */
  Panel?: Component;
  /** Whether `Panel` has the keyboard, so that keys and swipes do not move the player. */
  busy?(): boolean;
  /** What the player is asked to do now, if it is not Classic's goal. */
  goal?(): string | undefined;
  /** A picture of where the view's `guide` leads. */
  goalArt?(): Art | undefined;
  /** The look of the player or their opponent, if it is not the usual one. */
  hero?(slot: Slot, frame: number): Art | undefined;
  /** Paints over each frame of the maze, in art pixels, with the middle of the player's cell at the origin. */
  paint?(pen: CanvasRenderingContext2D, now: number): void;
}

/** These read nothing but their arguments, so they serve replays too. */
export interface ObserverSide<Scene = unknown> {
  /** One player's scene, in a box of its own beside the map. */
  Watch?(props: { slot: Slot; scene: Scene }): JSX.Element;
  /** What one player has, in their card above the map. */
  Badges?(props: { slot: Slot; scene: Scene }): JSX.Element;
  /** A player's look on the map, if it is not the usual one. */
  rider?(slot: Slot, scene: Scene): Art | undefined;
  /** Whether a player who stands still has something to do there. */
  occupied?(scene: Scene): boolean;
  /** The ticker's line for a `story` event. */
  narrate?(event: GameEvent): string | undefined;
  /** For a turn of the story that the whole room should look up for. */
  headline?(event: GameEvent): { shout: string; tune: keyof typeof TUNES } | undefined;
  /** The commentator's words for an event of the mode's own kind, and whose name they follow. */
  comment?(event: GameEvent): { slot?: Slot; tune: Tune; topic: () => Topic } | undefined;
  /** Whether a usual line, a player's or the commentator's, goes unsaid because the mode tells it in its own way. */
  retells?(topic: string, justBefore: GameEvent | undefined): boolean;
  /** Whether an event of the mode's gets a mark on a replay's timeline. */
  isMilestone?(event: GameEvent): boolean;
  /** One more row of a result's figures: how often each of these happened to a player. */
  figure?: { title(): string; counts: readonly GameEvent["kind"][] };
  /** For a mode whose keys begin locked away. */
  lock?: {
    /** The thing that stands on the map in place of its owner's key. */
    kind: ThingKind;
    /** The share of the race that opening it is worth. */
    share: number;
    /** How far the opening has come, from 0 to 1 and in words. */
    progress(scene: Scene | undefined): number;
    status(scene: Scene | undefined): string;
  };
}
