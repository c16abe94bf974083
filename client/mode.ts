// What a mode can add to the page. Every member is optional, and Classic has none.
import type { Component, JSX } from "solid-js";
import type { ModeName } from "../modules/protocol/commands";
import type { GameEvent, ServerMessage, View } from "../modules/protocol/messages";
import type { ModePart } from "../modules/protocol/modes";
import type { Slot, ThingKind } from "../modules/protocol/things";
import type { Grounds, Look } from "./art/grounds";
import type { Art } from "./art/sprite";
import type { ThingArt, Things } from "./art/things";
import type { Audience } from "./observer/coverage";
import type { Tune } from "./sound";
import type { ModeReducer } from "./state/reduce";
import type { NamedEvent } from "./state/state";
import type { Topic } from "./text/wording";

/** `Scene` is what the mode's `scene` messages hold, and `Part` is the state that its `reduce` keeps. */
export interface Mode<Scene = unknown, Part = unknown> extends PlayerHooks<Scene, Part>, SharedHooks<Scene> {}

type IfAny<Kinds, Members> = [Kinds] extends [never] ? unknown : Members;

/** The descriptor of one mode, which must have art and words for whatever that mode adds to the protocol. */
export type ModeFor<Name extends ModeName, Part = unknown> = Mode<ModePart<"scene", Name>, Part> &
  IfAny<ModePart<"thing", Name>, { things: Record<ModePart<"thing", Name> & string, ThingArt> }> &
  IfAny<ModePart<"ground", Name>, { grounds: Record<ModePart<"ground", Name> & string, Look & { name: unknown }> }> &
  IfAny<ModePart<"event" | "line", Name>, { onMessage: unknown; describe: unknown }>;

/** Used only on a player's own page, so these may read the store. */
interface PlayerHooks<Scene, Part> extends ModeReducer<Part> {
  /** Plays sounds and shows toasts for a message, after the reducer has taken it in. */
  onMessage?(message: ServerMessage, before: { scene?: Scene; part?: Part }): void;
  /** The lobby's "how to play" card, in place of Classic's. */
  Card?: Component;
  /** What the countdown says of the goal and the controls, in place of Classic's. */
  Briefing?: Component;
  /**
   * The running screen, for a mode that is not a race made of single steps. The hooks below are for one that is. `Pause`
   * is the notice to show while the connection is lost.
   */
  Running?: Component<{ view: View; Pause?: Component }>;
  /** The player's status, in the strip under the maze. */
  Hud?: Component;
  /** The player's buttons, beside the pad. The hand is then shown only while it holds a key. */
  Actions?: Component;
  /** The panel that covers the maze now, if any. While it does, keys and swipes do not move the player. */
  panel?(): Component | undefined;
  /** What the player must do now, and a picture of where the view's `guide` leads. Each defaults to Classic's. */
  goal?(): { text?: string; art?: Art };
  /** Paints over each frame of the maze, in art pixels, with the middle of the player's cell at the origin. */
  paint?(pen: CanvasRenderingContext2D, now: number): void;
}

/** Used for observers and replays too, so these must read only their arguments. */
export interface SharedHooks<Scene = unknown> {
  things?: Things;
  grounds?: Grounds;
  /** A player's sprite, if it is not the usual one. Of an opponent, a player knows only the `ground` under them. */
  look?(slot: Slot, frame: number, known: { scene?: Scene; ground?: string }): Art | undefined;
  /** Takes an event over from the page's own commentary. `previous` is the event just before it. */
  describe?(event: NamedEvent, previous?: GameEvent): Description | undefined;
  /** How a player is doing. `scene` is undefined until their first one. */
  standing?(scene: Scene | undefined): Standing;
  /** More rows for a result's table, from how often each kind of event happened to one player. */
  figures?: readonly { title(): string; value(count: (kind: GameEvent["kind"]) => number): string }[];
  /** One player's scene, in a box beside the observers' map. */
  Watch?(props: { slot: Slot; scene: Scene }): JSX.Element;
  /** What one player has, in their card above the observers' map. */
  Badges?(props: { slot: Slot; scene: Scene }): JSX.Element;
  /** For a mode that is no race: the audience's whole view, in place of the arena. Players do not fetch it. */
  audience?(): Promise<{ default: Audience }>;
}

/** What observers are told of an event. An empty description silences it. */
export interface Description {
  /** A function, so that a line on screen follows a change of language. A story's `shout` must give no answer away. */
  words?(): Topic;
  /** Whose name comes before the words. */
  slot?: Slot;
  tune?: Tune;
  /** The event gets a mark on a replay's timeline. */
  milestone?: boolean;
}

export interface Standing {
  /** The player stands still because they have something to do there. */
  busy?: boolean;
  /** What the player must finish to get their key. */
  task?: Task;
}

/** The screen without spoilers shows `progress` and `status`, so they must not depend on where anything is. */
export interface Task {
  /** The thing that marks it on the map until it is done. */
  kind: ThingKind;
  /** The share of the whole race that it is worth. */
  share: number;
  /** From 0 to 1. */
  progress: number;
  status: string;
}
