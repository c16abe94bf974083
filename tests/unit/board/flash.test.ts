import { createHash } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../../host/paths";
import { LIMITS, NET_LIMITS, WIFI } from "../../../modules/limits";
import { checkSizes, parsePartitions, slotsOf } from "../../../scripts/board/layout";
import { parseSettings } from "../../../scripts/board/sdkconfig";
import { ORIGIN, PARTITIONS, writeRelease } from "../../support/release";

const KIB = 1024;
const SECTOR = 4 * KIB;
const settings = parseSettings(readFileSync(join(ROOT, "sdkconfig.defaults"), "utf8"));

describe("the partition table", () => {
  test("is contiguous, and ends with the flash that ESP-IDF is told of", () => {
    const sizes = [...settings.keys()].flatMap((key) => /^CONFIG_ESPTOOLPY_FLASHSIZE_(\d+)MB$/.exec(key)?.[1] ?? []);
    const table = slotsOf(PARTITIONS).find(({ name }) => name === "partition-table");
    const starts = [...PARTITIONS.map(({ offset }) => offset), ...sizes.map((size) => size * KIB * KIB)];
    expect(starts).toEqual([table.offset + table.room, ...PARTITIONS.map(({ offset, size }) => offset + size)]);
  });

  test("has the settings and the history exactly where the manual tells an owner to erase them", () => {
    const manual = readFileSync(join(ROOT, "docs/flashing.md"), "utf8");
    const erased = [...manual.matchAll(/erase-region (\w+) (\w+)/g)].map((found) => found.slice(1).map(Number));
    const kept = PARTITIONS.filter(({ subtype }) => ["nvs", "littlefs"].includes(subtype));
    expect(new Map(erased)).toEqual(new Map(kept.map(({ offset, size }) => [offset, size])));
  });

  test.each(slotsOf(PARTITIONS))("bounds the $name by its room in flash", (slot) => {
    const filled = (size) => [{ ...slot, bytes: Buffer.alloc(size) }];
    expect(() => checkSizes(filled(slot.room))).not.toThrow();
    expect(() => checkSizes(filled(slot.room + 1))).toThrow("1 over its room in flash");
  });

  test("may use K and M, and may not leave an offset out", () => {
    expect(parsePartitions("a, app, factory, 64K, 2M,\r\n")).toMatchObject([{ offset: 0x10000, size: 0x200000 }]);
    expect(() => parsePartitions("a, app, factory, , 2M")).toThrow("needs an offset and a size");
  });
});

describe("sdkconfig.defaults", () => {
  test("has a control block for each connection that the firmware holds, and a lease for each station", () => {
    const connections = NET_LIMITS.boardConnections + NET_LIMITS.waitingConnections;
    expect(Number(settings.get("CONFIG_LWIP_MAX_ACTIVE_TCP"))).toBeGreaterThan(connections);
    expect(Number(settings.get("CONFIG_LWIP_DHCPS_MAX_STATION_NUM"))).toBeGreaterThanOrEqual(WIFI.stations);
  });

  test("goes with an ARP table that holds the device of every WebSocket, and a router", () => {
    const { build } = JSON.parse(readFileSync(join(ROOT, "device/c6/manifest.json"), "utf8"));
    expect(Number(/-DARP_TABLE_SIZE=(\d+)/.exec(build.EXTRA_CFLAGS)[1])).toBeGreaterThan(LIMITS.webSockets);
  });

  test("leaves the access point one of the radio's 17 keys for each station", () => {
    expect(WIFI.stations).toBeGreaterThanOrEqual(LIMITS.people + LIMITS.observers);
    expect(17 - Number(settings.get("CONFIG_ESP_WIFI_ESPNOW_MAX_ENCRYPT_NUM"))).toBeGreaterThanOrEqual(WIFI.stations);
  });
});

describe("a release", () => {
  function release() {
    const folder = mkdtempSync(join(tmpdir(), "maze32-release-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, "older.bin"), "");
    writeRelease(folder, ({ room }) => room);
    const read = (name) => readFileSync(join(folder, name));
    return { folder, read, manifest: JSON.parse(String(read("manifest.json"))) };
  }

  test("touches no sector of the settings or the history, even with every part at its largest", () => {
    const { read, manifest } = release();
    const flash = Buffer.alloc(0x400000);
    for (const { path, offset } of manifest.builds[0].parts) {
      flash.fill(0xff, offset, offset + Math.ceil(read(path).length / SECTOR) * SECTOR);
    }
    const touched = PARTITIONS.filter(({ offset, size }) => flash.subarray(offset, offset + size).includes(0xff));
    expect(touched.map(({ name }) => name)).toEqual(["factory"]);
  });

  test("tells ESP Web Tools where each part goes, and not to erase unasked", () => {
    expect(release().manifest).toMatchObject({
      version: "1.2.3",
      new_install_prompt_erase: true,
      builds: [
        {
          chipFamily: "ESP32-C6",
          parts: [
            { path: "bootloader.bin", offset: 0 },
            { path: "partition-table.bin", offset: 0x8000 },
            { path: "app.bin", offset: 0x10000 },
          ],
        },
      ],
    });
  });

  test("lists the SHA-256 of each of its parts, and keeps nothing of an older release", () => {
    const { folder, read } = release();
    const parts = readdirSync(folder).filter((name) => name.endsWith(".bin"));
    const lines = parts.map((name) => `${createHash("sha256").update(read(name)).digest("hex")}  ${name}`);
    expect(String(read("SHA256SUMS")).trim().split("\n").sort()).toEqual(lines.sort());
  });

  test("records what it was made from", () => {
    expect(JSON.parse(String(release().read("origin.json")))).toEqual(ORIGIN);
  });

  test("carries the licence of the installer, and of each library inside it", () => {
    const notices = String(release().read("installer/LICENSES.txt")).split(/^=+\n/m);
    const noticeOf = (name) => notices.find((notice) => notice.startsWith(name));
    for (const name of ["esp-web-tools ", "esptool-js ", "@material/web ", "improv-wifi-serial-sdk "]) {
      expect(noticeOf(name)).toContain("Apache License");
    }
    expect(noticeOf("lit-html ")).toContain("Redistribution and use in source and binary forms");
    expect(noticeOf("pako ")).toContain("Permission is hereby granted");
    expect(noticeOf("stub_flasher_")).toContain("GNU General Public License");
  });

  test("has a page with the version, the password and the command line filled in", () => {
    const page = String(release().read("index.html"));
    expect(page).toContain("Version 1.2.3 (0123456)");
    expect(page).toContain("<code>labirint</code>");
    expect(page).toContain("write-flash 0x0 bootloader.bin 0x8000 partition-table.bin 0x10000 app.bin");
    expect(page).not.toContain("{{");
  });
});
