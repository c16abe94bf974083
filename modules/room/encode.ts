import { LIMITS } from "../limits";
import type { AllOf } from "../protocol/fields";
import type { Patch, PlayerSnapshot, ServerMessage, View } from "../protocol/messages";
import type { SeenThing } from "../protocol/things";
import { frozen } from "../shared/frozen";
import { PROTOCOL_VERSION } from "../shared/protocol";
import { SIGHT } from "../shared/sight";

type WrittenPatch = AllOf<Patch, "t" | "players" | "added" | "removed">;
type WrittenThing = AllOf<SeenThing, "kind" | "dx" | "dy" | "owner" | "dir" | "variant">;
type WrittenView = AllOf<
  View,
  | "t"
  | "ack"
  | "radius"
  | "walls"
  | "ground"
  | "things"
  | "carrying"
  | "vision"
  | "hint"
  | "region"
  | "guide"
  | "cooldown"
>;

function table(length: number, text: (index: number) => string): readonly string[] {
  return frozen(Array.from({ length }, (_, index) => text(index)));
}

const xText = (x: number): string => `{"x":${x},"y":`;
const stateText = (carrying: number | null, vision: number): string => `,"carrying":${carrying},"vision":${vision}}`;

// Each join, and each number turned into text, costs XS about 1,000 instructions. These pieces are made when the
// firmware is built, and lie in flash.
const X_TEXTS = table(LIMITS.largestMap.width, xText);
const NUMERALS = table(LIMITS.largestMap.height, String);
const STATE_TEXTS = table(3 * (SIGHT.visionMoves + 1), (index) => stateText(index % 3 || null, Math.floor(index / 3)));
const radiusText = (radius: number): string => `,"radius":${radius},"walls":"`;
const RADIUS_TEXTS = table(8, radiusText);
const REACH = SIGHT.radius;
const SIDE = 2 * REACH + 1;
const placeText = (dx: number, dy: number): string => `{"dx":${dx},"dy":${dy},"kind":"`;
const PLACE_TEXTS = table(SIDE * SIDE, (index) => placeText((index % SIDE) - REACH, Math.floor(index / SIDE) - REACH));
const variantText = (variant: number): string => `","variant":${variant}}`;
const VARIANT_TEXTS = table(16, variantText);

/**
 * A message as JSON. The two that every step sends are written out by hand, in half the time that `JSON.stringify`
 * takes on XS; they hold no text of a user's, so there is nothing to escape.
 */
export function encode(message: ServerMessage): string {
  if (message.t === "view") return viewText(message);
  if (message.t === "patch" && message.players) {
    const { players, added, removed }: WrittenPatch = message;
    let end = "]}";
    if (added || removed) end = "]" + listText(',"added":', added) + listText(',"removed":', removed) + "}";
    return '{"v":1,"t":"patch","players":[' + (playerText(players[0]) + "," + playerText(players[1]) + end);
  }
  return JSON.stringify({ v: PROTOCOL_VERSION, ...message });
}

function listText(name: string, list: readonly object[] | undefined): string {
  return list ? name + JSON.stringify(list) : "";
}

function playerText({ x, y, carrying, vision }: AllOf<PlayerSnapshot, "x" | "y" | "carrying" | "vision">): string {
  const state = STATE_TEXTS[3 * vision + (carrying ?? 0)] ?? stateText(carrying, vision);
  return (X_TEXTS[x] ?? xText(x)) + (NUMERALS[y] ?? y) + state;
}

/** Short pieces are joined first, because every join copies both its sides. */
function viewText(view: WrittenView): string {
  const { ack, radius, walls, ground, things, carrying, vision, hint, region, guide, cooldown } = view;
  let hints = hint ? '],"hint":"' + hint + '"' : '],"hint":null';
  if (region) hints += ',"region":"' + region + '"';
  if (guide) hints += ',"guide":"' + guide + '"';
  if (cooldown !== undefined) hints += ',"cooldown":' + cooldown;
  let seen = '","things":[';
  for (let index = 0, thing; (thing = things[index]); index++)
    seen += index ? "," + thingText(thing) : thingText(thing);
  const start = '{"v":1,"t":"view","ack":' + ack + (RADIUS_TEXTS[radius] ?? radiusText(radius));
  const end = hints + (STATE_TEXTS[3 * vision + (carrying ?? 0)] ?? stateText(carrying, vision));
  return start + walls + ('","ground":"' + ground + seen + end);
}

function thingText(thing: WrittenThing): string {
  const { kind, dx, dy, variant } = thing;
  // Keys, stands and exits are seldom in sight.
  if (thing.owner || thing.dir) return JSON.stringify(thing);
  const place = (dx >= -REACH && dx <= REACH && PLACE_TEXTS[(dy + REACH) * SIDE + dx + REACH]) || placeText(dx, dy);
  return place + kind + (variant === undefined ? '"}' : (VARIANT_TEXTS[variant] ?? variantText(variant)));
}
