// How every command of this project ends when it cannot go on.

/** A fault of the user's or their machine's, which needs a sentence and no stack trace. */
export class UserError extends Error {}

/** Runs a command, and turns a `UserError` into one line and an exit code. */
export async function runCommand(main: () => Promise<void>): Promise<void> {
  try {
    await main();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    console.error(`maze32: ${error.message}`);
    process.exit(1);
  }
}

export function wholeNumber(option: string, typed: unknown, largest: number): number | undefined {
  if (typed === undefined) return undefined;
  if (typeof typed === "string" && /^\d+$/.test(typed) && Number(typed) <= largest) return Number(typed);
  throw new UserError(`--${option} takes a whole number from 0 to ${largest}, not ${JSON.stringify(typed)}.`);
}
