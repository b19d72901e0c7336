import { bodyOf } from "../body.js";
import { read, textOf, type Facts } from "../facts.js";
import { headerOf } from "../headers.js";
import { finding, table, type Finding } from "../kinds.js";

const statuses = table("http", {
  denied: "401 403 407 451 511",
  exhausted: "402 507",
  missing: "404 410",
  timeout: "408 504 522 524 598 599",
  conflict: "409 412",
  contended: "423",
  throttled: "420 429 509",
  unavailable: "421 425",
  cancelled: "499",
  bug: "501",
  misconfigured: "426 505 506 508 510 526",
});

const SPENT =
  /exceeded your (?:current )?quota|insufficient[ _](?:quota|credit|funds|balance)|credit balance|out of credits?|(?:monthly|daily) (?:\w{1,20} ){0,2}(?:quota|limit)|(?:billing|spend(?:ing)?) (?:hard )?limit|(?:quota|credits?) (?:is |are |has been |have been )?(?:exceeded|exhausted|used up|reached)/i;
const SHORT_WINDOW = /per[ _-]?(?:sec|min)|retry in \d/i;
const THROTTLED = /rate[ _-]?limit|too many requests|throttl/i;

export function http({ value, status, message }: Facts): Finding | undefined {
  // A child process has a `status` too.
  if (status === undefined || read(value, "pid") !== undefined) return undefined;
  // An error may carry a good status, as when the body would not parse: then the status says nothing.
  if (status < 300) return message === "" ? finding("permanent", "http:ok") : undefined;
  if (status < 400) {
    return message === "" || status === 304 ? finding("permanent", `http:${status}`) : byStatus(status, "");
  }
  const remaining = headerOf(value, "x-ratelimit-remaining") ?? headerOf(value, "ratelimit-remaining");
  if (status === 403 && (remaining === "0" || headerOf(value, "retry-after") !== undefined)) {
    return finding("throttled", "http:403-rate-limit");
  }
  const body = bodyOf(value);
  return byStatus(status, `${message}\n${textOf(read(body, "message") ?? body)}`);
}

/** Only the statuses that servers use for more than one thing are refined by their wording. */
export function byStatus(status: number, said: string): Finding {
  if ([400, 403, 429].includes(status)) {
    const words = said.replace(/https?:\/\/\S+/g, "");
    if (isSpent(words)) return finding("exhausted", `http:${status}-quota`);
    if (status === 403 && THROTTLED.test(words)) return finding("throttled", "http:403-rate-limit");
  }
  const kind = status >= 500 ? "unavailable" : status >= 400 ? "invalid" : "misconfigured";
  return statuses(status) ?? finding(kind, `http:${status}`);
}

/** A quota for each minute is a rate limit by another name. */
export function isSpent(said: string): boolean {
  return SPENT.test(said) && !SHORT_WINDOW.test(said);
}
