// `npm start`: the `maze32` command, run from its sources.
import { runCommand } from "../host/command";
import { freshPage } from "./fresh";

await runCommand(async () => {
  await freshPage();
  await import("../host/main");
});
