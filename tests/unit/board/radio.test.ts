import { describe, expect, test, vi } from "vitest";
import type { Datagrams, Receive } from "../../../device/c6/datagrams";
import { CHIP, WIFI } from "../../../modules/limits";
import { ChipRadio } from "../../../device/c6/radio";
import type { ScanRecord, Wifi } from "../../../device/c6/wifi";
import type { Clock } from "../../../modules/ports";

const bytes = (text: string) => new TextEncoder().encode(text);
const ACCESS_POINT = "192.0.2.1";
const STATION = "192.168.1.42";

const clock: Clock = {
  now: () => Date.now(),
  timer(callback) {
    let timer: NodeJS.Timeout | undefined;
    const clear = () => clearTimeout(timer);
    return { clear, set: (delay) => void (clear(), (timer = setTimeout(callback, delay))) };
  },
};

/** The port over a driver that does nothing by itself: each test raises the driver's events in an order of its own. */
function start() {
  vi.useFakeTimers();
  const wifi = {
    serial: () => 0x0a3f,
    start: vi.fn(),
    connect: vi.fn(() => true),
    disconnect: vi.fn(),
    startScan: vi.fn(() => true),
    stopScan: vi.fn(),
    takeScan: vi.fn((): ScanRecord[] => []),
    openAccessPoint: vi.fn(() => true),
    closeAccessPoint: vi.fn(),
    setHostname: vi.fn(() => true),
    setCountry: vi.fn(() => true),
    signal: () => -50,
    guests: () => 0,
  } satisfies Wifi;
  const udp = {
    start: vi.fn<(receive: Receive) => void>(),
    listen: vi.fn(),
    joinGroup: vi.fn(),
    send: vi.fn(),
  } satisfies Datagrams;
  const reply = bytes("reply");
  const heard = { joined: vi.fn(), dropped: vi.fn(), scanned: vi.fn(), dns: () => reply, mdns: () => reply };
  const radio = new ChipRadio(wifi, udp, clock, true);
  radio.start(heard);
  const receive = (address: string, port: number, fromPort: number) =>
    udp.start.mock.lastCall?.[0](new ArrayBuffer(12), address, port, "10.0.0.9", fromPort);
  return { radio, wifi, udp, heard, reply, receive };
}

describe("the station", () => {
  test.each([
    [201, "absent"],
    [15, "password"],
    [202, "password"],
    [204, "password"],
    [210, "security"],
    [211, "security"],
    [203, "other"],
  ])("an attempt that fails with reason %i is reported once, as %s", (reason, trouble) => {
    const { radio, heard } = start();
    radio.join(bytes("home"), bytes("secret12"));
    radio.disconnected(reason, -60);
    radio.disconnected(reason, -60);
    expect(heard.dropped.mock.calls).toEqual([[trouble]]);
  });

  test.each([14, 15, 202, 204])(
    "a handshake that fails with reason %i on a weak signal is reported as weak",
    (reason) => {
      const { radio, heard } = start();
      radio.join(bytes("home"), bytes("secret12"));
      radio.disconnected(reason, WIFI.weakSignal - 1);
      expect(heard.dropped.mock.calls).toEqual([["weak"]]);
    },
  );

  test("a link that worked never blames its password", () => {
    const { radio, heard } = start();
    radio.join(bytes("home"), bytes("secret12"));
    radio.gotAddress(STATION);
    radio.disconnected(15);
    expect(heard.joined.mock.calls).toEqual([[STATION]]);
    expect(heard.dropped.mock.calls).toEqual([["other"]]);
  });

  test("late events of the old network are not taken for the new one's", () => {
    const { radio, wifi, heard } = start();
    radio.join(bytes("old"), bytes("secret12"));
    radio.join(bytes("new"), bytes("untried1"));
    radio.gotAddress(STATION);
    radio.disconnected(15);
    expect(wifi.connect).toHaveBeenCalledTimes(1);

    vi.advanceTimersByTime(CHIP.leaveMs);
    radio.disconnected(8);
    expect(wifi.connect).toHaveBeenLastCalledWith(bytes("new"), bytes("untried1"));
    expect(heard.joined).not.toHaveBeenCalled();
    expect(heard.dropped).not.toHaveBeenCalled();
  });

  test("leaving cancels an attempt that has yet to begin", () => {
    const { radio, wifi } = start();
    radio.join(bytes("old"), bytes(""));
    radio.join(bytes("new"), bytes(""));
    radio.leave();
    vi.runAllTimers();
    expect(wifi.connect).toHaveBeenCalledTimes(1);
  });

  test("an attempt that the driver refuses fails after `join` has returned", () => {
    const { radio, wifi, heard } = start();
    wifi.connect.mockReturnValue(false);
    radio.join(bytes("home"), bytes(""));
    expect(heard.dropped).not.toHaveBeenCalled();
    vi.runAllTimers();
    expect(heard.dropped.mock.calls).toEqual([["other"]]);
  });

  test("a lease that runs out ends the link", () => {
    const { radio, wifi, heard } = start();
    radio.join(bytes("home"), bytes(""));
    radio.gotAddress(STATION);
    radio.lostAddress();
    radio.disconnected(8);
    expect(wifi.disconnect).toHaveBeenCalledOnce();
    expect(heard.dropped.mock.calls).toEqual([["other"]]);
  });
});

describe("a scan", () => {
  test("reports names byte for byte", () => {
    const { radio, wifi, heard } = start();
    const ssid = Uint8Array.of(0xe4, 0xee, 0xec);
    wifi.takeScan.mockReturnValue([{ ssid: ssid.buffer, rssi: -50, security: "password" }]);
    radio.scan();
    radio.scanDone();
    expect(wifi.takeScan).toHaveBeenCalledWith(WIFI.scanResults);
    expect(heard.scanned.mock.calls).toEqual([[[{ ssid, rssi: -50, security: "password" }]]]);
  });

  test("that the driver refuses finds nothing", () => {
    const { radio, wifi, heard } = start();
    wifi.startScan.mockReturnValue(false);
    radio.scan();
    vi.runAllTimers();
    expect(heard.scanned.mock.calls).toEqual([[[]]]);
  });

  test("that a join cancels is not reported, and its records are freed", () => {
    const { radio, wifi, heard } = start();
    radio.scan();
    radio.join(bytes("home"), bytes(""));
    radio.scanDone();
    expect(wifi.stopScan).toHaveBeenCalledBefore(wifi.connect);
    expect(wifi.takeScan).toHaveBeenCalledWith(0);
    expect(heard.scanned).not.toHaveBeenCalled();
  });
});

describe("the access point", () => {
  test("is named by four hex digits", () => {
    expect(start().radio.id).toBe("0A3F");
  });

  test("is restarted only when its settings change", () => {
    const { radio, wifi } = start();
    for (const password of ["labirint", "labirint", "another1"]) radio.openAccessPoint("maze32-0A3F", password);
    expect(wifi.openAccessPoint).toHaveBeenCalledTimes(2);
  });

  test("is asked for again until the driver agrees", () => {
    const { radio, wifi } = start();
    wifi.openAccessPoint.mockReturnValueOnce(false).mockReturnValueOnce(false);
    radio.openAccessPoint("maze32-0A3F", "labirint");
    vi.runAllTimers();
    expect(wifi.openAccessPoint).toHaveBeenCalledTimes(3);
  });

  test("stays closed when it is closed before a retry", () => {
    const { radio, wifi } = start();
    wifi.openAccessPoint.mockReturnValue(false);
    radio.openAccessPoint("maze32-0A3F", "labirint");
    radio.closeAccessPoint();
    vi.runAllTimers();
    expect(wifi.openAccessPoint).toHaveBeenCalledOnce();
  });
});

describe("datagrams", () => {
  test("DNS is answered on the access point, and never on the home network", () => {
    const { radio, udp, reply, receive } = start();
    radio.openAccessPoint("maze32-0A3F", "labirint");
    receive(STATION, 53, 40000);
    receive(ACCESS_POINT, 53, 40000);
    expect(udp.send.mock.calls).toEqual([[reply, ACCESS_POINT, 53, "10.0.0.9", 40000]]);
  });

  test("mDNS is answered to the group, or to the sender of a one-shot query", () => {
    const { udp, reply, receive } = start();
    receive(STATION, 5353, 5353);
    receive(STATION, 5353, 40000);
    expect(udp.send.mock.calls).toEqual([
      [reply, STATION, 5353, "224.0.0.251", 5353],
      [reply, STATION, 5353, "10.0.0.9", 40000],
    ]);
  });

  test("the group is joined before the listener hears of a new address", () => {
    const { radio, udp, heard } = start();
    radio.join(bytes("home"), bytes(""));
    radio.gotAddress(STATION);
    expect(udp.joinGroup).toHaveBeenCalledBefore(heard.joined);
  });
});
