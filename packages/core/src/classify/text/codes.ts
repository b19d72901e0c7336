import { awsCodes } from "../families/aws.js";
import { byGrpcStatus, GRPC_STATUSES } from "../families/grpc.js";
import { byStatus, clientCodes, providerCodes } from "../families/http.js";
import { byRedisReply } from "../families/redis.js";
import { bySqlState, mysqlCodes, prismaCodes, sqliteCodes } from "../families/sql.js";
import { exitStatuses, nodeCodes, systemCodes } from "../families/system.js";
import type { Finding } from "../kinds.js";

const TABLES = [systemCodes, clientCodes, nodeCodes, mysqlCodes, sqliteCodes, prismaCodes, providerCodes];
const GRPC = new RegExp(`(?:\\b\\d{1,2} |StatusCode\\.)(${GRPC_STATUSES.join("|")})\\b`);

/** A number is a status only beside a word that says so: batches, ports and lines have numbers too. */
const STATUS_FORMS = [
  /^(?:\w{0,40}Error: )?([45]\d\d)(?:$| \{)/,
  /\b(?:HTTP(?:\/[\d.]{1,3})?(?: error| status)?|status(?:[ _]?code)?|response code|error code|returned error|code E)[:= ]{0,3}\(?([45]\d\d)(?![\w/]|\.\d)/i,
  /\b(?:responded|replied|answered)(?: with)?(?: an?)? ([45]\d\d)\b(?! ?[a-z]{1,12}s\b)/i,
  /\b(?:server|upstream|API|gateway|service|request) returned(?: an?)? ([45]\d\d)\b(?! ?[a-z]{1,12}s\b)/i,
  /\b([45]\d\d) (?:(?:Client|Server) Error|status code|error responses?)/,
  // After a failed request, a number that ends its clause. "Request failed: 404 rows" counts something.
  /\b(?:request|response|API|HTTP|fetch(?:ing)?|call|server|upstream|gateway|GET|POST|PUT|PATCH|DELETE|HEAD)\b(?: \S{1,200}){0,3}? (?:failed|failure|error|returned)(?: with)?(?: an?| code)?[: (]{1,3}([45]\d\d)(?=$|[)\]]|[.,;:](?!\d)| [-({[])/im,
  /\b(?:(?:failed|unable) to|could not|cannot|error) (?:fetch|get|load|download|upload|post|request|call)(?:ing)?\b.{0,200}?(?:: | \()([45]\d\d)(?=$|[)\]]|[.,;:](?!\d)| [-({[])/im,
];

/** A library's code in a message, as when an error was printed or only its message was passed on. */
export function byQuotedCode(text: string, prose: string): Finding | undefined {
  const fields = [...text.matchAll(/\b(?:code|type)['"]?: ?['"](\w{1,60})['"]/g)].map((match) => match[1]);
  const tokens = prose.match(/\b(?:[A-Z][A-Z\d_]{3,60}|[a-z]{1,20}(?:_[a-z]{1,20}){1,4})\b/g) ?? [];
  // A cause is printed after its error.
  for (const token of [...tokens, ...fields].reverse()) {
    for (const lookUp of TABLES) {
      const found = lookUp(token);
      if (found) return found;
    }
  }
  return (
    byGrpcStatus(GRPC.exec(text)?.[1], text) ??
    bySqlState(/SQLSTATE[ [:=]{1,2}(\w{5})\b/.exec(text)?.[1] ?? "", text) ??
    awsCodes(/An error occurred \(([\w.]{1,80})\)|^(\w{1,60}Exception):/m.exec(text)?.slice(1).join("") ?? "") ??
    byRedisReply(text.replace(/^(?:\(error\)|[\w.]{0,60}Error:) /, "")) ??
    exitStatuses(/\bexit(?:ed with)? (?:code|status):? (\d{3})\b/.exec(text)?.[1])
  );
}

export function byQuotedStatus(text: string): Finding | undefined {
  for (const form of STATUS_FORMS) {
    const status = form.exec(text)?.[1];
    if (status) return byStatus(Number(status), text);
  }
  for (const [, status = "", rest = ""] of text.matchAll(/\b([45]\d\d)[ :(-]{1,3}([A-Za-z ]{4,30})/g)) {
    if (STATUS_REASONS[status]?.test(rest)) return byStatus(Number(status), text);
  }
  return undefined;
}

/** The reason phrase that makes a number before it an HTTP status. */
const STATUS_REASONS: Readonly<Record<string, RegExp>> = {
  400: /^bad request/i,
  401: /^unauthori[sz]ed/i,
  402: /^payment required/i,
  403: /^forbidden/i,
  404: /^not found/i,
  405: /^method not allowed/i,
  408: /^request time/i,
  409: /^conflict/i,
  410: /^gone/i,
  412: /^precondition failed/i,
  413: /^(?:payload|content|request entity) too large/i,
  415: /^unsupported media/i,
  422: /^unprocessable/i,
  429: /^too many requests/i,
  500: /^internal server/i,
  501: /^not implemented/i,
  502: /^bad gateway/i,
  503: /^service (?:temporarily )?unavailable/i,
  504: /^gateway time/i,
};
