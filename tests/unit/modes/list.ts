// What a test puts in place of modules/modes.ts: the same list, with the two modes that exist only in the tests.
import { rendezvous } from "./rendezvous/mode";
import { sprint } from "./sprint/mode";

export function withTestModes(list) {
  const MODES = { ...list.MODES, sprint, rendezvous };
  return { ...list, MODES, MODE_NAMES: Object.keys(MODES) };
}
