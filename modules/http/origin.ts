// A page from another site can reach this server through the phone's browser in two ways: under a name of its own
// that it points at us (DNS rebinding), which shows in Host; or under our address, which shows in Origin.
import { consistsOf, containsAny, isDottedQuad } from "../bytes/characters";
import { DEFAULT_NAME } from "../shared/board";
import { frozen } from "../shared/frozen";

/** The domains in which home routers list their clients. */
const HOME_SUFFIXES = frozen(["lan", "home", "home.arpa", "internal", "localdomain", "fritz.box", "speedport.ip"]);
/** Reserved, so that no public DNS server answers for any name under them. */
const PRIVATE_SUFFIXES = frozen([".local", ".test", ".localhost"]);

/** A host's name, in lower case and with no final dot, and its port, which may be "". */
export function splitHost(authority: string): { name: string; port: string } {
  const colon = authority.lastIndexOf(":");
  const hasPort = colon > authority.lastIndexOf("]");
  const name = (hasPort ? authority.slice(0, colon) : authority).toLowerCase();
  return { name: name.endsWith(".") ? name.slice(0, -1) : name, port: hasPort ? authority.slice(colon + 1) : "" };
}

/** Whether a Host header names this server, and not a domain that another site could control. */
export function isOwnHost(host: string, boardName = DEFAULT_NAME): boolean {
  const { name, port } = splitHost(host);
  if (port.length > 5 || containsAny(port, "^0-9")) return false;
  if (name.startsWith("[")) return name.length <= 47 && name.endsWith("]") && consistsOf(name.slice(1, -1), "0-9a-f:.");
  if (!consistsOf(name, "0-9a-z_.-")) return false;
  if (name === "localhost" || isDottedQuad(name)) return true;
  // A router remembers the default name for as long as its lease runs.
  if (isAtHome(name, boardName) || isAtHome(name, DEFAULT_NAME)) return true;
  return PRIVATE_SUFFIXES.some((suffix) => name.endsWith(suffix));
}

function isAtHome(name: string, boardName: string): boolean {
  return (
    name === boardName || (name.startsWith(`${boardName}.`) && HOME_SUFFIXES.includes(name.slice(boardName.length + 1)))
  );
}

/** The scheme is not compared: behind a proxy that ends TLS, the page is https and the request is not. */
export function isSameOrigin(origin: string, host: string): boolean {
  const [scheme, authority = ""] = origin.toLowerCase().split("://", 2);
  if (scheme !== "http" && scheme !== "https") return false;
  const [page, server] = [splitHost(authority), splitHost(host)];
  if (page.name !== server.name) return false;
  // Such a proxy often passes the name on without its port, as nginx's `$host` does.
  if (scheme === "https") return server.port === "" || server.port === (page.port || "443");
  return (page.port || "80") === (server.port || "80");
}
