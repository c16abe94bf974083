import { createEffect, createMemo, For, on, Show } from "solid-js";
import type { Attendee } from "../../modules/protocol/roster";
import { text } from "../text/setup";
import { blockPresses } from "../ui/guard";
import { Button } from "../ui/parts";
import { sameJson } from "./parts";

/** Who is in the room. Those with no place of any kind are only counted. */
export function Roster(props: { of: Attendee[]; onFree: ((who: Attendee) => void) | undefined }) {
  const placed = createMemo(() => props.of.filter(({ role }) => role !== "guest"), [], { equals: sameJson });
  const visitors = () => props.of.length - placed().length;
  // The rows have moved under a finger.
  createEffect(on(placed, blockPresses, { defer: true }));
  return (
    <ul class="column panel roster">
      <For each={placed()}>
        {(who) => (
          <li class="row">
            <Who of={who} />
            <Show when={props.onFree}>
              <Button class="small" onClick={() => props.onFree?.(who)}>
                {text().free.verb}
              </Button>
            </Show>
          </li>
        )}
      </For>
      <Show when={visitors() > 0 || placed().length === 0}>
        <li class="small muted">{visitors() > 0 ? text().roster.visitors(visitors()) : text().roster.nobody}</li>
      </Show>
    </ul>
  );
}

export function Who(props: { of: Attendee }) {
  const place = () => {
    const { slot, role, connected, away } = props.of;
    const { player, queue, observer, offline, elsewhere } = text().roster;
    return `${slot ? player(slot) : role === "observer" ? observer : queue}${connected ? "" : `, ${away ? elsewhere : offline}`}`;
  };
  return (
    <span class="lines">
      <bdi class="name">{props.of.bot ? text().roster.bot : (props.of.name ?? text().roster.screen)}</bdi>
      <span class="small muted">{place()}</span>
    </span>
  );
}
