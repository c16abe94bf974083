// Chromium with no browser window around its pages, which opens a page for about half the work.
import { findProgram, installAsRoot } from "../programs";

const NAME = "chromium-headless-shell";

/** A browser that is named in `CHROMIUM` runs every test. */
export const findHeadlessShell = (): string | undefined => (process.env.CHROMIUM ? undefined : findProgram([NAME]));

/** The tests run without it too, only more slowly. */
export function tryToInstallHeadlessShell(): void {
  if (!process.env.CHROMIUM && !findHeadlessShell()) installAsRoot(NAME);
}
