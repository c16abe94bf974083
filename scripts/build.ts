// `npm run build`. With `page`, as after an install or before packing, it leaves out the addon: the firmware needs
// none, and a package builds its own where it runs.
import { cpSync } from "node:fs";
import { basename, join } from "node:path";
import { freshAddon } from "../host/addon";
import { runCommand } from "../host/command";
import { ROOT } from "../host/paths";
import { freshPage, freshServer } from "./fresh";

/** The built page holds a copy of these, so a package must carry their licences. */
const IN_THE_PAGE = ["solid-js", "@fontsource/tiny5", "uqr", "@zakj/no-sleep"];

await runCommand(async () => {
  await freshPage();
  await freshServer();
  for (const name of IN_THE_PAGE) {
    cpSync(join(ROOT, "node_modules", name, "LICENSE"), join(ROOT, "build", "licenses", `${basename(name)}.txt`));
  }
  if (process.argv[2] !== "page") await freshAddon();
});
