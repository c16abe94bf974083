import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";

/**
 * A TCP relay in front of a server, standing in for bad Wi-Fi. `delay` is asked for each packet, in each direction. The
 * server sees the connections come from `localAddress`.
 */
export async function layCable({ port, clock = undefined }, delay = () => 0, localAddress = "127.0.0.1") {
  const sockets = new Set<Socket>();
  const swallowed = new WeakSet<Socket>();
  let unplugged = false;

  function carry(from: Socket, to: Socket) {
    let queue = Promise.resolve();
    const forward = (action: () => unknown) => {
      const arrival = new Promise((resolve) => setTimeout(resolve, delay()));
      queue = Promise.all([queue, arrival]).then(() => void (swallowed.has(from) || action()));
    };
    sockets.add(from);
    from.setNoDelay();
    from.on("data", (bytes) => forward(() => to.write(bytes)));
    from.on("close", () => forward(() => to.end()));
    from.on("error", () => from.destroy());
  }

  const relay = createServer((near) => {
    if (unplugged) return void near.destroy();
    const far = connect({ port, host: "127.0.0.1", localAddress });
    carry(near, far);
    carry(far, near);
  });
  await once(relay.listen(0, "127.0.0.1").unref(), "listening");

  return {
    url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}`,
    clock,
    /** The connections open now lose all that they carry, their close included. New ones work. */
    swallow: () => sockets.forEach((socket) => swallowed.add(socket)),
    /** Cuts every connection, and refuses new ones until `plug`. */
    unplug() {
      unplugged = true;
      sockets.forEach((socket) => socket.destroy());
    },
    plug: () => void (unplugged = false),
    close() {
      this.unplug();
      relay.close();
    },
  };
}
