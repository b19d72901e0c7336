import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { formatAddress, isLoopback } from "../src/sandbox/guard/address.js";
import { folderWith, run, sandboxOf, snapshotOf } from "./fixtures.js";

afterEach(() => void vi.unstubAllEnvs());

// Every name resolves to loopback in these scripts, so that no packet leaves the machine even if the guard fails.
const LOOKUP = `
const lookup = (host, options, done = options) =>
  options?.all ? done(null, [{ address: "127.0.0.1", family: 4 }]) : done(null, "127.0.0.1", 4);
require("node:dns").lookup = lookup;
const port = Number(process.env.PORT);
const outcome = (emitter, event) => new Promise((resolve) => emitter.on(event, () => resolve("ok")).on("error", (error) => resolve(error.code)));
const report = async (attempts) => { console.log((await Promise.all(attempts)).join(" ")); process.exit(); };
`;

const CLIENTS = `${LOOKUP}
const udp = () => require("node:dgram").createSocket({ type: "udp4", lookup });
const connected = udp();
connected.connect(port, "udp-connect.invalid");
report([
  outcome(require("node:net").connect(port, "net.invalid").end("hello"), "connect"),
  outcome(require("node:tls").connect({ host: "tls.invalid", port, lookup }), "connect"),
  outcome(require("node:http").get({ host: "http.invalid", port, lookup }), "response"),
  fetch("http://fetch.invalid:" + port).then(() => "ok", (error) => error.cause.code),
  new Promise((resolve) => udp().send("hello", port, "udp.invalid", (error) => resolve(error?.code ?? "ok"))),
  outcome(connected, "connect"),
]);`;
const HOSTS = ["fetch", "http", "net", "tls", "udp-connect", "udp"];

const OWN_SERVERS = `${LOOKUP}
const net = require("node:net");
const socket = require("node:os").tmpdir() + "/test.sock";
const tcp = net.createServer().listen(0, "127.0.0.1", () => net.createServer().listen(socket, () => {
  const clients = ["127.0.0.1", "localhost", "0.0.0.0", undefined].map((host) => net.connect(tcp.address().port, host));
  report([...clients, net.connect(socket), new net.Socket().connect(socket)].map((client) => outcome(client, "connect")));
}));`;

async function startServer(): Promise<{ PORT: string; connections: () => number }> {
  let count = 0;
  const server = http.createServer((_, response) => response.end()).on("connection", () => count++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { PORT: String((server.address() as AddressInfo).port), connections: () => count };
}

describe.each([
  ["with bubblewrap, where it works", ""],
  ["without bubblewrap", "1"],
])("%s", (_, noBubblewrap) => {
  beforeEach(() => void vi.stubEnv("DBG_NO_BWRAP", noBubblewrap));

  test("connections beyond loopback are refused and named, also when a script sets NODE_OPTIONS", async () => {
    const { PORT, connections } = await startServer();
    const sandbox = await sandboxOf(folderWith({ "a.js": CLIENTS }));
    const result = await run(sandbox, "NODE_OPTIONS=--no-warnings node a.js", { env: { PORT } });
    expect(result.output).toBe(`${HOSTS.map(() => "ENETUNREACH").join(" ")}\n`);
    expect(result.effects.connect.sort()).toEqual(HOSTS.map((host) => `${host}.invalid:${PORT}`));
    expect(connections()).toBe(0);
    expect((await run(sandbox, ["true"])).effects.connect).toEqual([]);
  });

  test("an open network lets them through, and still names them", async () => {
    const { PORT } = await startServer();
    const sandbox = await sandboxOf(folderWith({ "a.js": CLIENTS }));
    const result = await run(sandbox, ["node", "a.js"], { env: { PORT }, network: "open" });
    expect(result.output).toBe("ok ok ok ok ok ok\n");
    expect(result.effects.connect).toHaveLength(HOSTS.length);
  });

  test("an isolated run still reaches its own servers, on loopback and on unix sockets", async () => {
    const sandbox = await sandboxOf(folderWith({ "a.js": OWN_SERVERS }));
    const result = await run(sandbox, ["node", "a.js"], { network: "isolated" });
    expect(result).toMatchObject({ output: "ok ok ok ok ok ok\n", effects: { connect: [], service: [] } });
  });
});

test("bubblewrap cuts an isolated run off from the machine's own servers too", async ({ skip }) => {
  const { PORT } = await startServer();
  const script = `${LOOKUP} report([outcome(require("node:net").connect(port, "127.0.0.1"), "connect")]);`;
  const snapshot = await snapshotOf(folderWith({ "a.js": script }));
  if (snapshot.confinement.name !== "bubblewrap") skip();
  const sandbox = await snapshot.createSandbox();
  expect((await run(sandbox, ["node", "a.js"], { env: { PORT } })).output).toBe("ok\n");
  expect((await run(sandbox, ["node", "a.js"], { env: { PORT }, network: "isolated" })).output).toBe("ECONNREFUSED\n");
});

test("loopback is known in every spelling, and look-alikes are not", () => {
  const local = [
    "",
    "LOCALHOST",
    "localhost.",
    "app.localhost",
    "127.1",
    "0x7f000001",
    "0.0.0.0",
    "::",
    "::1",
    "[::1]",
  ];
  const localV6 = ["0:0:0:0:0:0:0:1", "::ffff:127.0.0.9", "::1%lo"];
  const remote = ["localhost.invalid", "notlocalhost", "127.0.0.1.invalid", "a.invalid@localhost", "192.0.2.1"];
  const remoteV6 = ["2001:db8::1", "::ffff:192.0.2.1", "::ffff:7f:1", "::11"];
  expect([...local, ...localV6].filter((host) => !isLoopback(host))).toEqual([]);
  expect([...remote, ...remoteV6].filter(isLoopback)).toEqual([]);
  expect(formatAddress("2001:db8::1", 443)).toBe("[2001:db8::1]:443");
});

test("an IPv4 address is loopback exactly when it is in 127/8 or unspecified", () => {
  fc.assert(
    fc.property(
      fc.oneof(
        fc.ipV4(),
        fc.ipV4().map((ip) => ip.replace(/^\d+/, "127")),
      ),
      (ip) => {
        const expected = ip.startsWith("127.") || ip === "0.0.0.0";
        expect([isLoopback(ip), isLoopback(`::ffff:${ip}`)]).toEqual([expected, expected]);
      },
    ),
    { seed: 1 },
  );
});
