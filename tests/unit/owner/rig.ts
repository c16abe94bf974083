// The whole portable server over stores whose power can fail: a board, or a laptop.
import { App } from "../../../modules/app";
import { bytesSource } from "../../../modules/http/responses";
import { RecentLog } from "../../../modules/owner/log";
import { SimulatedRadio } from "../../../modules/wifi/simulated/radio";
import { MemoryFiles } from "../../support/history";
import { Clock, Flash, HOME } from "../wifi/rig";

/** Files on the same power as the records, so that one count covers the writes to both. */
export class Disk extends MemoryFiles {
  flash = new Flash();

  remove(name) {
    const spare = this.flash.records;
    this.flash.records = this.files;
    try {
      this.flash.remove(name);
    } finally {
      this.flash.records = spare;
    }
  }
}

export function start(kind, disk = new Disk()) {
  const clock = new Clock();
  const recentLog = new RecentLog(new Uint8Array(4096), clock.now, () => undefined);
  const radio = Object.assign(new SimulatedRadio(clock), { poweredUp: false });
  disk.flash.powerOn();
  const shell = {
    clock,
    random: () => 7,
    log: (line) => recentLog.add(line),
    recentLog,
    files: disk,
    records: disk.flash,
    storage: () => ({ used: 0 }),
    page: bytesSource(Buffer.from("\x02\0\0\0[]")),
    wifi: kind === "board" ? { radio, routes: [] } : undefined,
    address: () => "",
    health: () => ({}),
  };
  const app = new App(shell, {});
  app.start();

  function ask(method, path, fields = {}, local = true) {
    const body = Buffer.from(String(new URLSearchParams(fields)));
    const response = app.respond({ method, path, headers: {}, body, local });
    return { code: response.status, ...(typeof response.body === "string" && JSON.parse(response.body)) };
  }
  return {
    app,
    clock,
    disk,
    ask,
    state: () => ask("GET", "/api/owner"),
    post: (action, fields = {}, local = true) => ask("POST", `/api/${action}`, { pin: HOME.pin, ...fields }, local),
  };
}
