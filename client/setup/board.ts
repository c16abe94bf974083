// The page's side of the setup API. Plain requests only: a captive-portal browser may have nothing else.
import { batch, createSignal, onCleanup } from "solid-js";
import type { SetupRefusal, SetupStatus } from "../../modules/protocol/setup";

const ROOT = "/api/wifi";
/** The board's radio leaves the air for a few seconds when it scans or joins; a request then just hangs. */
const TIMEOUT_MS = 6000;
const EAGER_MS = 700;
const IDLE_MS = 3000;

/** `lost`: no reply came, so the board may or may not have acted. */
export type Refusal = SetupRefusal | { error: "lost"; wait?: undefined };

/** Values are percent-encoded already, since a network's name need not be text. */
export type Fields = Record<string, string>;

export interface Board {
  /** The latest that is known; null if this server has no radio. */
  status: () => SetupStatus | null | undefined;
  /** Whether the latest request was answered. */
  reachable: () => boolean;
  ask: (action: string, fields?: Fields) => Promise<Refusal | undefined>;
}

/** Keeps asking for the board's status, through any failure, for as long as the calling component lives. */
export function watchBoard(): Board {
  const [status, setStatus] = createSignal<SetupStatus | null>();
  const [reachable, setReachable] = createSignal(true);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let latest = 0;

  async function exchange(path: string, init: RequestInit): Promise<Refusal | undefined> {
    clearTimeout(timer);
    const turn = ++latest;
    const reply = await request(path, init);
    const refusal = reply && "error" in reply ? reply : undefined;
    // A poll that was overtaken by a change describes the board before it.
    if (turn !== latest) return refusal;
    batch(() => {
      setReachable(refusal?.error !== "lost");
      if (!reply || !("error" in reply)) setStatus(reply);
    });
    const eager = refusal ?? (status()?.scanning || status()?.trial?.state === "trying");
    if (reply) timer = setTimeout(() => void exchange(ROOT, {}), eager ? EAGER_MS : IDLE_MS);
    return refusal;
  }

  void exchange(ROOT, {});
  onCleanup(() => {
    latest++;
    clearTimeout(timer);
  });

  return {
    status,
    reachable,
    ask: (action, fields = {}) =>
      exchange(`${ROOT}/${action}`, {
        method: "POST",
        headers: { "Content-Type": "application/x-www-form-urlencoded" },
        body: Object.entries(fields)
          .map((field) => field.join("="))
          .join("&"),
      }),
  };
}

async function request(path: string, init: RequestInit): Promise<SetupStatus | Refusal | null> {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(path, { ...init, signal: abort.signal });
    if (response.status === 404) return null;
    if (response.status === 413) return { error: "malformed" };
    const reply = (await response.json()) as SetupStatus | SetupRefusal;
    // A phone that has slipped onto another network may find some other device at this address.
    return "error" in reply || "accessPoint" in reply ? reply : { error: "lost" };
  } catch {
    return { error: "lost" };
  } finally {
    clearTimeout(timer);
  }
}
