// The same round of Hunt with everything that the big screen hides moved somewhere else.
import { isMinotaur } from "../../modules/shared/hunt";

/**
 * Takes an observer's messages. Runners and absent players get other cells, except where an event names them, and the
 * keys on the floor are others. `roll` gives whole numbers.
 */
export function elsewhere(messages, roll: () => number) {
  const { width, height } = messages.find(({ t }) => t === "map");
  const anywhere = () => ({ x: roll() % width, y: roll() % height });
  const keys = () => Array.from({ length: roll() % 3 }, () => ({ kind: "key", ...anywhere() }));
  const inMaze = ({ x, y }) => x >= 0 && y >= 0 && x < width && y < height;
  const cells = [];
  /** A step as a rule, since a step is what a figure would glide along. */
  function moved(index) {
    const { x, y } = cells[index] ?? anywhere();
    const [dx, dy] = roll() % 2 ? [(roll() % 3) - 1, 0] : [0, (roll() % 3) - 1];
    return inMaze({ x: x + dx, y: y + dy }) ? { x: x + dx, y: y + dy } : anywhere();
  }
  return messages.map((message, at) => {
    if (message.t !== "map" && message.t !== "patch") return message;
    const later = messages.slice(at + 1);
    const next = later.findIndex(({ t }) => t === "patch");
    const events = later.slice(0, next < 0 ? undefined : next).filter(({ t }) => t === "event");
    const players = message.players?.map((player, index) => {
      const shown = (isMinotaur(player.form) && !player.absent) || events.some(({ slot }) => slot === index + 1);
      cells[index] = shown ? { x: player.x, y: player.y } : moved(index);
      return { ...player, ...cells[index] };
    });
    if (message.t === "patch") return { t: "patch", players, added: keys(), removed: keys() };
    return { ...message, players, things: [...keys(), ...message.things.filter(({ kind }) => kind !== "key")] };
  });
}
