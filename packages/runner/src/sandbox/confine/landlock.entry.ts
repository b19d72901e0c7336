/**
 * `node landlock.cjs RULES NODE_OPTIONS NODE_EXTRA_CA_CERTS PROGRAM ARGS...` puts itself under Landlock and becomes the
 * program, with those two variables back in place. With no arguments, it prints the version of the kernel's Landlock.
 */
import fs from "node:fs";
import { constants } from "node:os";
import koffi from "koffi";
import type { LandlockRules } from "./landlock.js";

const SYSCALL = { createRuleset: 444, addRule: 445, restrictSelf: 446 };
const RULE = { path: 1, port: 2 };
const PR_SET_NO_NEW_PRIVS = 38;
const F_SETFD = 2;

/** Each right, with the version that brought it. Reading and executing are not handled, and so stay free. */
const FILES = { write: [1 << 1, 1], removeAndMake: [0x1ff0, 1], refer: [1 << 13, 2], truncate: [1 << 14, 3] } as const;
const NETWORK = { unixPath: [1 << 16, 9], tcp: [1 << 1, 4], udp: [1 << 3, 10], unixAbstract: [1, 6] } as const;
const SIGNALS = [1 << 1, 6] as const;

const libc = koffi.load(null);
const createRuleset = libc.func("long syscall(long, void *, long, long)");
const onRuleset = libc.func("long syscall(long, long, long, void *, long)");
const version = createRuleset(SYSCALL.createRuleset, null, 0, 1) as number;

const [rules, nodeOptions, certificates, ...words] = process.argv.slice(2);
if (rules === undefined) fs.writeSync(1, String(version));
else {
  restrict(JSON.parse(rules) as LandlockRules);
  if (nodeOptions) process.env.NODE_OPTIONS = nodeOptions;
  if (certificates) process.env.NODE_EXTRA_CA_CERTS = certificates;
  become(words);
}

function restrict({ writable, ports, closed }: LandlockRules): void {
  const rights = (...wanted: (readonly [number, number])[]): number =>
    wanted.reduce((all, [right, since]) => (version >= since ? all | right : all), 0);
  const ofNetwork = (...wanted: (readonly [number, number])[]): number => (ports ? rights(...wanted) : 0);
  const onFolders = rights(...Object.values(FILES)) | ofNetwork(NETWORK.unixPath);
  const onPorts = ofNetwork(NETWORK.tcp, NETWORK.udp);
  const scoped = rights(SIGNALS) | ofNetwork(NETWORK.unixAbstract);
  const handled = BigUint64Array.from([onFolders, onPorts, scoped], BigInt);
  const ruleset = checked(createRuleset(SYSCALL.createRuleset, handled, handled.byteLength, 0));

  for (const place of writable.filter(fs.existsSync)) {
    const descriptor = fs.openSync(place, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK | fs.constants.O_NOCTTY);
    const allowed = fs.fstatSync(descriptor).isDirectory() ? onFolders : rights(FILES.write, FILES.truncate);
    checked(onRuleset(SYSCALL.addRule, ruleset, RULE.path, BigUint64Array.from([allowed, descriptor], BigInt), 0));
    fs.closeSync(descriptor);
  }
  // A rule names one port.
  const rule = BigUint64Array.of(BigInt(onPorts), 0n);
  const isClosed = new Set(closed);
  for (const [first, last] of onPorts ? (ports ?? []) : []) {
    for (let port = first; port <= last; port++) {
      rule[1] = BigInt(port);
      if (!isClosed.has(port)) checked(onRuleset(SYSCALL.addRule, ruleset, RULE.port, rule, 0));
    }
  }
  checked(libc.func("int prctl(int, long, long, long, long)")(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0));
  checked(onRuleset(SYSCALL.restrictSelf, ruleset, 0, null, 0));
}

/** Undoes what Node did to this process and a program would inherit: closed streams, and ignored signals. */
function become(command: readonly string[]): void {
  const fcntl = libc.func("int fcntl(int, int, long)");
  for (const stream of [0, 1, 2]) fcntl(stream, F_SETFD, 0);
  const signal = libc.func("void *signal(int, void *)");
  for (const number of [constants.signals.SIGPIPE, constants.signals.SIGXFSZ]) signal(number, null);
  libc.func("int execvp(const char *, const char **)")(command[0], [...command, null]);
  fail(`execvp ${command[0]}`);
}

function checked(result: unknown): number {
  return Number(result) < 0 ? fail("a system call failed") : Number(result);
}

function fail(what: string): never {
  const [code] = Object.entries(constants.errno).find(([, number]) => number === koffi.errno()) ?? [];
  fs.writeSync(2, `landlock: ${what}: ${code}\n`);
  process.exit(1);
}
