// What each role may know of a match. No other code builds a view, a map or a patch.
//
// Every step sends a view and a patch, so they are written straight as JSON: on the board, building objects for
// `JSON.stringify` costs several times as much. They hold only numbers and our own words, so nothing needs escaping.
import { concat } from "../bytes/engine";
import { MESSAGE_START } from "../encode";
import type { ModeName } from "../protocol/commands";
import type { PlayerSnapshot, WholeMap } from "../protocol/messages";
import type { Cell, Slot, Thing } from "../protocol/things";
import { bearing, within } from "../shared/geometry";
import { sightRadius } from "../shared/sight";
import type { Match } from "./match";
import type { News } from "./news";
import type { Walker } from "./walker";

const VIEW_START = `${MESSAGE_START}"view","ack":`;
const PATCH_START = `${MESSAGE_START}"patch","players":[`;

/** A `View`: the player's square and the declared hints, and nothing else. */
export function viewText(match: Match, viewer: Walker): string {
  const { things, walkers, rules } = match;
  const { x, y, vision, hint, region, cooldown } = viewer;
  const radius = sightRadius(vision, viewer.radius);

  // Indexed loops, here and wherever every move passes: `for…of` costs XS three calls for each item.
  let seen = "";
  for (let index = 0, thing; (thing = things[index]); index++) {
    if (within(viewer, radius, thing)) seen += seenText(viewer, thing);
  }
  for (let index = 0, other; (other = walkers[index]); index++) {
    // Ten players make ninety pairs at every tick, which is too many to call `within` for.
    const dx = other.x - x;
    if (dx > radius || -dx > radius) continue;
    const dy = other.y - y;
    if (dy > radius || -dy > radius || other === viewer || other.absent) continue;
    const owner = walkers[2] ? concat(',"owner":', other.slot) : "";
    seen = concat(seen, ',{"kind":"opponent","dx":', dx, ',"dy":', dy, owner, appearanceText(other), "}");
  }

  const target = rules.guideTarget?.(viewer);
  const guide = target && bearing(viewer, target);
  let hints = hint ? concat(',"hint":"', hint, '"') : ',"hint":null';
  if (region) hints = concat(hints, ',"region":"', region, '"');
  if (guide) hints = concat(hints, ',"guide":"', guide, '"');
  if (cooldown !== match.cooldown) hints = concat(hints, ',"cooldown":', cooldown);
  const status = rules.statusText?.(viewer) ?? "";

  const start = concat(VIEW_START, viewer.ack, ",");
  const end = concat(',"carrying":', viewer.carrying, ',"vision":', vision, hints, status && ',"status":', status, "}");
  return match.maze.squareText(x, y, radius, start, seen, end);
}

/** A comma and a `SeenThing`. */
function seenText(viewer: Cell, { kind, x, y, ...traits }: Thing): string {
  return "," + JSON.stringify({ kind, dx: x - viewer.x, dy: y - viewer.y, ...traits });
}

/** Any `Appearance`, after a comma. */
function appearanceText({ form, load = 0 }: PlayerSnapshot): string {
  return form ? concat(',"form":"', form, '","load":', load) : "";
}

/** A `PlayerSnapshot`. */
export function walkerText(walker: PlayerSnapshot): string {
  const { x, y, carrying, vision, points } = walker;
  let end = walker.absent ? ',"absent":true}' : "}";
  if (points !== undefined) end = concat(',"points":', points, end);
  return concat('{"x":', x, ',"y":', y, ',"carrying":', carrying, ',"vision":', vision, appearanceText(walker), end);
}

/** A `Patch` with its `KnownThefts`, given each walker's `walkerText`. */
export function patchText(walkerTexts: readonly string[], news?: News): string {
  const end = news
    ? concat(
        "]",
        listText("added", news.added),
        listText("removed", news.removed),
        news.robbed ? robbedText(news.robbed) : "",
        "}",
      )
    : "]}";
  return concat(PATCH_START, walkerTexts.join(), end);
}

function robbedText(robbed: readonly Slot[]): string {
  return `,"robbed":[${robbed.join()}]`;
}

function listText(name: string, things: readonly Thing[]): string {
  return things.length > 0 ? `,"${name}":${JSON.stringify(things)}` : "";
}

/** A `WholeMap` with its `KnownThefts`. */
export function mapText({ maze, things, walkers, time, robbed }: Match, mode: ModeName): string {
  const start = `${MESSAGE_START}"map","mode":"${mode}","width":${maze.width},"height":${maze.height},`;
  const added = things.map((thing) => `,${JSON.stringify(thing)}`).join("");
  const thefts = robbed.length > 0 ? robbedText(robbed) : "";
  return maze.mapText(start, `${added}],"players":[${walkers.map(walkerText).join()}],"elapsed":${time}${thefts}}`);
}

/** The same map for the recorder, to be read at once. Each long part is made only when it is read, to save RAM. */
export function wholeMap(match: Match, mode: ModeName): WholeMap {
  const { maze, things, time } = match;
  return {
    t: "map",
    mode,
    width: maze.width,
    height: maze.height,
    get walls() {
      return maze.packedWalls();
    },
    get areas() {
      return maze.areas();
    },
    get things() {
      const all = maze.fixtures();
      all.push(...things);
      return all;
    },
    players: playerSnapshots(match),
    elapsed: time,
  };
}

export function playerSnapshots({ walkers }: Match): PlayerSnapshot[] {
  return walkers.map(({ x, y, carrying, vision, form, load, points, absent }) => ({
    x,
    y,
    carrying,
    vision,
    form,
    load,
    points,
    absent,
  }));
}
