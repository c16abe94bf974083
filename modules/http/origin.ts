// A page from another site can reach this server through the phone's browser in two ways: under a name of its own
// that it points at us (DNS rebinding), which shows in Host; or under our address, which shows in Origin.

function isDigits(text: string): boolean {
  return /^\d{1,5}$/.test(text);
}

/** Whether a Host header is one that no public DNS server could have supplied. */
export function isOwnHost(host: string): boolean {
  const colon = host.lastIndexOf(":");
  const hasPort = colon > host.lastIndexOf("]");
  if (hasPort && !isDigits(host.slice(colon + 1))) return false;
  const name = (hasPort ? host.slice(0, colon) : host).toLowerCase();
  if (name.startsWith("[")) return name.length <= 47 && /^\[[\da-f:.]+\]$/.test(name);
  // Negated searches, because XS takes heap for each character that a repeated pattern could give back.
  if (/[^\da-z_.-]/.test(name)) return false;
  const bare = name.endsWith(".") ? name.slice(0, -1) : name;
  return (
    bare === "localhost" || bare.endsWith(".local") || bare.endsWith(".test") || /^(\d{1,3}\.){3}\d{1,3}$/.test(bare)
  );
}

function withoutDefaultPort(authority: string): string {
  return (authority.endsWith(":80") ? authority.slice(0, -3) : authority).toLowerCase();
}

export function isSameOrigin(origin: string, host: string): boolean {
  return withoutDefaultPort(origin) === withoutDefaultPort(`http://${host}`);
}
