import type { Language } from "../protocol/setup";

/** A request whose head and body are complete and within bounds. */
export interface Request {
  method: string;
  /** Without the query, and normalised as in target.ts. */
  path: string;
  /** Only the headers that some route reads, by lower-case name. */
  headers: Readonly<Record<string, string | undefined>>;
  body: Uint8Array;
  /** Whether the client would show a page, as a browser does when it opens an address. */
  acceptsHtml?: boolean;
  refusesGzip?: boolean;
  /** The IP address that it came from. */
  client?: string;
  /** Whether its headers or HTTP version show that it came through a proxy. */
  relayed?: boolean;
  /** Whether it was made on the computer that serves it. Only Node's shell can tell. */
  local?: boolean;
}

/** The owner's settings that affect HTTP responses. It is read anew for each request. */
export interface Site {
  readonly settings: { readonly name?: string | undefined; readonly language?: Language | undefined };
}

/** A body that is read piece by piece as the socket takes it, so that it is never whole in RAM. */
export interface Source {
  length: number;
  read(offset: number, length: number): Uint8Array;
}

export interface Response {
  status: number;
  /** All but `Content-Length` and `Connection`, which the shell adds. */
  headers: Readonly<Record<string, string>>;
  body: string | Source;
}

/** Answers the requests that are its own, and leaves the others to the next route. */
export type Route = (request: Request) => Response | undefined;
