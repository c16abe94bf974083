import { anyOf } from "../text/format";
import { text } from "../text/game";

/** A funny name that is not `previous`. */
export function suggestName(previous?: string): string {
  const name = text()
    .welcome.nameWords.map((words) => anyOf(words.split(" ")))
    .join(" ");
  return name === previous ? suggestName(previous) : name;
}
