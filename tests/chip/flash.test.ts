// What is in the flash itself, as somebody with a flasher would read it.
import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { WIFI } from "../../modules/limits";
import { asOwner, HOME, ownerGets, setUp, wifiStatus } from "../support/wifi";
import { Client } from "../support/client";
import { AT_HOME, Board, ON_ACCESS_POINT, SAVED_AGAIN, SAVED_PIN } from "./board";
import { BLOCK_BYTES, PARTITION_BYTES } from "./flash";

const OWNER = { pin: SAVED_PIN };
const SECRETS = [HOME.ssid, HOME.password, "ap secret"];

const cardsOf = ({ url }) => fetch(`${url}/history/cards`);
const storageOf = async (side) => JSON.parse(await ownerGets(side, "/report")).storage;

/** Two guests play a match, and leave. Returns its id in the history. */
async function play(board, names) {
  const players = [await Client.player(AT_HOME, names[0]), await Client.player(AT_HOME, names[1])];
  const until = async (phase) => {
    while (players[1].last("lobby").phase !== phase) {
      await board.step(250);
      await board.deliver();
    }
  };
  players[0].command({ t: "start" });
  await until("running");
  players[0].command({ t: "resign" });
  const { replay } = await board.watch(players[1].next("result"));
  for (const player of players) {
    player.command({ t: "leave" });
    await player.settle();
    player.socket.terminate();
  }
  return replay;
}

async function finishWiping(board, side) {
  while ((await wifiStatus(side)).wiping) for (let step = 0; step < 20; step++) await board.tell("step 5");
}

test.each([
  ["left on", false],
  ["cut off at once", true],
])('after "Erase everything", a board that is %s holds no secret and no name', async (_, cut) => {
  const planted = { earlier: "an earlier password", foreign: "other firmware's password", pin: "80571236" };
  const names = ["Zebulon", "Ксенофонт"];
  const prepare = (flash) => {
    flash.addRecord("sta.pswd", Buffer.from(planted.foreign), { namespace: "nvs.net80211" });
    flash.addRecord("wifi", Buffer.from(planted.earlier), { erased: true });
  };
  const board = await Board.boot({ saved: true, prepare });
  await play(board, names);
  await play(board, names);
  await setUp(AT_HOME, "pin", { ...OWNER, newPin: planted.pin });
  await setUp(AT_HOME, "pin", { newPin: "99887766" });
  const readable = [...SECRETS, ...names, planted.foreign, planted.pin, "99887766"];
  expect(board.flash.traces(readable)).toEqual(readable);

  expect(await asOwner(AT_HOME, "erase-everything", { pin: planted.pin })).toMatchObject({ code: 200, wiping: true });
  if (cut) await board.powerCycle();
  await board.step(2 * WIFI.tickMs);
  await finishWiping(board, ON_ACCESS_POINT);
  expect(board.flash.traces([...readable, planted.earlier])).toEqual([]);
  await board.powerCycle();
  expect(await wifiStatus(ON_ACCESS_POINT)).toMatchObject({ needs: "first_pin", wiping: false });
});

test("an erased match or history is overwritten, and the matches that stay or come meanwhile are whole", async () => {
  const board = await Board.boot({ saved: true });
  const download = async (id) => Buffer.from(await (await fetch(`${AT_HOME.url}/history/${id}`)).arrayBuffer());
  const ids = [await play(board, ["Zebulon", "Аня"]), await play(board, ["Quirrel", "Аня"])];
  const kept = await download(ids[1]);
  await asOwner(AT_HOME, "erase-match", { ...OWNER, id: ids[0] });
  const late = await play(board, ["Ксенофонт", "Аня"]);
  const during = await download(late);
  expect((await wifiStatus(AT_HOME)).wiping).toBe(true);
  await finishWiping(board, AT_HOME);
  expect(board.flash.traces(["Zebulon", "Quirrel", "Ксенофонт"])).toEqual(["Quirrel", "Ксенофонт"]);
  await board.powerCycle();
  expect([await download(ids[1]), await download(late)]).toEqual([kept, during]);

  await asOwner(AT_HOME, "erase-history", OWNER);
  await finishWiping(board, AT_HOME);
  expect([board.flash.traces(["Аня"]), board.settings]).toEqual([[], SAVED_AGAIN]);
});

test("a password that is replaced or forgotten is overwritten at once, and so is one that an earlier release replaced", async () => {
  const prepare = (flash) => flash.addRecord("wifi", Buffer.from("an earlier password"), { erased: true });
  const board = await Board.boot({ saved: true, prepare });
  await setUp(AT_HOME, "access-point", { ...OWNER, password: "a new secret" });
  await setUp(AT_HOME, "forget", OWNER);
  expect(board.flash.traces([...SECRETS, "an earlier password", "a new secret"])).toEqual(["a new secret"]);
});

test("a damaged file system is left as it is, the game goes on, and the owner can erase it", async () => {
  const board = await Board.boot({ saved: true });
  board.mayThrow = true;
  await play(board, ["Zebulon", "Аня"]);
  const damaged = board.flash.read("storage").fill(0x5a, 0, 2 * BLOCK_BYTES);
  await board.powerCycle({ whileOff: (flash) => flash.write("storage", damaged) });
  expect(board.log).toContain("the file system is damaged");
  expect([(await storageOf(AT_HOME)).total, (await cardsOf(AT_HOME)).status]).toEqual([0, 500]);
  expect(await play(board, ["Quirrel", "Аня"])).toBeNull();
  await board.powerCycle();
  expect(board.flash.read("storage").equals(damaged)).toBe(true);

  expect((await asOwner(AT_HOME, "erase-history", OWNER)).code).toBe(200);
  await play(board, ["Quirrel", "Аня"]);
  await finishWiping(board, AT_HOME);
  expect(await (await cardsOf(AT_HOME)).text()).toContain("Quirrel");
  expect(board.flash.traces(["Zebulon"])).toEqual([]);
});

test("what other firmware left in either partition is cleared away, and the board starts", async () => {
  const prepare = (flash) => {
    flash.write("nvs", Buffer.alloc(PARTITION_BYTES.nvs, 0x5a));
    flash.write("storage", randomBytes(PARTITION_BYTES.storage));
  };
  await Board.boot({ prepare });
  expect(await storageOf(ON_ACCESS_POINT)).toEqual({ used: 2 * BLOCK_BYTES, total: PARTITION_BYTES.storage });
  expect((await setUp(ON_ACCESS_POINT, "pin", { newPin: "1234" })).code).toBe(200);
});
