import { createEffect, createSignal, on } from "solid-js";
import { clock } from "../text/format";
import { text } from "../text/setup";
import { reloadSafeSignal } from "../ui/reload";
import { secondsLeft } from "../ui/parts";
import type { Refusal } from "./board";

/** What a form says is wrong, and the wait that a refusal may impose on its button. */
export function createProblem() {
  const [problem, setProblem] = createSignal("");
  const [opensAt, setOpensAt] = reloadSafeSignal("pin wait", 0);
  const wait = secondsLeft(() => opensAt() - Date.now());
  const isAboutWait = () => problem() === text().refusals.pin_wait || problem() === text().refusals.claim_pending;
  createEffect(on(wait, (left) => !left && isAboutWait() && setProblem("")));
  return {
    problem,
    setProblem,
    refused({ error, wait = 0 }: Refusal) {
      setOpensAt(Date.now() + wait);
      setProblem(text().refusals[error]);
    },
    /** Typing corrects what was refused, but does not shorten a wait. */
    typed: () => isAboutWait() || setProblem(""),
    /** The button's words for as long as it must wait. */
    waiting: () => (wait() > 0 ? text().pin.wait(clock(wait() * 1000)) : undefined),
  };
}
