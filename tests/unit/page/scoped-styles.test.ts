import { join } from "node:path";
import { expect, test } from "vitest";
import { scopedStyles } from "../../../client/vite.config";
import { ROOT } from "../../../host/paths";

function refusal(sheet: string, file = "duel/duel.css?inline") {
  let message;
  scopedStyles().transform.call({ error: (text) => (message = text) }, sheet, join(ROOT, "client", file));
  return message;
}

test.each([".race {}", ".duel a, b {}", ".duel-lane {}", "@media print { .race .duel {} }", "@keyframes pop {}"])(
  "the build refuses %s in a chunk's styles",
  (sheet) => expect(refusal(sheet)).toContain(".duel"),
);

test("the build takes a chunk's styles under its root class, and any shared style", () => {
  expect(refusal("dialog.duel.open, .duel a:not(.b) {} @keyframes duel-pop { to {} }")).toBeUndefined();
  expect(refusal(".race {}", "styles/base.css")).toBeUndefined();
});
