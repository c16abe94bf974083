// The versions that the firmware is built with, and what to say to somebody who has others.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../host/command";

/** The git tag of each. */
export const WANTED = { sdk: "8.2.3", idf: "v6.0.2" };

const ANYWAY = "MAZE32_ANY_VERSION";

const textOf = (file: string): string => (existsSync(file) ? readFileSync(file, "utf8") : "");

export const sdkVersion = (root: string): string | undefined => textOf(join(root, "tools/VERSION")).trim() || undefined;

/** Such as "6.0.1". */
export function idfVersion(root: string): string | undefined {
  const numbers = textOf(join(root, "tools/cmake/version.cmake")).matchAll(/set\(IDF_VERSION_[A-Z]+ (\d+)\)/g);
  return [...numbers].map(([, number]) => number).join(".") || undefined;
}

function sdkMismatch(root: string): string | undefined {
  const found = sdkVersion(root);
  if (found === WANTED.sdk) return undefined;
  const remedy = `run \`git checkout ${WANTED.sdk}\` there and rebuild its tools`;
  return `the firmware needs Moddable SDK ${WANTED.sdk}, but ${root} has ${found ?? "another"}: ${remedy}`;
}

/** Whether `found` is `wanted` or a later patch release of it. Both are such as "v6.0.2". */
function isAccepted(found: string, wanted: string): boolean {
  const [major, minor, patch = 0] = found.slice(1).split(".").map(Number);
  const [wantedMajor, wantedMinor, wantedPatch = 0] = wanted.slice(1).split(".").map(Number);
  return major === wantedMajor && minor === wantedMinor && patch >= wantedPatch;
}

/**
 * The SDK's own check passes every 6.0.x. Before 6.0.2, a guest's packet can make the DHCP server read out of bounds,
 * and the access point admits fewer devices than the page says.
 */
function idfMismatch(root: string): string | undefined {
  const version = idfVersion(root);
  const found = version ? `v${version}` : "another";
  if (isAccepted(found, WANTED.idf)) return undefined;
  const git = `\`git fetch --tags\`, \`git checkout ${WANTED.idf}\`, \`git submodule update --init --recursive\``;
  const remedy = `run ${git} and \`./install.sh esp32c6\` there, then \`. ./export.sh\` in a new shell`;
  return `the firmware needs ESP-IDF ${WANTED.idf}, but ${root} has ${found}: ${remedy}`;
}

/**
 * Complains of each folder that holds another version. That stops the build, because the socket guard relies on the
 * SDK's insides, and could compile against another SDK and then fail on a board.
 */
export function checkVersions({ sdk, idf }: { sdk: string; idf?: string }, env = process.env): void {
  if (env[ANYWAY] === "1") return;
  const sentences = [sdkMismatch(sdk), idf && idfMismatch(idf)]
    .filter(Boolean)
    .map((mismatch) => `${mismatch}, or set ${ANYWAY}=1 to try anyway.`);
  if (sentences.length > 0) throw new UserError(sentences.join("\nmaze32: "));
}
