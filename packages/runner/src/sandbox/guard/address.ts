import { orElse } from "../../or-else.js";

/** Whether a host, judged by its name alone, is this machine's loopback. Node takes no host to mean `localhost`. */
export function isLoopback(host: string): boolean {
  if (host === "") return true;
  const name = canonical(host);
  return /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:(7f[\da-f]{2}:[\da-f]+|0:0)\]|(.+\.)?localhost\.?|localhost\.localdomain|ip6-(localhost|loopback))$/.test(
    name,
  );
}

export function formatAddress(host: string, port: unknown): string {
  return `${host.includes(":") && !host.startsWith("[") ? `[${host}]` : host}:${String(port)}`;
}

/** The URL parser knows every spelling of an address: `127.1`, `0x7f000001`, `0:0:0:0:0:0:0:1`. */
function canonical(host: string): string {
  const bare = host.replace(/^\[(.*)\]$/, "$1").replace(/^(.*:.*)%\w+$/, "$1");
  if (!/^[\w.:-]+$/.test(bare)) return "";
  return orElse(() => new URL(`http://${bare.includes(":") ? `[${bare}]` : bare}`).hostname, "");
}
