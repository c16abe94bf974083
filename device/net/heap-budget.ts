import { CHIP } from "../../modules/limits";

/** How freely the connections may use a system heap of a given size. */
export interface HeapBudget {
  /** With no more free heap than this, each connection has one segment in flight. */
  floorBytes: number;
  /** Each such share of free heap above the floor allows every connection one more. */
  shareBytes: number;
  /** Another map is sent only while the observers' backlogs add up to no more than this. */
  mapRoom: number;
}

/** `freeBytes` is the free heap once Wi-Fi has started. Less of it makes sending slower, and refuses nothing. */
export function heapBudget(freeBytes: number): HeapBudget {
  const spare = freeBytes - CHIP.reserveBytes - CHIP.fullHouseBytes;
  return {
    floorBytes: Math.round((freeBytes * CHIP.floorPercent) / 100),
    shareBytes: Math.ceil((freeBytes * CHIP.sharePercent) / 100),
    mapRoom: Math.max(0, Math.min(spare, CHIP.mapRoomBytes)),
  };
}
