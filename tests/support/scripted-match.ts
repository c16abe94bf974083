// A whole match through the real room, between two clients whose commands depend only on the seed and their messages.
import { createHash } from "node:crypto";
import { loadMazeMaker } from "../../host/maze";
import { MODES } from "../../modules/modes";
import { racing } from "../unit/room/rig";

const MATCH_MESSAGES = ["map", "view", "patch", "event", "scene", "error", "result"];
const STEP_MS = 20;

/** The order of an object's fields and of a scene's offers means nothing. */
function canonical(message) {
  const sorted = (object) => Object.fromEntries(Object.entries(object).sort(([a], [b]) => (a < b ? -1 : 1)));
  return JSON.stringify(message, (name, value) =>
    name === "offers" ? value.toSorted() : value?.constructor === Object ? sorted(value) : value,
  );
}

/** Returns, for each player and an observer, every message about the match and its time. The mode's bots choose the moves. */
export function playScripted(mode, seed, size = { width: 48, height: 24 }) {
  const options = { seed, size };
  const room = racing({ options, makeMaze: loadMazeMaker(), modes: MODES }, { map: "full" }, mode);
  const clients = [room.first, room.second, room.screen];
  const brains = [1, 2].map((slot) => MODES[mode].bot({ slot, level: "hard", cooldown: 120, seed: 2 * seed + slot }));
  const logs = clients.map(() => []);
  const views = [];
  let time = 0;

  function deliver() {
    clients.forEach(({ inbox }, index) => {
      const messages = inbox.splice(0).filter(({ t }) => MATCH_MESSAGES.includes(t));
      for (const message of messages) {
        logs[index].push(`${time} ${canonical(message)}`);
        if (message.t === "view") views[index] = message;
        if (message.t === "error") brains[index].refused(message.code, time);
        else if (message.t !== "result") brains[index]?.hear(message, time);
      }
      // Expedition's bot decides when it gets a view, and a person is sent none if only the scene has changed.
      if (messages.at(-1)?.t === "scene") brains[index]?.hear(views[index], time);
    });
  }

  for (deliver(); room.phase() === "running" && time < 1_800_000; deliver()) {
    brains.forEach((brain, index) => {
      let play;
      for (let steps = 0; !play && steps < STEP_MS && brain.due <= time + STEP_MS; steps++) play = brain.think(time);
      if (play) clients[index].command(play);
      room.clock.pass(0);
      deliver();
    });
    room.clock.pass(STEP_MS);
    time += STEP_MS;
  }
  return logs;
}

export const digest = (log) =>
  `${log.length} ${createHash("sha256").update(log.join("\n")).digest("hex").slice(0, 16)}`;
