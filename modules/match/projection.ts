// What each role may know of a match. No other code builds a view, a map or a patch.
import type { ModeName } from "../protocol/commands";
import type { Patch, PlayerSnapshot, View, WholeMap } from "../protocol/messages";
import type { Cell, Pair, SeenThing, Slot, Thing } from "../protocol/things";
import { bearing, within } from "../shared/geometry";
import { PROTOCOL_VERSION } from "../shared/protocol";
import { sightRadius } from "../shared/sight";
import type { Match } from "./match";
import type { News } from "./news";
import type { MatchPlayer } from "./player";

/** The player's square and the declared hints, and nothing else. */
export function playerView(match: Match, slot: Slot): View {
  const { players, loose, mode } = match;
  const player = slot === 1 ? players[0] : players[1];
  const opponent = slot === 1 ? players[1] : players[0];
  const radius = sightRadius(player.vision);
  const { walls, ground, things } = match.maze.sight(player.x, player.y, radius);
  // An indexed loop, because this runs on every move and an iterator costs XS several calls for each item.
  for (let index = 0, thing; (thing = loose[index]); index++) {
    if (within(player, radius, thing)) things.push(seenFrom(player, thing));
  }
  if (within(player, radius, opponent)) {
    things.push({ kind: "opponent", dx: opponent.x - player.x, dy: opponent.y - player.y });
  }

  const view: View = {
    t: "view",
    ack: player.ack,
    radius,
    walls,
    ground,
    things,
    carrying: player.hand,
    vision: player.vision,
    hint: player.onCompass ? (bearing(player, player.exit) ?? null) : null,
  };
  if (player.hand !== slot) view.region = player.standRegion;
  const goal = mode.goal(slot) ?? guidedGoal(player);
  const guide = goal && bearing(player, goal);
  if (guide) view.guide = guide;
  const cooldown = mode.cooldown(slot, match.cooldown);
  if (cooldown !== match.cooldown) view.cooldown = cooldown;
  return view;
}

/** A guide leads to the stand and not to the key, whose place would tell where the opponent has been. */
function guidedGoal(player: MatchPlayer): Cell | undefined {
  if (player.hand === player.slot) return player.guide.toExit ? player.exit : undefined;
  return player.guide.toStand ? player.stand : undefined;
}

function seenFrom(centre: Cell, { kind, x, y, ...traits }: Thing): SeenThing {
  return { kind, dx: x - centre.x, dy: y - centre.y, ...traits };
}

/** To be read at once. Each long part is made only when it is read, and the recorder never reads the walls. */
export function wholeMap(match: Match, mode: ModeName, elapsed: number): WholeMap {
  const { maze } = match;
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
      const things = maze.fixtures();
      for (const thing of match.loose) things.push(thing);
      return things;
    },
    players: players(match),
    elapsed,
  };
}

/** The same map as the JSON of a message, at a sixth of the cost on the board. */
export function wholeMapText(match: Match, mode: ModeName, elapsed: number): string {
  const { maze, loose } = match;
  const start = JSON.stringify({ v: PROTOCOL_VERSION, t: "map", mode, width: maze.width, height: maze.height });
  const things = loose.map((thing) => `,${JSON.stringify(thing)}`).join("");
  const end = JSON.stringify({ players: players(match), elapsed });
  return maze.mapText(`${start.slice(0, -1)},`, `${things}],${end.slice(1)}`);
}

export function patch(match: Match, news: News | undefined): Patch {
  const update: Patch = { t: "patch", players: players(match) };
  if (news?.added.length) update.added = news.added;
  if (news?.removed.length) update.removed = news.removed;
  return update;
}

function players({ players }: Match): Pair<PlayerSnapshot> {
  return [player(players[0]), player(players[1])];
}

function player({ x, y, hand, vision }: MatchPlayer): PlayerSnapshot {
  return { x, y, carrying: hand, vision };
}
