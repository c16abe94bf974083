// Sizes and spans of time, with each language's own units.
const SECONDS = [86400, 3600, 60, 1];

export function sizeIn(bytes: number, kilo: string, mega: string): string {
  const kilobytes = Math.ceil(bytes / 1024);
  return kilobytes < 10240 ? `${kilobytes}\u00a0${kilo}` : `${Math.round(kilobytes / 1024)}\u00a0${mega}`;
}

/** The two largest parts, such as days and hours. `units` name days, hours, minutes and seconds. */
export function spanIn(ms: number, units: readonly string[]): string {
  const parts = SECONDS.map((size, at) => Math.floor(((ms / 1000) % (SECONDS[at - 1] ?? Infinity)) / size));
  const first = parts.findIndex((count, at) => count > 0 || at === parts.length - 1);
  return parts
    .map((count, at) => `${count}\u00a0${units[at]}`)
    .slice(first, first + 2)
    .join(" ");
}
