import type { Patch } from "../../modules/protocol/messages";
import type { Thing } from "../../modules/protocol/things";

/** The things on the map after a patch. It is the same list if the patch changes none. */
export function patched(before: readonly Thing[], { removed = [], added = [] }: Patch): readonly Thing[] {
  if (removed.length + added.length === 0) return before;
  const things = [...before];
  for (const { kind, x, y, owner } of removed) {
    const index = things.findIndex((it) => it.kind === kind && it.x === x && it.y === y && it.owner === owner);
    if (index >= 0) things.splice(index, 1);
  }
  return [...things, ...added];
}
