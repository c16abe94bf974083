import { UserError } from "../../host/command";

/** The settings in an sdkconfig file. `# CONFIG_X is not set` is how Kconfig writes `n`. */
export function parseSettings(text: string): Map<string, string> {
  const lines = text.replace(/^# (CONFIG_\w+) is not set/gm, "$1=n").matchAll(/^(CONFIG_\w+)=(.*?)\r?$/gm);
  return new Map([...lines].map(([, key = "", value = ""]) => [key, value]));
}

/** ESP-IDF only warns of a key that it does not know or a value out of range, and builds without it. */
export function checkSettings(wanted: string, applied: string): void {
  const actual = parseSettings(applied);
  const ignored = [...parseSettings(wanted)]
    .filter(([key, value]) => actual.get(key) !== value)
    .map(([key, value]) => `  ${key}=${value}: ${actual.has(key) ? `it is ${actual.get(key)}` : "no such key"}`);
  if (ignored.length === 0) return;
  throw new UserError(["ESP-IDF did not apply these lines of sdkconfig.defaults:", ...ignored].join("\n"));
}
