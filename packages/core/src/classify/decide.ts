import { chainOf, listOf, read, textOf, type Facts } from "./facts.js";
import { aws } from "./families/aws.js";
import { clients, http, providers } from "./families/http.js";
import { dbg } from "./families/dbg.js";
import { grpc } from "./families/grpc.js";
import { javascript, vagueClass } from "./families/javascript.js";
import { mongodb } from "./families/mongodb.js";
import { mysqlCodes, postgres, prisma, sqlite } from "./families/sql.js";
import { nodeCodes, subprocess, system } from "./families/system.js";
import { redis } from "./families/redis.js";
import { byText } from "./text/text.js";
import { finding, type Finding } from "./kinds.js";

type Family = (facts: Facts) => Finding | undefined;

/** A library's own code is finer than the HTTP status that carried it, and the status is finer than a class. */
const FAMILIES: readonly Family[] = [
  aws,
  providers,
  grpc,
  mongodb,
  prisma,
  ({ code }) => mysqlCodes(code),
  postgres,
  sqlite,
  redis,
  system,
  subprocess,
  http,
  clients,
  ({ code }) => nodeCodes(code),
  javascript,
];
const RETRY_FLAGS = ["retryable", "retriable", "isRetryable"];
const PARSE_RULE = /^(?:javascript:json|class:(?:SyntaxError|YAML\w+)|client:(?:invalid-json|ERR_BODY_PARSE_FAILURE))$/;
// These multiply, and an error can contain itself.
const MAX_NESTING = 2;
const MAX_MEMBERS = 8;
const MEMBER_DEPTH = 4;

/** Goes from the strongest evidence to the weakest. */
export function decide(chain: readonly Facts[], nesting = 0): Finding {
  const found =
    byStructure(chain) ??
    byMembers(chain, nesting) ??
    deepest(chain, byWording) ??
    deepest(chain, vagueClass) ??
    finding("unknown", "unknown");
  return found.retryable && !found.rule.startsWith("dbg:") ? withOwnFlag(found, chain) : found;
}

/** An error that says it must not be retried knows better than its type does. The outermost that says decides. */
function withOwnFlag(found: Finding, chain: readonly Facts[]): Finding {
  for (const { value } of chain) {
    for (const name of RETRY_FLAGS) {
      const flag = read(value, name);
      if (typeof flag === "boolean") return flag ? found : { ...found, retryable: false, rule: `field:${name}` };
    }
  }
  return found;
}

function byStructure(chain: readonly Facts[]): Finding | undefined {
  // A policy's error carries the last failure as its cause, but it is the policy that refused.
  for (const facts of chain) {
    const own = dbg(facts);
    if (own) return own;
  }
  const found = deepest(chain, byFamily);
  if (!found || !PARSE_RULE.test(found.rule)) return found;
  // The body of an error response is often a proxy's HTML. That it would not parse is not what went wrong.
  const response = chain.findLast(({ status = 0 }) => status >= 400);
  return (response && byFamily(response)) ?? found;
}

function byFamily(facts: Facts): Finding | undefined {
  for (const family of FAMILIES) {
    const found = family(facts);
    if (found) return found;
  }
  return undefined;
}

/** An aggregate holds the failures of alternatives, such as a host's addresses: one that may pass is enough. */
function byMembers(chain: readonly Facts[], nesting: number): Finding | undefined {
  if (nesting === MAX_NESTING) return undefined;
  const found = chain
    .flatMap(({ value }) => listOf(read(value, "errors")))
    .slice(0, MAX_MEMBERS)
    .map((member) => decide(chainOf(member, MEMBER_DEPTH), nesting + 1))
    .filter(({ rule }) => rule !== "unknown");
  return found.find(({ retryable }) => retryable) ?? found[0];
}

function byWording({ value, message }: Facts): Finding | undefined {
  return byText(textOf(read(value, "stderr"))) ?? byText(message);
}

function deepest(chain: readonly Facts[], judge: Family): Finding | undefined {
  let found: Finding | undefined;
  for (const facts of chain.toReversed()) {
    const next = judge(facts);
    // An abort is how a timeout is carried out, so a timeout round it is the real reason.
    if (!found || next?.type === "TIMEOUT") found = next;
    if (found && found.type !== "CANCELLED") break;
  }
  return found;
}
