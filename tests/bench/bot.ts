// The bot's row of `npm run bench`: how long one of its planning steps can keep a person's command waiting, on XS.
import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../host/paths";
import { TUNING } from "../../modules/tuning";
import { percentile } from "../../scripts/balance/summary";
import { Client } from "../support/client";
import { startSteppedFirmware } from "../support/firmware";

const OUT = join(ROOT, "build", "callgrind-bot");
const MOVE_BUDGET = 300_000;
/** A collection lands on whichever turn fills the heap, a person's or the bot's, so it is left out. */
const NO_COLLECTOR = ["--toggle-collect=fxCollect", "--collect-atstart=yes"];
const STEP_MS = 25;
/** A turn of the event loop that runs no JavaScript costs far less than this. */
const IDLE_TURN = 10_000;

/** Counts each turn of the event loop under callgrind while a hard bot walks, watched by one observer. */
export async function botRows(moves = 150) {
  rmSync(OUT, { recursive: true, force: true });
  mkdirSync(OUT, { recursive: true });
  const file = join(OUT, "out");
  const dumps = [
    "--dump-before=__wrap_select",
    "--combine-dumps=yes",
    "--dump-line=no",
    ...NO_COLLECTOR,
    `--callgrind-out-file=${file}`,
  ];
  const turns = () => [...readFileSync(file, "utf8").matchAll(/^summary: (\d+)/gm)].map(([, count]) => Number(count));
  const firmware = await startSteppedFirmware({ wrapper: ["valgrind", "--tool=callgrind", ...dumps], seed: 1 });
  try {
    const player = await Client.player(firmware, "Аня");
    const observer = await Client.observer(firmware);
    player.command({ t: "bot", level: "hard" });
    player.command({ t: "start" });
    await observer.next("map");
    await firmware.step(TUNING.countdownMs);
    await firmware.step(STEP_MS);

    const opening = turns().length;
    while (observer.log.filter(({ t }) => t === "patch").length < moves) await firmware.step(STEP_MS);
    const planningSteps = turns()
      .slice(opening)
      .filter((count) => count > IDLE_TURN);
    const [median, high, worst] = [50, 99, 100].map((percent) => percentile(planningSteps, percent));
    const perMove = Math.round(planningSteps.reduce((sum, count) => sum + count) / moves);
    return [
      {
        what: "One thought of a bot on XS (instructions, less garbage collection)",
        measured: `median ${median}, p99 ${high}, worst ${worst}; ${perMove} in all for a move`,
        // The dearest planning steps end in a move, and cost what that move would cost a person.
        target: `worst ≤ ${MOVE_BUDGET}`,
        met: worst <= MOVE_BUDGET,
      },
    ];
  } finally {
    await firmware.stop();
  }
}
