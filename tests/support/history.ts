// Whole matches for the history's tests, played by bots on the real rules with no server and no waiting.
import { join } from "node:path";
import { loadMazeMaker } from "../../host/maze";
import { folderStore } from "../../host/storage";
import { Archive } from "../../modules/history/archive";
import { Match } from "../../modules/match/match";
import { playerSnapshots, wholeMap } from "../../modules/match/projection";
import { MODES } from "../../modules/modes";
import { TUNING } from "../../modules/tuning";
import { playBots } from "../../scripts/balance/bot-match";

export { roundMatch } from "../unit/history/rounds";

/** What an observer is told of a match between two bots, and how it ends. */
export function botMatch({ seed = 1, mode = "classic", size = TUNING.maps.full, minutes = 60 } = {}) {
  const cooldown = TUNING.cooldownMs;
  const { rules, bot, maze: plan } = MODES[mode];
  const maze = loadMazeMaker()({ ...size, seed, plan });
  const match = new Match(maze, { playerCount: 2, seed, cooldown, hints: true, rules });
  const brains = [1, 2].map((slot) => bot({ slot, level: "normal", cooldown, seed: 2 * seed + slot }));
  const map = structuredClone(wholeMap(match, mode));
  const moments = [];
  const patch = ({ players = playerSnapshots(match), added, removed }) => ({
    t: "patch",
    players,
    ...(added?.length && { added }),
    ...(removed?.length && { removed }),
  });
  const note = (update, time) => moments.push({ time, update: update.t === "patch" ? patch(update) : update });
  const duration = playBots(match, brains, minutes * 60_000, {
    note,
    noteMove: (_, time) => note({ t: "patch" }, time),
  });
  return { seed, map, moments, duration, outcome: match.outcome ?? { winner: 1, reason: "forfeit" } };
}

/** Passes a match to a history writer as a room would, and returns its id. `names` replace the match's own players. */
export function writeMatch(archive, match, names = undefined) {
  const { seed = 1, map, moments, duration, outcome, lineup, recording = MODES[map.mode].recording } = match;
  const players = (names ?? lineup?.players ?? ["Аня", "Боря"]).map((it) =>
    typeof it === "string" ? { name: it } : it,
  );
  archive.begin(map, recording);
  for (const { update, time } of moments) archive.note(update, time);
  return archive.finish({ ...lineup, seed, players, ending: outcome, duration }, map.walls);
}

/** Puts matches, each given as `[match, names]`, into a server's history. */
export function stockHistory({ data }, matches) {
  const archive = new Archive(folderStore(join(data, "history")), console.error);
  for (const [match, names] of matches) writeMatch(archive, match, names);
}

/** The file that a match is stored as. */
export function fileOfMatch(match, names = undefined) {
  const store = new MemoryFiles();
  writeMatch(new Archive(store, () => undefined), match, names);
  return [...store.files.values()][0];
}

/** A `FileStore` whose power can fail. */
export class MemoryFiles {
  files = new Map<string, Uint8Array>();
  /** Bytes written and files removed before the power fails. Nothing changes after that. */
  power = Infinity;
  changes = 0;

  list(visit) {
    for (const name of this.files.keys()) visit(name);
  }

  size(name) {
    return this.files.get(name)?.length;
  }

  read(name, offset, length) {
    if (!this.files.has(name)) throw new Error(`no file ${name}`);
    return this.files.get(name).slice(offset, offset + length);
  }

  create(name, parts) {
    if (this.files.has(name)) return false;
    const bytes = new Uint8Array(Buffer.concat(parts));
    this.changes++;
    if (this.power >= 0) this.files.set(name, bytes.slice(0, Math.min(this.power, bytes.length)));
    if ((this.power -= bytes.length) < 0) throw new Error("power cut");
    return true;
  }

  remove(name) {
    this.changes++;
    if (--this.power < 0) throw new Error("power cut");
    this.files.delete(name);
  }
}

/** The length of a file's tape, as its footer gives it. */
export const tapeLength = (file) => Buffer.from(file).readUInt32LE(file.length - 8);
