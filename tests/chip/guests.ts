// What guests do to a board.
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { onTestFinished } from "vitest";
import { FullHouse } from "../soak/house";
import { Party } from "../soak/party";
import { wallReader } from "../support/route";
import { head } from "../support/wire";
import { AT_HOME, Board } from "./board";

/** This belongs to the tests' own network namespace. */
const RECEIVE_BUFFERS = "/proc/sys/net/ipv4/tcp_rmem";

export const fullHouse = (board) => gather(board, AT_HOME, FullHouse);

export async function gather(board, side = AT_HOME, Company = Party, ...options) {
  const firmware = { ...side, step: (ms) => board.step(ms), deliver: () => board.deliver() };
  const party = await board.watch(Company.gather(firmware, ...options));
  onTestFinished(() => party.clients.forEach((client) => client.socket.terminate()));
  return party;
}

/** A board at home, with a full-size match running. `pace` takes Player 1 a step there or back, and returns the answer. */
export async function midMatch() {
  const board = await Board.boot({ saved: true });
  const party = await gather(board);
  const map = await board.watch(party.begin({ mode: "classic", map: "full" }));
  const [start] = map.players;
  const there = [..."nesw"].findIndex((dir) => !wallReader(map)(start.x, start.y, dir));
  let steps = 0;
  const pace = async () => {
    await board.step(200);
    return board.watch(party.play(0, { t: "move", dir: "nesw"[(there + 2 * steps++) % 4] }));
  };
  return { board, party, map, pace };
}

/** Connections that `open` makes take next to nothing until they are read. */
export async function withTinyBuffers(open) {
  const usual = readFileSync(RECEIVE_BUFFERS);
  writeFileSync(RECEIVE_BUFFERS, "4096 4096 4096");
  try {
    return await open();
  } finally {
    writeFileSync(RECEIVE_BUFFERS, usual);
  }
}

/** Asks for the page and never reads it. */
export function stallDownload({ host, port } = AT_HOME) {
  return withTinyBuffers(async () => {
    const socket = connect({ host, port }).pause();
    socket.on("error", () => socket.destroy());
    onTestFinished(() => void socket.destroy());
    await once(socket, "connect");
    socket.write(head("GET /"));
  });
}
