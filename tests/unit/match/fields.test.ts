// The compiler cannot check a message that is written as text, so a field that is added to its type fails here instead.
import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { ROOT } from "../../../host/paths";
import { mapText, viewText } from "../../../modules/match/projection";
import { seated } from "../room/rig";
import { drawnMaze, field, parsed } from "./rig";

const FILES = ["messages", "party"].map((name) => join(ROOT, "modules", "protocol", `${name}.ts`));
const program = ts.createProgram(FILES, { noLib: true, types: [] });

function fieldsOfType(name) {
  const declarations = FILES.flatMap((file) => program.getSourceFile(file).statements);
  const type = program.getTypeChecker().getTypeAtLocation(declarations.find((it) => it.name?.text === name));
  return type.getProperties().map((property) => property.name);
}

const expectAllFields = (message, type) => expect(Object.keys(message).sort()).toEqual(fieldsOfType(type).sort());

test("a view has every field of its type", () => {
  const { match } = field(drawnMaze("A1c.a.2bB"), { hints: true }).walk(1, "e").at(300_000);
  const [walker] = match.walkers;
  Object.assign(walker, { cooldown: 90, ack: Number.MAX_SAFE_INTEGER });
  match.rules.statusText = () => "{}";
  const view = parsed(viewText(match, walker));
  expectAllFields(view, "View");
  expect(view).toMatchObject({ ack: Number.MAX_SAFE_INTEGER, hint: "w", region: "0", guide: "e", cooldown: 90 });
});

test("a patch, a map and a player have every field of their types", () => {
  const game = field(drawnMaze("A1a.2bB"));
  Object.assign(game.match.walkers[0], { form: "runner", load: 2, points: 0, absent: true });
  const { match, told } = game.walk(1, "e");
  const patch = told.observers.findLast(({ t }) => t === "patch");
  expectAllFields(patch, "Patch");
  expectAllFields(patch.players[0], "PlayerSnapshot");
  expectAllFields(parsed(mapText(match, "classic")), "WholeMap");
});

test("a party has every field of its type", () => {
  expectAllFields(parsed(seated().first.texts.findLast((text) => text.includes('"party"'))), "Party");
});
