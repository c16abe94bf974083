// Plays an evening on the real room and the page's real reducer. The same script can be played at another place and with
// other secret deeds, and then differs only in what the players must not learn by looking round the room.
import fc from "fast-check";
import { MODES } from "../../../modules/modes";
import { TUNING } from "../../../modules/tuning";
import { drawnMaze } from "../match/rig";
import { openTab } from "../page/tab";
import { bareModes, rig } from "./rig";

const NAMES = ["Аня", "Боря", "Вера", "Гоша"];
/** Long enough for the rate limit to allow the longest errand. */
const ERRAND_MS = 1500;
const PLAY = "key key drop caught caught caught meet exit resign sneak sneak sneak sneak sneak";
const COMINGS = "start wait doze leave leave join join reload reload";

/** A list of `[deed, who]`. `more` names deeds of the caller's own. */
export const scripts = (more = "") =>
  fc.array(fc.tuple(fc.constantFrom(...`${PLAY} ${COMINGS} ${more}`.trim().split(" ")), fc.nat(NAMES.length - 1)), {
    minLength: 25,
    maxLength: 35,
  });

/** Where things lie, and what each thief does when nobody looks. No start is within sight of its stand. */
export const worlds = fc.record({
  toKey: fc.integer({ min: 5, max: 7 }),
  toDoor: fc.integer({ min: 1, max: 4 }),
  middle: fc.nat(3),
  row: fc.integer({ min: 2, max: 5 }),
  seed: fc.nat(),
  secrets: fc.array(fc.constantFrom("steal", "steal", "hide", "putBack", "nothing"), { minLength: 7, maxLength: 9 }),
});

function mazeOf({ toKey, toDoor, middle, row }) {
  const floor = (length) => ".".repeat(length);
  const line = `A${floor(toDoor - 1)}a${floor(toKey - 1)}1${floor(middle)}2${floor(toKey - 1)}b${floor(toDoor - 1)}B`;
  return drawnMaze(...Array.from({ length: 8 }, (_, y) => (y === row ? line : floor(line.length))));
}

/** What a player can do in a match. Each errand begins and ends at their start, and keeps to a row of their own. */
function errandsOf(match, slot, tab) {
  const [walker, rival] = [match.walkers[slot - 1], 3 - slot];
  const side = slot === 1 ? 1 : -1;
  const home = match.maze.starts[slot - 1];
  const lying = (owner) => match.things.find((it) => it.kind === "key" && it.owner === owner);
  const move = (dir) => tab.command({ t: "move", dir });
  const line = (by, less, more) => [...(by < 0 ? less : more).repeat(Math.abs(by))].forEach(move);
  function go({ x, y }) {
    line(home.y + side - walker.y, "n", "s");
    line(x - walker.x, "w", "e");
    line(y - walker.y, "n", "s");
  }
  const dropAt = (cell) => {
    go(cell);
    tab.command({ t: "drop" });
  };
  const steal = () => walker.carrying === null && lying(rival) && go(lying(rival));
  const errands = {
    walker,
    /** Where the player believes their key to be, while they do not hold it. */
    keyPlace: match.maze.stands[slot - 1],
    goHome: () => go(home),
    visit: go,
    steal,
    hide: () => walker.carrying === rival && dropAt({ x: home.x, y: home.y + 2 * side }),
    putBack({ keyPlace }) {
      const key = lying(rival);
      if (key?.x !== keyPlace.x || key.y !== keyPlace.y) steal();
      if (walker.carrying === rival) dropAt(keyPlace);
    },
    nothing() {},
    key: () => walker.carrying === slot || go(errands.keyPlace),
    drop: () => walker.carrying === slot && dropAt((errands.keyPlace = { x: home.x - side, y: home.y + 2 * side })),
    exit() {
      errands.key();
      go(match.maze.exits[slot - 1]);
      move(match.maze.exits[slot - 1].dir);
    },
  };
  return errands;
}

/** `hear(tab, message)` follows each message that a guest's tab has taken in. */
export function twinEvening(mode, world, hear = (_tab, _message) => undefined) {
  const room = rig({
    options: { cooldown: 0, seed: world.seed },
    makeMaze: () => mazeOf(world),
    modes: { ...bareModes(), duel: MODES.duel },
  });
  const { pass } = room.clock;
  const tabs = NAMES.map(() => {
    const opened = { tab: undefined };
    return (opened.tab = openTab(room, (message) => opened.tab && hear(opened.tab, message)));
  });
  const at = (slot) => tabs.find(({ state }) => state.session.slot === slot);
  const join = (who) => tabs[who].command({ t: "join", role: "queue", name: NAMES[who] });
  let secrets = 0;
  let match;
  let players;

  function start() {
    at(1)?.command({ t: "start", mode });
    for (const slot of [1, 2]) at(slot)?.command({ t: "rematch" });
  }

  /** Every errand takes the same time, and both players stir in it, whatever is done in secret. */
  function errand(work) {
    if (room.phase() === "running") {
      work();
      for (const { walker, goHome } of players) if (!walker.out) goHome();
    }
    pass(ERRAND_MS);
  }

  const inMatch = (deed) => (who) => {
    if (room.phase() !== "running") {
      start();
      pass(TUNING.countdownMs);
    }
    if (room.phase() !== "running") return;
    const { live } = room.game.room.state.phase;
    if (live.match !== match) players = [1, 2].map((slot) => errandsOf(live.match, slot, at(slot)));
    ({ match } = live);
    deed(players[who % 2], players[1 - (who % 2)]);
  };
  /** Both worlds have their keys in the same places again before a deed that everybody may know of. */
  const inPublic = (deed) =>
    inMatch((player, rival) => {
      errand(() => {
        player.putBack(rival);
        player.goHome();
        rival.putBack(player);
      });
      deed(player, rival);
    });
  const sneak = (thief, victim, allowed = (_secret) => true) =>
    errand(() => {
      const secret = world.secrets[secrets++ % world.secrets.length];
      if (allowed(secret)) thief[secret](victim);
    });

  const deeds = {
    key: inPublic((player) => errand(player.key)),
    drop: inPublic((player) => errand(player.drop)),
    exit: inPublic((player) => errand(player.exit)),
    meet: inPublic((player, rival) => errand(() => player.visit({ ...rival.walker }))),
    /** The victim comes to a bare stand. The thief may have hidden the key by then. */
    caught: inPublic((thief, victim) => {
      if (thief.walker.carrying || victim.walker.carrying) return;
      errand(thief.steal);
      sneak(thief, victim, (secret) => secret === "hide");
      victim.keyPlace = match.maze.stands[victim.walker.slot - 1];
      errand(() => victim.visit(victim.keyPlace));
    }),
    sneak: inMatch(sneak),
    resign: (who) => at(1 + (who % 2))?.command({ t: "resign" }),
    start,
    wait: () => pass(16_000),
    /** Only one player stirs for a minute and more. */
    doze(who) {
      for (let turn = 0; turn < 4; turn++) {
        at(1 + (who % 2))?.command({ t: "here" });
        pass(16_000);
      }
    },
    leave: (who) => tabs[who].command({ t: "leave" }),
    join,
    reload: (who) => tabs[who].reload(),
  };
  return { room, deeds, join };
}
