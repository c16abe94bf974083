// What the screen draws of a round. The components get this and the walls, and nothing else.
import type { Cell, Slot, Thing } from "../../../modules/protocol/things";
import { isMinotaur } from "../../../modules/shared/hunt";
import type { Happening, Person } from "./happening";
import type { Contestant, Round } from "./round";

/** A player on the map. */
export type Figure = Contestant & { who: Person };

/** A line of the ranking. */
export interface Standing extends Omit<Figure, "track"> {
  /** From 0, in the order of the lines. */
  position: number;
  leads: boolean;
}

export interface Picture {
  /** The players may be watching, so runners and keys are left out. */
  hidden: boolean;
  doors: readonly Cell[];
  keys: readonly Thing[];
  /** Both are in the order of slots. */
  figures: readonly Figure[];
  standings: readonly Standing[];
  happenings: readonly Happening[];
  headline?: Happening;
}

const isNamed = (player: Contestant): player is Figure => !!player.who;

function standingsOf(players: readonly Figure[], leader?: Slot): Standing[] {
  const leads = ({ slot }: Figure) => Number(slot === leader);
  const ranked = [...players].sort((a, b) => b.points - a.points || leads(b) - leads(a) || a.slot - b.slot);
  return players.map((player) => {
    const { track, ...open } = player;
    return { ...open, position: ranked.indexOf(player), leads: player.slot === leader };
  });
}

export function pictureOf({ players, things, happenings, headline, leader }: Round, hidden: boolean): Picture {
  const named = players.filter(isNamed);
  return {
    hidden,
    doors: things.filter(({ kind }) => kind === "door"),
    keys: hidden ? [] : things.filter(({ kind }) => kind === "key"),
    figures: named.filter(({ absent, form }) => !absent && (!hidden || isMinotaur(form))),
    standings: standingsOf(named, leader),
    happenings,
    headline,
  };
}
