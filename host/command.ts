// Error handling for this project's commands.

/** An error in the user's input or machine. It is printed as one sentence, with no stack trace. */
export class UserError extends Error {}

/** Runs a command. A `UserError`, or a call that the system refuses, becomes one line and an exit code. */
export async function runCommand(main: () => Promise<void>): Promise<void> {
  // The reader of a pipe may leave, a terminal may close, and a log's disk may fill. None of them stops the work.
  for (const output of [process.stdout, process.stderr]) output.on("error", () => undefined);
  try {
    await main();
  } catch (error) {
    if (!(error instanceof UserError || (error instanceof Error && "syscall" in error))) throw error;
    console.error(`maze32: ${error.message}`);
    process.exit(1);
  }
}

/**
 * npm takes the flags before `--` for itself, and leaves only a variable for each. A run without them is not the one
 * that was asked for.
 */
export function refuseSwallowedFlags(names: readonly string[]): void {
  const { env, argv } = process;
  // For `--no-x` it sets x to nothing.
  const isSwallowed = (name: string): boolean =>
    name.startsWith("no-") ? env[variable(name.slice(3))] === "" : Boolean(env[variable(name)]);
  const variable = (name: string): string => `npm_config_${name.replaceAll("-", "_")}`;
  const lost = names.find((name) => isSwallowed(name) && !argv.some((word) => word.split("=")[0] === `--${name}`));
  if (!lost || !env.npm_lifecycle_event) return;
  const command = env.npm_command === "exec" ? "npm exec maze32" : `npm run ${env.npm_lifecycle_event}`;
  throw new UserError(`npm kept --${lost} for itself. Put -- before the options: ${command} -- --${lost} …`);
}

export function wholeNumber(option: string, typed: unknown, largest: number): number | undefined {
  if (typed === undefined) return undefined;
  if (typeof typed === "string" && /^\d+$/.test(typed) && Number(typed) <= largest) return Number(typed);
  throw new UserError(`--${option} takes a whole number from 0 to ${largest}, not ${JSON.stringify(typed)}.`);
}
