import { createEffect, createSignal, on, onCleanup } from "solid-js";
import type { Mode } from "../mode";
import { loadMode } from "../modes";
import { text as gameText } from "../text/game";
import { text } from "../text/observer";
import { decode, type Replay } from "./decode";
import { DamagedFile } from "./reader";

const TIMEOUT_MS = 15000;
/** After a result every screen asks at once, and the board has few sockets to spare. */
const RETRY_MS = [400, 1200];

class Missing extends Error {}
/** The server answered with an error, so the connection is fine. */
class ServerFault extends Error {}

/** A request's time limit. A television has no `AbortSignal.timeout`. */
export function withTimeout(ms: number): RequestInit {
  const request = new AbortController();
  setTimeout(() => request.abort(), ms);
  return { signal: request.signal };
}

export async function fetchBytes(name: string | number): Promise<Uint8Array> {
  for (let attempt = 0; ; attempt++) {
    try {
      const response = await fetch(`/history/${name}`, withTimeout(TIMEOUT_MS));
      if (response.ok) return new Uint8Array(await response.arrayBuffer());
      throw response.status === 404 ? new Missing() : new ServerFault(`The history answered ${response.status}.`);
    } catch (error) {
      const pause = RETRY_MS[attempt];
      if (error instanceof Missing || !pause) throw error;
      await new Promise((resume) => setTimeout(resume, pause * (1 + Math.random())));
    }
  }
}

export function errorText(error: unknown): string {
  if (error instanceof Missing) return text().replay.missing;
  if (error instanceof ServerFault) return text().replay.fault;
  return error instanceof DamagedFile ? text().replay.damaged : gameText().loading.failed;
}

export interface LoadedReplay extends Replay {
  mode: Mode;
}

/** A stored match with its mode's code loaded, or the words for why there is none. Both are undefined meanwhile. */
export function useReplay(id: () => number | null): {
  replay: () => LoadedReplay | undefined;
  trouble: () => string | undefined;
  damaged: () => boolean;
} {
  const [state, setState] = createSignal<{ replay?: LoadedReplay; error?: unknown }>({});
  async function load(wanted: number): Promise<LoadedReplay> {
    const replay = decode(await fetchBytes(wanted));
    return { ...replay, mode: await loadMode(replay.card.mode) };
  }
  createEffect(
    on(id, (wanted) => {
      let current = true;
      onCleanup(() => (current = false));
      setState({});
      if (wanted === null) return;
      load(wanted).then(
        (replay) => current && setState({ replay }),
        (error: unknown) => current && setState({ error }),
      );
    }),
  );
  return {
    replay: () => state().replay,
    trouble: () => (state().error ? errorText(state().error) : undefined),
    damaged: () => state().error instanceof DamagedFile,
  };
}
