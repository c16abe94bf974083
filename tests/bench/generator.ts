// The generator's rows of `npm run bench`: instructions on rv32imac, under QEMU.
import { freshAddon } from "../../host/addon";
import { loadMazeCore } from "../../host/maze";
import { packOptions } from "../../modules/maze/options";
import { MODES } from "../../modules/modes";
import { percentile } from "../../scripts/balance/summary";
import { buildRv32, runRv32 } from "../c/rv32";

const SIZES = [
  [32, 16],
  [64, 32],
  [96, 48],
  [128, 64],
];

/** Throws if a maze differs from Node's, or if a cell costs a tenth more on a large map than on the smallest. */
export async function generatorRows(seeds = 1000) {
  const core = loadMazeCore(await freshAddon());
  const program = buildRv32({ counting: true });
  const measure = ([width, height], count, mode = "classic") => {
    const recipes = Array.from({ length: count }, (_, seed) => ({ width, height, seed, plan: MODES[mode].maze }));
    const answers = runRv32(program, recipes);
    const counts = answers.map(({ instructions }) => instructions);
    const same = answers.every(({ data }, index) =>
      Buffer.from(data).equals(Buffer.from(core.generate(packOptions(recipes[index])).data)),
    );
    if (!same) throw new Error(`A ${width} × ${height} ${mode} maze differs between rv32imac and Node.`);
    const what = `${mode}, ${width} × ${height}`;
    return { what, median: percentile(counts, 50), worst: percentile(counts, 100), medianBound: 5e6, bound: 15e6 };
  };

  const sample = Math.ceil(seeds / 10);
  const rows = SIZES.map((size) => measure(size, size === SIZES.at(-1) ? seeds : sample));
  const perCell = rows.map(({ median }, index) => Math.round(median / SIZES[index][0] / SIZES[index][1]));
  if (perCell.some((cost) => cost > 1.1 * perCell[0]))
    throw new Error(`A cell costs ${perCell.join(", ")} instructions.`);
  return [...rows, measure(SIZES.at(-1), sample, "expedition")];
}
