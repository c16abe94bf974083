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
  /** Two steps that use the same thing never run at once. */
  uses?: string;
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

/**
 * Runs two steps at a time. A lane that falls free takes the first step that may start, so neither idles while there is
 * work for it. A failure stops nothing, so that one run shows all that is wrong.
 */
export async function runSteps(steps: Step[], log = console.log): Promise<StepResult[]> {
  const outcomes: StepResult[] = [];
  const waiting = new Set(steps);
  const inUse = new Set<string | undefined>();
  const next = (): Step | undefined => [...waiting].find(({ uses }) => !uses || !inUse.has(uses));
  async function lane(): Promise<void> {
    for (let step; (step = next());) {
      waiting.delete(step);
      inUse.add(step.uses);
      outcomes.push(await runStep(step, log));
      inUse.delete(step.uses);
    }
  }
  await Promise.all([lane(), lane()]);
  return outcomes;
}

/** The end of what each failed step printed, which later steps have long scrolled away. */
export function failureOutput(outcomes: StepResult[]): string[] {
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
