import { decodeLatin1, encodeUtf8 } from "../bytes/engine";
import { wholeNumber } from "../bytes/fields";
import { type Form, readForm } from "../http/form";
import { json, withHeaders, wrongMethod } from "../http/responses";
import type { Request, Response } from "../http/types";
import type { Access, Proof, SetupError, SetupRefusal } from "../protocol/setup";
import { isPin, type Settings } from "../settings/settings";
import { frozen } from "../shared/frozen";
import type { Lock } from "./lock";

const FIELDS = frozen([
  ...(["pin", "confirm", "ticket", "run"] as const),
  ...(["ssid", "password", "show", "newPin", "name", "country", "language", "mode", "id", "place"] as const),
]);

export type Fields = Form<(typeof FIELDS)[number]>;

const STATUS = frozen<Record<SetupError, number>>({
  malformed: 400,
  ssid_invalid: 400,
  password_invalid: 400,
  pin_invalid: 400,
  name_letters: 400,
  name_long: 400,
  country_unknown: 400,
  default_unknown: 400,
  pin_wrong: 403,
  pin_unset: 403,
  locked: 403,
  elsewhere: 403,
  playing: 409,
  busy: 409,
  outdated: 409,
  claim_pending: 409,
  gone: 410,
  pin_wait: 429,
  claim_limit: 429,
  storage: 500,
  erase_failed: 500,
});

/** One request to the setup API, and whether it has been authorised. */
export interface Caller {
  readonly form: Fields;
  /** The PIN that it gave, in the form or in `X-Pin`. */
  readonly pin: Uint8Array | undefined;
  /** It has given the PIN or a visit's key, or has chosen the first PIN; or it comes from the laptop itself. */
  admitted: boolean;
}

/**
 * What every request to the setup API passes through. A board asks for its PIN, and a laptop that the request be
 * local.
 */
export class Gate {
  /** A laptop has none. */
  readonly lock: Lock | undefined;
  readonly #run: () => number;
  #ticket: number | undefined;

  /** `run` gives a number that differs each time the server starts. */
  constructor(lock: Lock | undefined, run: () => number) {
    this.lock = lock;
    this.#run = run;
  }

  access(caller: Caller): Access {
    const { lock } = this;
    const run = this.#run();
    return {
      access: lock ? "pin" : caller.admitted ? "local" : "elsewhere",
      hasPin: !!lock?.pin,
      needs: this.needs(caller),
      claim: lock?.claim.status ?? null,
      visit: lock?.pin && caller.admitted ? lock.visitKey() : undefined,
      run,
      ticket: this.#ticket ?? run,
    };
  }

  /** Answers a GET. A PIN that it carries is checked. */
  read(request: Request, reply: (caller: Caller) => Response): Response {
    if (request.method !== "GET") return wrongMethod("GET, HEAD");
    const caller = this.callerOf(request, {});
    const error = caller.pin && this.lock?.pin ? this.admit(caller) : undefined;
    return error ? this.refuse(error) : reply(caller);
  }

  /** Answers a POST: reads its form, has `perform` make the change, and replies unless that is refused. */
  change(
    request: Request,
    perform: (caller: Caller) => SetupError | undefined,
    reply: (caller: Caller) => Response,
  ): Response {
    if (request.method !== "POST") return wrongMethod("POST");
    if (!this.lock && !request.local) return this.refuse("elsewhere");
    const form = readForm(request.body, FIELDS);
    if (!form) return this.refuse("malformed");
    // Ids are reused after a restart, so refuse a form that was filled in before one.
    if (form.run && numberIn(form.run) !== this.#run()) return this.refuse("outdated");
    const caller = this.callerOf(request, form);
    // Refuse an expired visit key. Otherwise its request to change the PIN would be taken for a claim.
    if (request.headers["x-visit"] && !caller.admitted && !caller.pin) return this.refuse("locked");
    const error = perform(caller);
    if (error) return this.refuse(error);
    this.#ticket = numberIn(form.ticket) ?? this.#ticket;
    return reply(caller);
  }

  /** Whether the caller may change things. On a blank board, any well-formed PIN is the owner's choice. */
  admit(caller: Caller): SetupError | undefined {
    const { lock } = this;
    if (caller.admitted) return undefined;
    if (!lock) return "elsewhere";
    if (!lock.pin && !lock.blank) return "pin_unset";
    if (!caller.pin || !isPin(caller.pin)) return "pin_invalid";
    const error = lock.pin ? lock.check(decodeLatin1(caller.pin)) : undefined;
    caller.admitted = !error;
    return error;
  }

  /** Whether the caller may learn the names of networks, and read the log. On a board with no PIN, anybody may. */
  admitReader(caller: Caller): SetupError | undefined {
    if (caller.admitted || this.lock?.pin === "") return undefined;
    return caller.pin || !this.lock ? this.admit(caller) : "locked";
  }

  /** What to save with an admitted caller's change: on a board with no PIN, the one that they chose. */
  firstPin({ pin }: Caller): Partial<Settings> {
    return pin && this.lock?.pin === "" ? { pin: decodeLatin1(pin) } : {};
  }

  refuse(error: SetupError): Response {
    const wait = this.waitAfter(error);
    const refusal = json({ error, wait } satisfies SetupRefusal, STATUS[error]);
    return wait === undefined ? refusal : withHeaders(refusal, { "Retry-After": `${Math.ceil(wait / 1000)}` });
  }

  private waitAfter(error: SetupError): number | undefined {
    if (error === "pin_wrong" || error === "pin_wait") return this.lock?.wait;
    return error === "claim_pending" ? this.lock?.claim.status?.left : undefined;
  }

  private needs({ admitted }: Caller): Proof {
    const { lock } = this;
    if (!lock) return "nothing";
    if (lock.pin) return admitted ? "nothing" : "pin";
    return lock.blank ? "first_pin" : "plug";
  }

  private callerOf({ headers, local }: Request, form: Fields): Caller {
    const header = headers["x-pin"];
    return {
      form,
      pin: form.pin?.length ? form.pin : header ? encodeUtf8(header) : undefined,
      admitted: this.lock ? this.lock.isVisitKey(headers["x-visit"]) : !!local,
    };
  }
}

/** A field's number, if it spells one of 32 bits. */
export function numberIn(field: Uint8Array | undefined): number | undefined {
  return field && wholeNumber(field, 2 ** 32 - 1);
}

export function isYes(field: Uint8Array | undefined): boolean {
  return field?.length === 1 && decodeLatin1(field) === "1";
}

/** A change that would end a match must be sent again with `confirm=1`. */
export function confirmationError(form: Fields, endsMatch: boolean): SetupError | undefined {
  return endsMatch && !isYes(form.confirm) ? "playing" : undefined;
}

export function storageError(done: boolean): SetupError | undefined {
  return done ? undefined : "storage";
}
