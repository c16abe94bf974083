import Resource from "Resource";
import { App, VERSION } from "../modules/app";
import { bytesSource } from "../modules/http/responses";
import { makeMaze } from "../modules/maze/xs";
import { makeClock } from "./clock";
import { engineHeap } from "./engine";
import { Server } from "./net/server";
import type { Platform } from "./platform";

/** Puts the portable server on the platform's ports and the SDK's sockets. Returns the port that it listens on. */
export function boot(platform: Platform): number {
  const { options, random, log, files, records, host, heap, freeHeap, storage, resetReason, abort } = platform;
  const clock = makeClock(platform.now, log);
  let server: Server | undefined = undefined;

  const app = new App(
    {
      engine: "xs",
      clock,
      random,
      log,
      files,
      makeMaze,
      // A view of a resource reads straight from flash.
      page: bytesSource(new Uint8Array(new Resource("page.pack"))),
      wifi: { ...platform.radio(clock), records },
      address: (radio) => (host ? `http://${host}:${server?.port}` : radio ? `http://${radio}` : ""),
      health: () => ({ ...server?.health(), xs: engineHeap(), heap: heap(), resetReason, abort }),
    },
    options,
  );
  app.start();
  server = new Server(app, options.port, clock, log, freeHeap);

  const { used, total } = storage();
  log(`maze32 ${VERSION} on XS, reset by ${resetReason}`);
  if (abort) log(`the last run ended in an XS abort: ${abort}`);
  log(`file system: ${used} of ${total} bytes used`);
  log(`health: ${JSON.stringify(app.health())}`);
  return server.port;
}
