import { ACCESS_POINT_ADDRESS } from "../shared/board";

/** In another private range, because a home network may be wide: some mesh routers take 192.168.4.0 to 192.168.7.255. */
const SPARE_ADDRESS = "10.32.0.1";
const ACCESS_POINT_MASK = ~0xff;

export interface Lease {
  readonly address: string;
  readonly netmask: string;
}

function bitsOf(address: string): number {
  return address.split(".").reduce((bits, part) => (bits << 8) | Number(part), 0);
}

function overlaps(accessPoint: string, { address, netmask }: Lease): boolean {
  return ((bitsOf(accessPoint) ^ bitsOf(address)) & bitsOf(netmask) & ACCESS_POINT_MASK) === 0;
}

/** The access point's address: `wanted`, unless the board could then not tell its guests from the router's. */
export function addressBeside(lease: Lease, wanted: string): string {
  if (!lease.address || !overlaps(wanted, lease)) return wanted;
  const other = wanted === ACCESS_POINT_ADDRESS ? SPARE_ADDRESS : ACCESS_POINT_ADDRESS;
  return overlaps(other, lease) ? wanted : other;
}
