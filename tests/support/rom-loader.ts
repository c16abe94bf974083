// An ESP32-C6 on a serial port, as far as the flashing page talks to one: esptool's commands, in SLIP frames.
import { inflateSync } from "node:zlib";
import type { Page } from "@playwright/test";

const SECTOR = 4096;
const OP = { memEnd: 0x06, sync: 0x08, readRegister: 0x0a, writeBegin: 0x10, writeData: 0x11, eraseAll: 0xd0 };

/** Answers inside the page, because the installer waits as little as 100 ms. Keeps each frame in `window.sent`. */
function attachPort({ memEnd, sync, readRegister }) {
  const framed = (bytes) => [0xc0, ...bytes, 0xc0];
  const success = (op, value = [0, 0, 0, 0]) => framed([1, op, 2, 0, ...value, 0, 0]);
  function answer(frame) {
    const op = frame[2];
    // A zero would say that the stub is already running.
    if (op === sync)
      return Array(8)
        .fill(success(op, [1, 0, 0, 0]))
        .flat();
    if (op === memEnd) return [...success(op), ...framed(new TextEncoder().encode("OHAI"))];
    // The register at 0x40001000 tells the chips apart.
    const asksModel = op === readRegister && new DataView(frame.buffer).getUint32(9, true) === 0x40001000;
    return success(op, asksModel ? [0x6f, 0x80, 0xe0, 0x2c] : undefined);
  }

  window.sent = [];
  navigator.serial.requestPort = async () => ({
    getInfo: () => ({ usbVendorId: 0x303a, usbProductId: 0x1001 }),
    async setSignals() {},
    async close() {},
    async open() {
      let incoming;
      this.readable = new ReadableStream({ start: (controller) => (incoming = controller) });
      this.writable = new WritableStream({
        write(frame) {
          window.sent.push(String.fromCharCode(...frame));
          incoming.enqueue(Uint8Array.from(answer(frame)));
        },
      });
    },
  });
}

/** Makes the browser's list of ports answer with a board. */
export const plugIn = (page: Page) => page.addInitScript(attachPort, OP);

/** Does to `flash` what the page has told the board to do. */
export async function obey(page: Page, flash: Buffer) {
  let write;
  for (const frame of await page.evaluate<string[]>("window.sent")) {
    const command = Buffer.from(
      frame.slice(1, -1).replaceAll("\xdb\xdc", "\xc0").replaceAll("\xdb\xdd", "\xdb"),
      "latin1",
    );
    const word = (index: number) => command.readUInt32LE(8 + 4 * index);
    switch (command[1]) {
      case OP.eraseAll:
        flash.fill(0xff);
        break;
      case OP.writeBegin:
        write = { count: word(1), offset: word(3), blocks: [] };
        flash.fill(0xff, write.offset, write.offset + Math.ceil(word(0) / SECTOR) * SECTOR);
        break;
      case OP.writeData:
        write.blocks.push(command.subarray(24));
        if (write.blocks.length === write.count) inflateSync(Buffer.concat(write.blocks)).copy(flash, write.offset);
    }
  }
}
