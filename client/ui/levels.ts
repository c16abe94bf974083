// The stack of open dialogs and panels. Each level is an entry in the browser's history, so Back and Esc close the top
// one, Forward reopens it, and a reload restores them all.
import { createEffect, createMemo, createSignal, on, onCleanup, onMount, untrack } from "solid-js";
import { blockPresses, swallow } from "./guard";

interface Level {
  /** The value of the level named `#` is also shown in the address. */
  name: string;
  value: unknown;
}

const recorded = (): Level[] => (history.state as { levels?: Level[] } | null)?.levels ?? [];

/** The source of truth. The browser's history is updated to match it, asynchronously. */
const [levels, setLevels] = createSignal(recorded());
/** The levels that a living component can show, and what each does when it is left by Back or Esc. */
const owners = new Map<string, () => void>();
const isOwned = ({ name }: Level) => owners.has(name);
let navigating = false;

function record(): void {
  if (navigating) return;
  const [has, wants] = [recorded(), levels()];
  let shared = 0;
  while (has[shared] && JSON.stringify(has[shared]) === JSON.stringify(wants[shared])) shared++;
  // Replace the first entry that differs, which saves one navigation.
  const surplus = has.length - Math.min(shared + 1, wants.length);
  navigating = surplus > 0;
  if (navigating) return history.go(-surplus);
  for (let depth = shared; depth < wants.length; depth++) {
    const hash = wants.slice(0, depth + 1).find(({ name }) => name === "#");
    const address = location.pathname + location.search + (hash ? `#${String(hash.value)}` : "");
    history[has[depth] ? "replaceState" : "pushState"]({ levels: wants.slice(0, depth + 1) }, "", address);
  }
}

function change(next: Level[]): void {
  setLevels(next);
  queueMicrotask(record);
}

function put(name: string, value: unknown): void {
  const now = untrack(levels);
  if (!value) change(now.filter((it) => it.name !== name));
  else if (now.some((it) => it.name === name)) change(now.map((it) => (it.name === name ? { name, value } : it)));
  else change([...now.filter(isOwned), { name, value }]);
}

function own(name: string, left: () => void): void {
  owners.set(name, left);
  onCleanup(() => {
    if (owners.get(name) !== left) return;
    owners.delete(name);
    put(name, undefined);
  });
}

function moveTo(next: Level[]): void {
  const left = levels().slice(next.length);
  change(next);
  for (const { name } of left.reverse()) owners.get(name)?.();
}

export const levelValue = (name: string) => levels().find((it) => it.name === name)?.value;

/** A signal that is a level while its value is truthy. The value must survive JSON, and hold no secret. */
export function createLevel<Value = boolean>(name: string) {
  own(name, () => undefined);
  const value = createMemo(() => levelValue(name) as Value | undefined);
  createEffect(on(value, blockPresses, { defer: true }));
  return [value, (next?: Value) => put(name, next)] as const;
}

/** A level for as long as the calling component lives. Back and Esc call `leave`, which may end it or let it stay. */
export function holdLevel(name: string, leave?: () => unknown): void {
  own(name, () => {
    leave?.();
    if (owners.has(name)) put(name, true);
  });
  onMount(() => put(name, true));
}

function onPopState(): void {
  const next = recorded();
  const left = levels().slice(next.length);
  // Forward must not reopen a level whose component is gone, and Back skips over one.
  if (navigating || !next.slice(levels().length).every(isOwned)) {
    navigating = false;
    return record();
  }
  if (left.length > 0 && !left.some(isOwned)) history.back();
  moveTo(next);
}

/** A reload may have brought back a level whose screen has gone since. */
function prune(): void {
  if (!levels().every(isOwned)) change(levels().filter(isOwned));
}

function escape(event: KeyboardEvent): void {
  if (event.key !== "Escape" || event.isComposing || !levels().some(isOwned)) return;
  swallow(event);
  prune();
  if (!event.repeat) moveTo(levels().slice(0, -1));
}

/** Called once. */
export function followLevels(): void {
  addEventListener("popstate", onPopState);
  addEventListener("keydown", escape, true);
  addEventListener("pointerdown", prune);
}
