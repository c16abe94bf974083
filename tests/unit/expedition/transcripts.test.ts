// A transcript's line is a command, then `:` and exactly the narration that it must bring, separated by commas.
// A command is an action, `go KIND [VARIANT]` or `sleep MILLISECONDS`.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { outing } from "./rig";

const FOLDER = new URL("transcripts/", import.meta.url);

function perform(trip, command) {
  const [verb, object, variant = 0] = command.split(" ");
  if (verb === "go") return trip.visit(object, Number(variant)).heard();
  return verb === "sleep" ? trip.wait(Number(object)).heard() : trip.act(verb);
}

test.each(readdirSync(FOLDER))("the game says just what %s says", (name) => {
  const trip = outing();
  const script = readFileSync(new URL(name, FOLDER), "utf8").split(/\r?\n/);
  const lines = script.filter((line) => line && !line.startsWith("#")).map((line) => line.replace(/: +/, ": "));
  const commands = lines.map((line) => line.split(":")[0]);
  expect(commands.map((command) => `${command}: ${perform(trip, command).join(", ")}`)).toEqual(lines);
});
