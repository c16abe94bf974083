const LOOPBACK = /^https?:\/\/(127\.[\d.]+|\[::1\]|([^/]+\.)?localhost)(:|$)/;

/**
 * The address at which others can join, or undefined if none can. A server that listens only to its own computer may
 * still be reached through a proxy, as this page then was.
 */
export function invitationTo(serverAddress: string | undefined): string | undefined {
  return [serverAddress, location.origin].find((address) => address && !LOOPBACK.test(address));
}
