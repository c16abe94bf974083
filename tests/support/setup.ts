import { freshAddon } from "../../host/addon";
import { freshChipRunner } from "../../scripts/chip-tier";
import { freshPage, freshServer, freshXsLauncher } from "../../scripts/fresh";
import { freshRunner } from "../../scripts/xs-build";
import { ENGINE } from "./server";

/** Builds once, before any test or server would, so that no build counts against a test's time. */
export default async function setup() {
  await freshAddon();
  await freshPage();
  await freshServer();
  if (process.env.MAZE32_SERVER === "chip") await freshChipRunner();
  if (ENGINE === "xs") await Promise.all([freshXsLauncher(), freshRunner()]);
}
