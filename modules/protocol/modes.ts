/**
 * What each mode adds to the protocol. A mode enters itself here from its own `wire.ts`, so the protocol names no mode
 * but Classic. Code that must handle every mode then fails to compile until it handles the new one.
 *
 * An entry may have any of `thing` (kinds of things), `ground`, `event` (kinds of events), `refusal` (error codes),
 * `reason` (for a result), `line` (of narration), `scene`, `form` (of a player) and `status` (in a view).
 */
export interface Modes {
  classic: object;
}

/** One part of the entries of these modes, as a union. */
export type ModePart<
  Part extends "thing" | "ground" | "event" | "refusal" | "reason" | "line" | "scene" | "form" | "status",
  Name extends keyof Modes = keyof Modes,
> = Name extends unknown ? (Modes[Name] extends Record<Part, infer Type> ? Type : never) : never;
