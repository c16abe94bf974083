// HTTP and WebSocket by hand, for saying what a well-behaved client library never would.
import { once } from "node:events";
import { connect, type Socket } from "node:net";

export const OPCODE = { continuation: 0, text: 1, binary: 2, close: 8, ping: 9, pong: 10 };
const MASK = [0x37, 0xfa, 0x21, 0x3d];

export const UPGRADE_HEADERS = {
  Upgrade: "websocket",
  Connection: "Upgrade",
  "Sec-WebSocket-Key": "dGhlIHNhbXBsZSBub25jZQ==",
  "Sec-WebSocket-Version": "13",
};

/** A request head. A header whose value is undefined is left out. */
export function head(line = "GET /health", headers = {}) {
  const fields = Object.entries({ Host: "127.0.0.1", ...headers }).filter(([, value]) => value !== undefined);
  return `${line} HTTP/1.1\r\n${fields.map(([name, value]) => `${name}: ${value}\r\n`).join("")}\r\n`;
}

/** A client's frame. `declared` is the length that its header claims, and `lengthBytes` how long that field is. */
export function frame(opcode, payload = "", { final = true, reserved = 0, masked = true, ...header } = {}) {
  const body = Buffer.from(payload);
  const { declared = body.length, lengthBytes = declared < 126 ? 0 : declared < 65536 ? 2 : 8 } = header;
  const length = Buffer.alloc(8);
  length.writeBigUInt64BE(BigInt(declared));
  const short = lengthBytes === 0 ? declared : lengthBytes === 2 ? 126 : 127;
  return Buffer.concat([
    Buffer.from([(final ? 0x80 : 0) | (reserved << 4) | opcode, (masked ? 0x80 : 0) | short]),
    length.subarray(8 - lengthBytes),
    masked ? Buffer.from([...MASK, ...body.map((byte, at) => byte ^ MASK[at & 3])]) : body,
  ]);
}

export function message(fields) {
  return frame(OPCODE.text, JSON.stringify({ v: 1, ...fields }));
}

export function closeFrame(code, reason = "") {
  return frame(OPCODE.close, Buffer.concat([Buffer.from([code >> 8, code]), Buffer.from(reason)]));
}

/** A TCP connection that remembers what it receives. */
export class Wire {
  socket: Socket;
  received = Buffer.alloc(0);
  ended = false;
  closed: Promise<unknown>;
  #wake = () => undefined;

  constructor(socket) {
    this.socket = socket;
    socket.on("error", () => socket.destroy());
    socket.on("data", (bytes) => {
      this.received = Buffer.concat([this.received, bytes]);
      this.#wake();
    });
    this.closed = new Promise((resolve) => socket.once("close", resolve)).then(() => {
      this.ended = true;
      this.#wake();
    });
  }

  static async open({ port, host = "127.0.0.1" }) {
    const wire = new Wire(connect({ port, host, noDelay: true }));
    await once(wire.socket, "connect");
    return wire;
  }

  static async webSocket(server) {
    const wire = await Wire.open(server);
    const { status } = await wire.send(head("GET /ws", UPGRADE_HEADERS)).responseHead();
    if (status !== 101) throw new Error(`The upgrade was answered with ${status}`);
    return wire;
  }

  send(...parts) {
    this.socket.write(Buffer.concat(parts.map((part) => Buffer.from(part))));
    return this;
  }

  /** Sends each byte in a segment of its own. */
  async trickle(bytes) {
    for (const byte of Buffer.from(bytes)) {
      this.send([byte]);
      await new Promise((resolve) => setTimeout(resolve, 1));
    }
  }

  /** Undefined if the connection ends first. */
  async #take(count) {
    while (this.received.length < count && !this.ended) await new Promise((resolve) => (this.#wake = resolve));
    if (this.received.length < count) return undefined;
    const bytes = this.received.subarray(0, count);
    this.received = this.received.subarray(count);
    return bytes;
  }

  /** Has no status if the connection ends first. */
  async responseHead() {
    while (!this.received.includes("\r\n\r\n") && !this.ended) await new Promise((resolve) => (this.#wake = resolve));
    const end = this.received.indexOf("\r\n\r\n");
    if (end < 0) return { status: undefined, headers: {} };
    const [line, ...fields] = (await this.#take(end + 4)).toString("latin1").trimEnd().split("\r\n");
    const pairs = fields
      .map((field) => /^(.*?): (.*)$/.exec(field))
      .map(([, name, value]) => [name.toLowerCase(), value]);
    return { status: Number(line.split(" ")[1]), headers: Object.fromEntries(pairs) };
  }

  /** Everything up to the end of the connection. */
  async response() {
    const answer = await this.responseHead();
    await this.closed;
    return { ...answer, body: this.received, text: this.received.toString() };
  }

  /** The server's next frame, less its heartbeat pings; undefined if the connection ends first. */
  async frame() {
    const start = await this.#take(2);
    if (!start) return undefined;
    const length = start[1] === 126 ? (await this.#take(2))?.readUInt16BE() : start[1];
    const payload = await this.#take(length ?? Infinity);
    if (!payload) return undefined;
    const opcode = start[0] & 0x0f;
    if (opcode !== OPCODE.ping) return { opcode, payload };
    this.send(frame(OPCODE.pong, payload));
    return this.frame();
  }

  /** The code of the server's close frame, whatever comes before it; undefined if there is none. */
  async closeCode() {
    for (let next; (next = await this.frame());) {
      if (next.opcode === OPCODE.close) return next.payload.length ? next.payload.readUInt16BE() : 1005;
    }
    return undefined;
  }

  reset() {
    // Node cannot reset a socket that has begun to close, and then never reports its end.
    if (this.socket.writable) this.socket.resetAndDestroy();
    else this.socket.destroy();
    return this.closed;
  }
}

export async function ask(server, ...parts) {
  return (await Wire.open(server)).send(...parts).response();
}
