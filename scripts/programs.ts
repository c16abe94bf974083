import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";

const ENDINGS = ["", ".exe"];

/** The path of the first of these programs that is on PATH. */
export function findProgram(names: string[], env = process.env): string | undefined {
  const folders = (env.PATH ?? "").split(delimiter).filter(Boolean);
  const files = names.flatMap((name) => ENDINGS.map((ending) => name + ending));
  return files.flatMap((name) => folders.map((folder) => join(folder, name))).find((file) => existsSync(file));
}

export function run(command: string, ...args: string[]): void {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  spawnSync(command, args, { stdio: ["ignore", "inherit", "inherit"], env });
}

const isRootOnDebian = (): boolean => process.getuid?.() === 0 && existsSync("/etc/debian_version");

/** Root on Debian, as in CI, gets the system's package. For anybody else this does nothing. */
export function installAsRoot(debianPackage: string): void {
  if (!isRootOnDebian()) return;
  run("apt-get", "update", "-qq");
  run("apt-get", "install", "-y", "-qq", debianPackage);
}

/** The same for a server's package, whose install would start a service: its files are only put under `folder`. */
export function unpackAsRoot(debianPackage: string, folder: string): void {
  if (!isRootOnDebian()) return;
  mkdirSync(folder, { recursive: true });
  run("apt-get", "update", "-qq");
  spawnSync("apt-get", ["download", "-qq", debianPackage], { cwd: folder, stdio: "inherit" });
  for (const name of readdirSync(folder)) if (name.endsWith(".deb")) run("dpkg-deb", "-x", join(folder, name), folder);
}
