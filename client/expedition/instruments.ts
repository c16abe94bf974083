// What the balloon's instruments read.
import type { Scene } from "../../modules/expedition/wire";
import { text } from "./text";

export interface Reading {
  words: string;
  class?: string;
}

/** The fire is shown in red from the warning on. */
const LOW_FIRE = 5;

/** What the balloon will do next, if nothing is changed. The fire may be out by then. */
export function heading({ balloon, lidOpen, fire = 0, clock = 0 }: Scene) {
  const burning = fire > clock;
  if (balloon !== "bottom" && !balloon?.startsWith("air")) return "drift";
  if (lidOpen && burning) return balloon === "air4" ? "crash" : "up";
  if (balloon === "bottom") return undefined;
  return balloon === "air1" && !burning ? "crash" : "down";
}

function burnerReading({ burner, fire }: Scene): Reading {
  const words = text().flight;
  if (fire) return { words: words.fire(fire), class: fire > LOW_FIRE ? "hint" : "bad" };
  return { words: !burner ? words.emptyBurner : burner === "fuel" ? words.unlit : words.ash, class: "muted" };
}

/** The player's own place comes first. The balloon's follows if it is another, and then the rest of its state. */
export function readings(scene: Scene): Reading[] {
  const { balloon, standing = balloon ?? "bottom", tied, clock } = scene;
  const words = text().flight;
  const all: Reading[] = [{ words: words.berths[standing] }];
  if (!balloon) return [...all, { words: words.noBalloon, class: "bad" }];
  if (balloon !== standing) all.push({ words: words.balloonAt(words.berths[balloon]) });
  all.push(burnerReading(scene));
  if (tied) all.push({ words: words.tied, class: "good" });
  const course = heading(scene);
  if (course && clock)
    all.push({ words: words.course(words.headings[course], clock), class: course === "crash" ? "bad" : "" });
  return all;
}
