/**
 * Freezes a module's table and all that it holds. XS then leaves it in flash, where it would otherwise keep a place in
 * RAM for each object in case it changed. The recursion runs when the firmware is built, never on the board.
 *
 * @__NO_SIDE_EFFECTS__
 */
export function frozen<T>(table: T): T {
  if (typeof table === "object" && table !== null) Object.values(Object.freeze(table)).forEach(frozen);
  return table;
}
