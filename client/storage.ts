// Captive mini-browsers and private windows may throw on any touch of storage. The page works without it.
type StorageArea = "localStorage" | "sessionStorage";

export function readStored(key: string, area: StorageArea = "localStorage"): string | undefined {
  try {
    return window[area].getItem(`maze32.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeStored(key: string, value: string, area: StorageArea = "localStorage"): void {
  try {
    window[area].setItem(`maze32.${key}`, value);
  } catch {
    // The value is lost on the next reload, which is harmless.
  }
}
