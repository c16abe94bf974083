import type { MapName } from "../protocol/commands";
import type { Size } from "../protocol/things";
import { TUNING } from "../tuning";

/** No map is wider or higher than the full one, whose size the server's owner may set. */
export function sizeOf(map: MapName, full: Size = TUNING.maps.full): Size {
  const { width, height } = TUNING.maps[map];
  return { width: Math.min(width, full.width), height: Math.min(height, full.height) };
}

/** The smallest of the standard maps that has at least as many cells. */
export function nearestMap({ width, height }: Size): MapName {
  const { short, medium } = TUNING.maps;
  const cells = width * height;
  return cells <= short.width * short.height ? "short" : cells <= medium.width * medium.height ? "medium" : "full";
}
