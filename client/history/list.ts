// The list of matches, kept up to date.
import { createSignal, onCleanup } from "solid-js";
import type { Card } from "../../modules/protocol/history";
import { readStored, writeStored } from "../storage";
import { blockPresses } from "../ui/guard";
import { readCards } from "./cards";
import { fetchBytes, withTimeout } from "./fetching";

/** Shorter than a countdown, so that no match is missed. */
const POLL_MS = 2500;
/** As many as the history keeps. */
const MAX_DAMAGED = 50;

async function roomPhase(): Promise<string | undefined> {
  try {
    const response = await fetch("/health", withTimeout(2 * POLL_MS));
    return ((await response.json()) as { phase: string }).phase;
  } catch {
    return undefined;
  }
}

/** Whether a match may have ended between two phases. A quick rematch hides the result. */
const mayHaveEnded = (before: string, now: string) =>
  now === "lobby" || now === "result" || (now === "countdown" && (before === "running" || before === "paused"));

/**
 * Polls the room's phase, and reloads the list when a match has ended. The board has few WebSockets, and the list is
 * too long to poll.
 */
export function watchList() {
  const [list, setList] = createSignal<ReturnType<typeof readCards>>();
  const [failure, setFailure] = createSignal<unknown>();
  /** The phase in which the list was read, while it is known to be fresh. */
  let readIn: string | undefined;
  let timer: number | undefined;
  onCleanup(() => clearTimeout(timer));

  async function load(): Promise<void> {
    try {
      const next = readCards(await fetchBytes("cards"));
      setFailure(undefined);
      if (JSON.stringify(next) === JSON.stringify(list())) return;
      // The rows are about to move under a finger.
      if (list()) blockPresses();
      setList(next);
    } catch (error) {
      readIn = undefined;
      if (!list()) setFailure(error);
    }
  }

  async function poll(): Promise<void> {
    const before = readIn;
    readIn = document.hidden ? undefined : await roomPhase();
    if (readIn && readIn !== before && (!before || mayHaveEnded(before, readIn))) await load();
    timer = window.setTimeout(() => void poll(), POLL_MS);
  }

  function retry(): void {
    setFailure(undefined);
    void load();
  }

  void load();
  timer = window.setTimeout(() => void poll(), POLL_MS);
  return { list, failure, retry };
}

/** Remembers which files were damaged. The list cannot tell, because a file's card may be intact. */
export function damageMarks() {
  const [marks, setMarks] = createSignal(readStored("damaged")?.split(" ") ?? []);
  const markOf = ({ id, crc, seed, duration }: Card) => `${id}:${crc ?? seed + duration}`;
  return {
    has: (card: Card) => marks().includes(markOf(card)),
    set(card: Card, damaged: boolean): void {
      const next = setMarks((all) =>
        [...all.filter((it) => it !== markOf(card)), ...(damaged ? [markOf(card)] : [])].slice(-MAX_DAMAGED),
      );
      writeStored("damaged", next.join(" "));
    },
  };
}
