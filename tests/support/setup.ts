import { freshAddon } from "../../host/addon";
import { freshPage, freshServer } from "../../scripts/fresh";

/** Builds once, before any test or server would. */
export default async function setup() {
  await freshAddon();
  await freshPage();
  await freshServer();
}
