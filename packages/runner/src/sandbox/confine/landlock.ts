import { readOrEmpty } from "../../files.js";
import { collectOutput, type Collected } from "../../process/collect.js";
import { entryPath, SHELL } from "../preloads.js";
import { isSwitchedOff, type Bounds, type System } from "./system.js";

export interface LandlockRules {
  writable: readonly string[];
  /** The ranges that may be connected to, less `closed`. Null for all. */
  ports: (readonly [first: number, last: number])[] | null;
  closed: readonly number[];
}

const DEVICES = ["/dev/null", "/dev/zero", "/dev/full", "/dev/ptmx", "/dev/pts", "/dev/shm"];

/** Landlock knows ports and not hosts, so only those stay open that the system or a test would give a server. */
const USUAL_PORTS = [3000, 4000, 5000, 8000, 9000].map((first) => [first, first + 99] as const);

/** Node starts without the two variables that would slow it or load code into it. */
const START = `dbg_node=$0 dbg_entry=$1 dbg_rules=$2 dbg_options=$NODE_OPTIONS dbg_certs=$NODE_EXTRA_CA_CERTS; shift 2; unset NODE_OPTIONS NODE_EXTRA_CA_CERTS; exec "$dbg_node" "$dbg_entry" "$dbg_rules" "$dbg_options" "$dbg_certs" "$@"`;

let probed: Promise<Collected> | undefined;

/** Null before version 2, under which no file can be moved to another folder. */
export async function findLandlock(): Promise<System | null> {
  if (process.platform !== "linux" || isSwitchedOff("DBG_NO_LANDLOCK")) return null;
  const entry = entryPath("landlock");
  const found = Number((await (probed ??= collectOutput([process.execPath, entry], { env: {} }))).stdout);
  if (!(found >= 2)) return null;
  const since = { writes: 2, network: 4, "unix sockets": 9, signals: 6 };
  return {
    name: "Landlock",
    holds: Object.entries(since).flatMap(([what, least]) => (found >= least ? what : [])),
    wrap: (bounds) => [...SHELL, "-c", START, process.execPath, entry, JSON.stringify(rulesOf(bounds))],
  };
}

function rulesOf({ writable, network }: Bounds): LandlockRules {
  const ports = network && [ephemeralPorts(), ...USUAL_PORTS, ...network.ownPorts.map((port) => [port, port] as const)];
  return { writable: [...writable, ...DEVICES], ports, closed: network?.busyPorts ?? [] };
}

function ephemeralPorts(): readonly [number, number] {
  const range = readOrEmpty("/proc/sys/net/ipv4/ip_local_port_range").match(/\d+/g) ?? [];
  const [first = 32768, last = 60999] = range.map(Number);
  return [first, last];
}
