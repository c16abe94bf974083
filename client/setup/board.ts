// The page's side of the setup API. Plain requests only: a captive-portal browser may have nothing else.
import { batch, createSignal, onCleanup } from "solid-js";
import type { OwnerState, SetupRefusal, SetupStatus } from "../../modules/protocol/setup";

/** The board's radio leaves the air for a few seconds when it scans or joins; a request then just hangs. */
const TIMEOUT_MS = 6000;
const EAGER_MS = 700;
const IDLE_MS = 3000;
/** The server turned the request away before any route saw it. */
const TURNED_AWAY = [403, 408, 431, 503];

/** `lost`: no reply came, so the board may or may not have acted. `rejected`: it did not act, and gave no reason of ours. */
export type Refusal = SetupRefusal | { error: "lost" | "rejected"; wait?: undefined };

/** Values are percent-encoded already, since a network's name need not be text. */
export type Fields = Record<string, string>;

/** The server whose page this is: a board, or a computer. */
export interface Board {
  /** The latest that is known. */
  state: () => OwnerState | undefined;
  /** The same, if the server has a radio. */
  wifi: () => SetupStatus | undefined;
  /** Whether the latest request was answered. */
  reachable: () => boolean;
  /** `action` is a path below `/api/`. */
  ask: (action: string, fields?: Fields) => Promise<Refusal | undefined>;
}

/** Keeps asking for the board's state, through any failure, for as long as the calling component lives. */
export function watchBoard(): Board {
  const [state, setState] = createSignal<OwnerState>();
  const [reachable, setReachable] = createSignal(true);
  const wifi = () => (state()?.access === "pin" ? (state() as SetupStatus) : undefined);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let latest = 0;

  async function exchange(path: string, init?: RequestInit): Promise<Refusal | undefined> {
    clearTimeout(timer);
    const turn = ++latest;
    const reply = (await request(`/api/${path}`, readReply, init)) ?? { error: "lost" };
    const refusal = "error" in reply ? reply : undefined;
    // A poll that was overtaken by a change describes the board before it.
    if (turn !== latest) return refusal;
    batch(() => {
      setReachable(init ? refusal?.error !== "lost" : !refusal);
      if (!("error" in reply)) setState(reply);
    });
    const eager = refusal ?? (wifi()?.scanning || wifi()?.joining || wifi()?.trial?.state === "trying");
    timer = setTimeout(() => void exchange("owner"), eager ? EAGER_MS : IDLE_MS);
    return refusal;
  }

  void exchange("owner");
  onCleanup(() => {
    latest++;
    clearTimeout(timer);
  });

  return {
    state,
    wifi,
    reachable,
    ask: (action, fields = {}) =>
      exchange(action, {
        method: "POST",
        headers: { "Content-Type": "application/x-www-form-urlencoded" },
        body: Object.entries(fields)
          .map((field) => field.join("="))
          .join("&"),
      }),
  };
}

async function readReply(response: Response): Promise<OwnerState | Refusal | undefined> {
  if (response.status === 413) return { error: "malformed" };
  const isJson = response.headers.get("content-type") === "application/json";
  if (!isJson) return TURNED_AWAY.includes(response.status) ? { error: "rejected" } : undefined;
  const reply = (await response.json()) as OwnerState | SetupRefusal;
  // A phone that has slipped onto another network may find some other device at this address.
  return "access" in reply || ("error" in reply && !response.ok) ? reply : undefined;
}

/** Undefined if no whole answer comes in time. */
async function request<Reply>(path: string, read: (response: Response) => Promise<Reply>, init?: RequestInit) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  try {
    return await read(await fetch(path, { ...init, signal: abort.signal }));
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}

/** Reads an address again and again while the calling component lives. A failure leaves the last value, and is told. */
export function watch<Value>(path: string, read: (response: Response) => Promise<Value>, everyMs: number) {
  const [value, setValue] = createSignal<Value>();
  const [failed, setFailed] = createSignal(false);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let alive = true;
  async function refresh(): Promise<void> {
    const next = await request(path, async (response) => (response.ok ? read(response) : undefined));
    if (!alive) return;
    setFailed(next === undefined);
    if (next !== undefined) setValue(() => next);
    timer = setTimeout(() => void refresh(), everyMs);
  }
  void refresh();
  onCleanup(() => {
    alive = false;
    clearTimeout(timer);
  });
  return { value, failed };
}
