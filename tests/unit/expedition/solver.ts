// Walks every state of a puzzle through the real rules, using only the buttons that a player is offered.
import type { Attempt } from "../../../modules/expedition/puzzles/attempt";
import { EXPEDITION } from "../../../modules/expedition/tuning";

/** Failures matter only as far as they jam the device. */
function stateOf({ flags, searched, state, done, jammed, failures, puzzle }: Attempt) {
  return { flags, searched, state, done, jammed, failures: puzzle.jamMs ? failures % EXPEDITION.failuresPerHint : 0 };
}

/** Everything that can happen next: a cache is searched, a button is pressed, or a timer runs out. */
function movesOf(attempt: Attempt) {
  const { caches = [], device } = attempt.puzzle;
  const moves = caches.map((_, index) => () => attempt.search(index));
  for (const action of attempt.offers().filter((offer) => offer !== "hint")) {
    const args = action === device?.action ? device.inputs(attempt.secret) : [undefined];
    moves.push(...args.map((arg) => () => attempt.act(action, arg)));
  }
  if (attempt.jammed) moves.push(() => attempt.onTimer("unjam"));
  if (attempt.has("armed")) moves.push(() => attempt.onTimer("alarm"));
  return moves;
}

/** The reachable states from which the puzzle can no longer be finished, and how many states there are in all. */
export function findDeadEnds(attempt: Attempt) {
  const states = new Map();
  const reach = () => {
    const state = stateOf(attempt);
    const key = JSON.stringify(state);
    if (!states.has(key)) states.set(key, { state, solved: attempt.solved, sources: [] });
    return states.get(key);
  };

  reach();
  for (const node of states.values()) {
    if (node.solved) continue;
    for (const move of movesOf(Object.assign(attempt, node.state))) {
      Object.assign(attempt, node.state);
      move();
      reach().sources.push(node);
    }
  }

  const hopeful = new Set([...states.values()].filter(({ solved }) => solved));
  for (const node of hopeful) for (const source of node.sources) hopeful.add(source);
  const deadEnds = [...states.values()].filter((node) => !hopeful.has(node)).map(({ state }) => state);
  return { deadEnds, states: states.size };
}
