// Where each image goes in the board's flash, and how large it may be.
import { UserError } from "../../host/command";

/** ESP-IDF's fixed places on the ESP32-C6. The bootloader may fill the room before the table. */
const BOOTLOADER_OFFSET = 0;
const TABLE_OFFSET = 0x8000;
const TABLE_BYTES = 0x1000;

export interface Partition {
  name: string;
  type: string;
  subtype: string;
  offset: number;
  size: number;
}

/** One of the files that make up the firmware, with the room that it has in flash. */
export interface FlashSlot {
  name: "bootloader" | "partition-table" | "app";
  offset: number;
  room: number;
}

export interface Part extends FlashSlot {
  bytes: Buffer;
}

export const hex = (value: number): string => `0x${value.toString(16)}`;

const figure = (value: number): string => value.toLocaleString("en-US");

/** Reads ESP-IDF's CSV format. Every offset must be written out, so that the release can rely on it. */
export function parsePartitions(csv: string): Partition[] {
  const rows = csv.split("\n").filter((line) => !/^\s*(#|$)/.test(line));
  return rows.map((row) => {
    const [name = "", type = "", subtype = "", ...figures] = row.split(",").map((cell) => cell.trim());
    const [offset, size] = figures.map((cell) => {
      const [, digits, unit] = /^(0x[\da-f]+|\d+)([KM]?)$/i.exec(cell) ?? [];
      return Number(digits) * (unit ? { K: 2 ** 10, M: 2 ** 20 }[unit.toUpperCase() as "K" | "M"] : 1);
    });
    if (!offset || !size) throw new UserError(`partitions.csv: "${row.trim()}" needs an offset and a size.`);
    return { name, type, subtype, offset, size };
  });
}

export function slotsOf(partitions: readonly Partition[]): FlashSlot[] {
  const app = partitions.find(({ type }) => type === "app");
  if (!app) throw new UserError("partitions.csv has no app partition.");
  return [
    { name: "bootloader", offset: BOOTLOADER_OFFSET, room: TABLE_OFFSET - BOOTLOADER_OFFSET },
    { name: "partition-table", offset: TABLE_OFFSET, room: TABLE_BYTES },
    { name: "app", offset: app.offset, room: app.size },
  ];
}

/** Throws if a part would spill into its neighbour. */
export function checkSizes(parts: readonly Part[]): void {
  for (const { name, bytes, room } of parts) {
    if (bytes.length <= room) continue;
    const excess = figure(bytes.length - room);
    throw new UserError(
      `the ${name} is ${figure(bytes.length)} bytes, ${excess} over its room in flash of ${figure(room)}.`,
    );
  }
}

export function describeParts(parts: readonly Part[]): string[] {
  return parts.map(({ name, offset, room, bytes }) => {
    const share = `${figure(bytes.length).padStart(9)} of ${figure(room).padStart(9)} bytes`;
    const percent = `${Math.round((100 * bytes.length) / room)}%`.padStart(4);
    const left = `${figure(room - bytes.length).padStart(9)} left`;
    return `${name.padEnd(15)} at ${hex(offset).padEnd(7)} ${share} ${percent} ${left}`;
  });
}
