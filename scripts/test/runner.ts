// Runs steps side by side, and sums them up.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { delimiter, join } from "node:path";
import { ROOT } from "../../host/paths";

export interface Step {
  name: string;
  /** For the shell, with the project's tools on PATH. */
  command: string;
  env?: NodeJS.ProcessEnv;
}

export interface StepResult {
  name: string;
  passed: boolean;
  seconds: number;
  /** The lines in which the step said that it could not run some test here. */
  skipped: string[];
  output: string;
}

/** Enough for a test runner's closing list of failures, with the last one's message. */
const LAST_LINES = 40;

async function runStep({ name, command, env }: Step, log: (text: string) => void): Promise<StepResult> {
  log(`Started: ${name}`);
  const start = performance.now();
  const PATH = join(ROOT, "node_modules", ".bin") + delimiter + process.env.PATH;
  const child = spawn(command, {
    cwd: ROOT,
    env: { ...process.env, PATH, ...env },
    shell: true,
    stdio: ["ignore", "pipe", "pipe"],
  });
  // Held back until the step ends, so that two steps' lines never mix.
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", (text) => (output += text));
  const [status] = await once(child, "close");
  log(`\n=== ${name}: ${command}\n${output}`);
  const seconds = Math.round((performance.now() - start) / 1000);
  return { name, passed: status === 0, seconds, skipped: output.match(/^SKIPPED.*/gm) ?? [], output };
}

/** Runs the queues at once, each in its order. A failure stops nothing, so that one run shows all that is wrong. */
export async function runQueues(queues: Step[][], log = console.log): Promise<StepResult[]> {
  const outcomes: StepResult[] = [];
  await Promise.all(
    queues.map(async (steps) => {
      for (const step of steps) outcomes.push(await runStep(step, log));
    }),
  );
  return outcomes;
}

/** The end of what each failed step printed, which later steps have long scrolled away. */
export function lastWords(outcomes: StepResult[]): string[] {
  return outcomes
    .filter(({ passed }) => !passed)
    .flatMap(({ name, output }) => [
      `=== The end of "${name}"`,
      ...(output.match(/^.*\S.*$/gm)?.slice(-LAST_LINES) ?? []),
      "",
    ]);
}

export function summary(outcomes: StepResult[]): string[] {
  return [
    ...outcomes.map(({ name, passed, seconds }) => `${passed ? "ok     " : "FAILED "} ${name} (${seconds} s)`),
    ...new Set(outcomes.flatMap(({ skipped }) => skipped)),
  ];
}
