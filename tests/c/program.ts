// Builds the programs that test C code away from XS.
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { C_FLAGS, compile } from "../../host/addon";
import { ROOT } from "../../host/paths";

const FOLDER = join(ROOT, "build", "c");
const SANITIZE = ["-O1", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
/** The leak checker needs ptrace, which containers often forbid. */
export const ENV = { ...process.env, ASAN_OPTIONS: "detect_leaks=0" };

/** Tries an empty program, so that a fault in our code can never pass for a missing sanitizer. */
export function sanitizersWork(name) {
  mkdirSync(FOLDER, { recursive: true });
  const probe = join(FOLDER, `${name}_probe`);
  writeFileSync(`${probe}.c`, "int main(void) { return 0; }\n");
  try {
    compile([...SANITIZE, `${probe}.c`, "-o", probe]);
  } catch {
    return false;
  }
  return spawnSync(probe, { env: ENV }).status === 0;
}

/** Builds tests/c/NAME.c with these sources, under ASan and UBSan where they work. Returns the program's path. */
export function buildProgram(name, folder, sources, sanitize = sanitizersWork(name)) {
  const program = join(FOLDER, name);
  const main = join(ROOT, "tests/c", `${name}.c`);
  compile([...C_FLAGS, ...(sanitize ? SANITIZE : []), "-I", folder, ...sources, main, "-o", program]);
  return program;
}

/** The same for a test that includes a C file of device/net/. */
export const buildNetTest = (name) => buildProgram(name, join(ROOT, "device/net"), []);
