// A page left open across an update would ask for chunks that no longer exist. It detects the update and reloads.
import { createEffect, createSignal, onCleanup } from "solid-js";
import { readStored, writeStored } from "./storage";

const [outdated, setOutdated] = createSignal(false);

/** The script's name has the build's stamp in it. */
const SCRIPT = /\/assets\/index-\w+\.js/;
const ownScript = () => SCRIPT.exec(document.head.innerHTML)?.[0] ?? "";

/** Asks whether the server's document names another script. While it does not, the answer is a 304. */
export function lookForUpdate(): void {
  fetch("/", { cache: "no-cache" })
    .then(async (response) => {
      const served = SCRIPT.exec(await response.text())?.[0];
      if (served) setOutdated(served !== ownScript());
    })
    // The server is unreachable. The page checks again when it reconnects.
    .catch(() => undefined);
}

/** Checks for an update if a chunk fails to load, since its build may have been replaced. */
export const watchingForUpdate = <Code>(chunk: Promise<Code>) =>
  chunk.catch((error: unknown) => {
    lookForUpdate();
    throw error;
  });

/** A screen that has just closed goes back in the browser's history, which would cancel an immediate reload. */
const RELOAD_DELAY_MS = 1000;

/** Reloads an outdated page as soon as it is not `busy`, for as long as the calling component lives. */
export function followUpdates(busy: () => boolean): void {
  createEffect(() => {
    // Once for each build, in case a cache on the way goes on serving this one.
    if (!outdated() || busy() || readStored("outdated", "sessionStorage") === ownScript()) return;
    const timer = setTimeout(() => {
      writeStored("outdated", ownScript(), "sessionStorage");
      location.reload();
    }, RELOAD_DELAY_MS);
    onCleanup(() => clearTimeout(timer));
  });
}
