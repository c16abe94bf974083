import type { Page } from "@playwright/test";
import type { Visit } from "../support/browser";
import type { startServer } from "../support/server";

/** What a `*.scene.ts` file's default export is given. Servers and pages are closed after it. */
export interface Studio {
  serve(options?: object): ReturnType<typeof startServer>;
  open(server: { url: string }, visit?: Visit): Promise<Page>;
  /** Writes docs/screenshots/NAME.png. Several pages, or pictures taken earlier, stand side by side. */
  save(name: string, ...shots: (Page | Buffer)[]): Promise<void>;
}
