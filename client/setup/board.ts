// The page's side of the setup API. Plain requests only: a captive-portal browser may have nothing else.
import { batch, createSignal, onCleanup, untrack } from "solid-js";
import type { OwnerState, SetupRefusal, SetupStatus } from "../../modules/protocol/setup";
import { reloadSafeSignal } from "../ui/reload";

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
  /** Shows the PIN, for the rest of the visit. */
  unlock: (pin: string) => Promise<Refusal | undefined>;
  /** What a request must carry to be known as this visit's. */
  headers: () => Record<string, string>;
}

/** Keeps asking for the board's state, through any failure, for as long as the calling component lives. */
export function watchBoard(): Board {
  const [state, setState] = createSignal<OwnerState>();
  const [reachable, setReachable] = createSignal(true);
  const wifi = () => (state()?.access === "pin" ? (state() as SetupStatus) : undefined);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let latest = 0;

  /** The server's key for this visit. It survives a reload, but not a restart of the board or a new PIN. */
  const [visit, setVisit] = reloadSafeSignal("visit", "");
  const headers = (): Record<string, string> => (visit() ? { "X-Visit": visit() } : {});
  /** The PIN, in memory only, with which the page gets a new key by itself. */
  let knownPin = "";
  /** The PIN that the latest change set or asked for, if that change turns out to have been accepted. */
  let offered: { pin: string; ticket: number } | undefined;

  async function fetchState(path: string, init: RequestInit): Promise<OwnerState | Refusal> {
    return (await request(`/api/${path}`, readReply, init)) ?? { error: "lost" };
  }

  /**
   * If the reply is locked and the PIN is known, unlock instead of showing it. A PIN that awaits a power cycle does
   * not work yet.
   */
  async function unlocked(reply: OwnerState): Promise<OwnerState | Refusal> {
    if (offered?.ticket === reply.ticket) [knownPin, offered] = [offered.pin, undefined];
    if (reply.needs !== "pin" || !knownPin || reply.claim?.stage === "unplug") return reply;
    const second = await fetchState("owner", { headers: { "X-Pin": knownPin } });
    if (!("error" in second) || second.error === "lost") return second;
    if (second.error === "pin_wrong") knownPin = "";
    return reply;
  }

  async function exchange(path: string, init: RequestInit, isPoll = false): Promise<Refusal | undefined> {
    clearTimeout(timer);
    const turn = ++latest;
    const first = await fetchState(path, init);
    const refusal = "error" in first ? first : undefined;
    const reply = "error" in first || turn !== latest ? first : await unlocked(first);
    // Ignore a poll that started before the latest change, since its answer is stale.
    if (turn !== latest) return refusal;
    batch(() => {
      setReachable(!("error" in reply) || (!isPoll && reply.error !== "lost"));
      if ("error" in reply) return;
      setVisit(reply.visit ?? "");
      setState(reply);
    });
    // Showing the reply may have begun another request, such as a scan. That one sets the next poll when it is answered.
    if (turn === latest) timer = setTimeout(poll, "error" in reply || isInFlux(wifi()) ? EAGER_MS : IDLE_MS);
    return refusal;
  }

  function poll(): void {
    void exchange("owner", { headers: headers() }, true);
  }

  poll();
  onCleanup(() => {
    latest++;
    clearTimeout(timer);
  });

  return {
    state,
    wifi,
    reachable,
    headers,
    ask(action, fields = {}) {
      const pin = fields.newPin ?? fields.pin;
      if (pin) offered = { pin, ticket: Number(fields.ticket) };
      return exchange(action, {
        method: "POST",
        headers: { ...headers(), "Content-Type": "application/x-www-form-urlencoded" },
        body: Object.entries(fields)
          .map((field) => field.join("="))
          .join("&"),
      });
    },
    async unlock(pin) {
      const refusal = await exchange("owner", { headers: { "X-Pin": pin } });
      if (!refusal) knownPin = pin;
      return refusal;
    },
  };
}

function isInFlux(wifi: SetupStatus | undefined): boolean {
  return !!wifi && (wifi.scanning || wifi.joining || wifi.wiping || !!wifi.claim || wifi.trial?.state === "trying");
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

/** Polls an address while the calling component lives. A failure is reported, and keeps the last value. */
export function watch<Value>(
  path: string,
  read: (response: Response) => Promise<Value>,
  everyMs: number,
  board?: Board,
) {
  const [value, setValue] = createSignal<Value>();
  const [failed, setFailed] = createSignal(false);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let alive = true;
  async function refresh(): Promise<void> {
    const next = await request(path, async (response) => (response.ok ? read(response) : undefined), {
      headers: untrack(() => board?.headers()) ?? {},
    });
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
