// Runs the maze core on rv32imac, the chip's instruction set, under qemu-user.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { C_FLAGS, coreSources, MAZE_FOLDER } from "../../host/addon";
import { ROOT } from "../../host/paths";
import { packOptions } from "../../modules/maze/options";

const GCC = "riscv64-unknown-elf-gcc";
export const QEMU = "qemu-riscv32";
const TARGET = ["-march=rv32imac", "-mabi=ilp32", "-Os", "-ffreestanding", "-msmall-data-limit=0"];
// Nothing sets that register up, so the linker must not address data through it.
const NO_GLOBAL_POINTER = "-Wl,--defsym=__global_pointer$=0";
const HEADER_BYTES = 12;

/** Why this machine cannot do it, if it cannot. */
export const NO_RV32 = [GCC, QEMU].some((tool) => spawnSync(tool, ["--version"]).error)
  ? `it needs ${GCC} and ${QEMU} (Debian: gcc-riscv64-unknown-elf, qemu-user)`
  : undefined;

/**
 * Links with no library at all. qemu-user has no instruction counter, so a `counting` build keeps its own: each of the
 * compiler's instructions is preceded by one that adds to a spare register.
 */
export function buildRv32({ counting }) {
  const folder = join(ROOT, "build", "rv32", counting ? "counting" : "plain");
  mkdirSync(folder, { recursive: true });
  const listings = [...coreSources(), join(ROOT, "tests/c/rv32_main.c")].map((source) => {
    const listing = join(folder, `${basename(source, ".c")}.s`);
    execFileSync(GCC, [...C_FLAGS, ...TARGET, "-I", MAZE_FOLDER, "-S", source, "-o", listing]);
    if (counting) writeFileSync(listing, readFileSync(listing, "utf8").replace(/^\t[a-z]/gm, "\taddi tp,tp,1\n$&"));
    return listing;
  });
  const program = join(folder, "maze");
  execFileSync(GCC, [...TARGET, "-nostdlib", NO_GLOBAL_POINTER, ...listings, "-o", program]);
  return program;
}

export function packAll(recipes) {
  return Buffer.concat(recipes.map((options) => Buffer.from(packOptions(options))));
}

/** One answer for each recipe; `data` is the maze's buffer. */
export function runRv32(program, recipes) {
  const output = execFileSync(QEMU, [program], { input: packAll(recipes), maxBuffer: 2 ** 28 });
  const size = output.length / recipes.length;
  return recipes.map((_, index) => {
    const answer = output.subarray(index * size, (index + 1) * size);
    const [made, instructions, stackBytes] = [0, 4, 8].map((offset) => answer.readUInt32LE(offset));
    return { made: made === 1, instructions, stackBytes, data: Uint8Array.from(answer.subarray(HEADER_BYTES)).buffer };
  });
}
