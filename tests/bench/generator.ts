// The generator's rows of `npm run bench`: instructions on rv32imac, under QEMU.
import { freshAddon } from "../../host/addon";
import { loadMazeCore } from "../../host/maze";
import { packOrder } from "../../modules/maze/order";
import { MODES } from "../../modules/modes";
import { percentile } from "../../scripts/balance/summary";
import { buildRv32, NO_RV32, runRv32 } from "../c/rv32";

const SIZES = [
  [32, 16],
  [64, 32],
  [96, 48],
  [128, 64],
];
const million = (count) => `${(count / 1e6).toFixed(2)} M`;

/** Rows of `{ what, measured, target, met }`. A row that cannot be measured here has `met` undefined. */
export async function generatorRows(seeds = 1000) {
  const what = "Generate and validate 128 × 64 on rv32imac";
  const target = "median ≤ 5 M, worst ≤ 15 M, same bytes";
  if (NO_RV32) return [{ what, measured: `SKIPPED: ${NO_RV32}`, target, met: undefined }];

  const core = loadMazeCore(await freshAddon());
  const program = buildRv32({ counting: true });
  const measure = ([width, height], count, mode = "classic") => {
    const recipes = Array.from({ length: count }, (_, seed) => ({ width, height, seed, plan: MODES[mode].maze }));
    const answers = runRv32(program, recipes);
    const counts = answers.map(({ instructions }) => instructions);
    const same = answers.every(({ data }, index) =>
      Buffer.from(data).equals(Buffer.from(core.generate(packOrder(recipes[index])).data)),
    );
    return { median: percentile(counts, 50), worst: percentile(counts, 100), same, count, cells: width * height };
  };
  const row = (name, { median, worst, same, count }) => ({
    what: name,
    measured: `median ${million(median)}, worst of ${count} ${million(worst)}, ${same ? "same" : "DIFFERENT"} bytes`,
    target,
    met: median <= 5e6 && worst <= 15e6 && same,
  });

  const sample = Math.ceil(seeds / 10);
  const perCell = SIZES.map((size) => measure(size, sample)).map(({ median, cells }) => Math.round(median / cells));
  return [
    row(what, measure([128, 64], seeds)),
    row("The same for an Expedition", measure([128, 64], sample, "expedition")),
    {
      what: `Instructions a cell at ${SIZES.map((size) => size.join(" × ")).join(", ")}`,
      measured: perCell.join(", "),
      target: "in line with cells: none 10% above the first",
      met: perCell.every((cost) => cost <= 1.1 * perCell[0]),
    },
  ];
}
