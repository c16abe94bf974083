/**
 * The guard between the SDK's TCP classes and lwIP. This is its only function in TypeScript; sockets.c describes it.
 *
 * Called once, before the first `Listener` is made. At most `count` connections are held. Each may always have one
 * segment in flight, and one more for every `shareBytes` of free heap above `floorBytes`.
 */
export const guardSockets = native<(count: number, floorBytes: number, shareBytes: number) => void>("xs_sockets_guard");
