import type { Facts } from "../facts.js";
import { finding, phrases, table, type Finding } from "../kinds.js";

/** The first word of an error reply. */
const replies = table("redis", {
  unavailable: "LOADING BUSY CLUSTERDOWN MASTERDOWN TRYAGAIN READONLY MOVED ASK NOREPLICAS NOGOODSLAVE UNBLOCKED",
  denied: "NOAUTH WRONGPASS NOPERM DENIED",
  exhausted: "OOM MISCONF",
  conflict: "BUSYKEY BUSYGROUP",
  missing: "NOSCRIPT NOGROUP",
  misconfigured: "NOPROTO",
  bug: "WRONGTYPE CROSSSLOT EXECABORT",
});

const generic = phrases("redis", [
  ["max-clients", "crowded", /^ERR max number of clients/],
  ["password", "denied", /^ERR (?:invalid password|AUTH|Client sent AUTH)/],
  ["no-such-key", "missing", /^ERR no such key/],
  [
    "command",
    "bug",
    /^ERR (?:unknown (?:sub)?command|wrong number of arg|syntax error|Error \w+ script|\w+ without MULTI)/,
  ],
  ["value", "invalid", /^ERR .{0,40}(?:is not an? |out of range|invalid|overflow)/i],
]);

export function redis({ names, message }: Facts): Finding | undefined {
  if (!names.some((name) => /^(?:ReplyError|ErrorReply|SimpleError|BlobError)$/.test(name))) return undefined;
  return (
    byRedisReply(message) ??
    (/^ERR .{0,80}limit exceeded/.test(message) ? finding("exhausted", "redis:limit") : undefined)
  );
}

export function byRedisReply(reply: string): Finding | undefined {
  return replies(/^[A-Z]{3,12}(?= )/.exec(reply)?.[0]) ?? generic(reply);
}
