// What `npm run firmware` and `npm run release` share.
import { join } from "node:path";
import { refuseSwallowedFlags, UserError } from "../../host/command";
import { ROOT } from "../../host/paths";
import { freshPage } from "../fresh";
import { checkVersions } from "../versions";
import { buildImage, describeImage, type Image } from "./image";
import type { Folders } from "./origin";
import { findToolchain } from "./toolchain";

/** The flags that were typed, or undefined once `--help` has been answered. */
export function readFlags(known: readonly string[], help: string): string[] | undefined {
  refuseSwallowedFlags(known.map((flag) => flag.slice("--".length)));
  const typed = process.argv.slice(2);
  if (typed.includes("--help")) {
    console.log(help);
    return undefined;
  }
  const unknown = typed.find((flag) => !known.includes(flag));
  if (unknown !== undefined) throw new UserError(`unknown option ${JSON.stringify(unknown)}. Try --help.`);
  return typed;
}

export async function buildAndReport(options: {
  debug: boolean;
  clean: boolean;
}): Promise<Image & { sources: Folders }> {
  const env = findToolchain();
  const sources = { project: ROOT, sdk: env.MODDABLE ?? "", idf: env.IDF_PATH ?? "" };
  checkVersions(sources);
  await freshPage();
  const image = buildImage({ project: ROOT, output: join(ROOT, "build", "c6"), env, ...options });
  console.log(`\n${describeImage(image)}`);
  return { ...image, sources };
}
