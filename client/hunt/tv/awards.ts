// Something to cheer for those who did not win.
import type { HuntEvent } from "../../../modules/hunt/wire";
import type { Card } from "../../../modules/protocol/history";
import type { GameEvent } from "../../../modules/protocol/messages";
import type { Slot } from "../../../modules/protocol/things";
import type { Moment } from "../../observer/intake";

export interface Award {
  title: keyof typeof CONTESTS;
  slot: Slot;
  figure: number;
}

interface Contest {
  kind: HuntEvent;
  /** Which of the event's two players it counts for. */
  side: "slot" | "owner";
  add(figure: number, event: GameEvent): number;
}

const CONTESTS = {
  hunter: { kind: "caught", side: "owner", add: (figure) => figure + 1 },
  porter: { kind: "delivered", side: "slot", add: (figure, { value }) => Math.max(figure, Number(value)) },
  dodger: { kind: "near_miss", side: "slot", add: (figure) => figure + 1 },
} satisfies Record<string, Contest>;

/** A tie goes to whoever got there first. What somebody did before a newcomer took their slot is not the newcomer's. */
export function awardsOf({ former = [] }: Card, moments: readonly Moment[]): Award[] {
  return (Object.keys(CONTESTS) as Award["title"][]).flatMap((title) => {
    const { kind, side, add }: Contest = CONTESTS[title];
    const figures = new Map<Slot, number>();
    let best: Award | undefined;
    for (const { time, update } of moments) {
      if (update.t !== "event" || update.kind !== kind) continue;
      const slot = update[side];
      if (!slot || former.some((it) => it.slot === slot && time < it.until)) continue;
      const figure = add(figures.get(slot) ?? 0, update);
      figures.set(slot, figure);
      if (figure > (best?.figure ?? 0)) best = { title, slot, figure };
    }
    return best ?? [];
  });
}
