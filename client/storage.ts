// Captive mini-browsers and private windows may throw on any touch of storage. The page works without it.
type Shelf = "localStorage" | "sessionStorage";

export function recall(key: string, shelf: Shelf = "localStorage"): string | undefined {
  try {
    return window[shelf].getItem(`maze32.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: string, shelf: Shelf = "localStorage"): void {
  try {
    window[shelf].setItem(`maze32.${key}`, value);
  } catch {
    // It is forgotten at the next reload, and nothing worse.
  }
}
