// `npm run build`. After an install only the page is built: the firmware needs it, and needs no Node addon.
import { freshAddon } from "../host/addon";
import { runCommand } from "../host/command";
import { freshPage } from "./fresh";

await runCommand(async () => {
  await freshPage();
  if (process.argv[2] !== "page") await freshAddon();
});
