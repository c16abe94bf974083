/** A gzip file about 4% smaller than zlib's best, at a second for each 50 KB. */
export async function zopfli(text: string): Promise<Buffer> {
  const events = ["uncaughtException", "unhandledRejection"];
  const emitter: NodeJS.EventEmitter = process;
  const ours = events.flatMap((event) => emitter.listeners(event));
  const { gzipAsync } = await import("@gfx/zopfli");
  // Its WebAssembly loader claims every later error of the process.
  for (const event of events) {
    for (const listener of emitter.listeners(event))
      if (!ours.includes(listener)) emitter.off(event, listener as () => void);
  }
  return Buffer.from(await gzipAsync(Buffer.from(text), { numiterations: 1 }));
}
