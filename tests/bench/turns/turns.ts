import { callgrindCounter, simulatorCounter } from "./counters";
import { Evening } from "./evening";
import { Meter } from "./meter";

/** The first that a kind matches holds, in RISC-V instructions. The next pair is called while no match runs. */
const TARGETS = [
  [/^A second/, 15e6],
  [/^A match's end/, 5e6],
  [/^A match's start, expedition/, 12e6],
  [/^A match's start/, 8e6],
  [/^The next pair/, undefined],
  [/./, 1.5e6],
];

/** Plays the evening, and returns a row for each kind of turn. So it does for a second of each round. */
export async function countTurns(counter, modes = undefined) {
  const meter = await Meter.start(counter, { seed: 1, firstBoot: true });
  try {
    await meter.firmware.watch(() => Evening.play(meter, modes));
    return meter.summary().sort((a, b) => b.worst - a.worst);
  } finally {
    await meter.firmware.stop();
  }
}

export const linuxTurnRows = () => countTurns(callgrindCounter());

export async function chipTurnRows(simulator, modes = undefined) {
  const rows = await countTurns(simulatorCounter(simulator), modes);
  return rows.map((row) => ({ ...row, target: TARGETS.find(([kind]) => kind.test(row.what))[1] }));
}
