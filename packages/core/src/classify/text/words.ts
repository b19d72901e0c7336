import { isSpent } from "../families/http.js";
import { finding, phrases, type Finding } from "../kinds.js";

/** Fixed phrases come first, then complaints about a value, and single words last: each is surer than the next. */
const rows = phrases("text", [
  [
    "setting",
    "misconfigured",
    /\benv(?:ironment)? var(?:iable)?s?\b|not configured|misconfigur|connection string|configuration error/i,
    /\b(?:missing|no|load|locate|find|resolve) (?:\w{1,20} ){0,2}(?:credentials|api[ _-]?key|authentication method)/i,
    /\b(?:missing|invalid|bad) (?:required )?(?:config|setting)|(?:region|credentials?|api[ _-]?key) (?:is|are) (?:missing|required|not set)/i,
    /\b[A-Z][A-Z\d]{1,30}_[A-Z\d_]{1,60} (?:is (?:not set|not defined|required|missing|empty|undefined)|must be set|not set)/,
    /does not support SSL|client password must be a string/,
  ],
  [
    "certificate",
    "misconfigured",
    /self[- ]signed|certificate (?:has expired|verify failed|problem|is not)|(?:issuer|first) certificate|x509:|wrong version number/i,
  ],
  [
    "redirects",
    "misconfigured",
    /too many redirects|redirect (?:count exceeded|loop)|redirects? exceeded|maximum .{0,20}redirect|unexpected redirect/i,
  ],
  [
    "sql",
    "bug",
    /syntax error|SQL syntax|no such (?:table|column)|unknown column|\b(?:relation|column|table) _ does(?: not|n't) exist/i,
    /after calling end|already been (?:connected|released)|pool is closed|client is closed/i,
  ],
  [
    "validation",
    "invalid",
    /validation (?:failed|error)|failed validation|(?:not[- ]null|check|foreign key) constraint/i,
  ],
  [
    "contention",
    "contended",
    /deadlock|could not serialize|serialization failure|write conflict|(?:database|table) is locked|resource busy|text file busy/i,
    /(?:could not|unable to|failed to) (?:obtain|acquire) (?:\w{1,20} )?lock|concurrent (?:update|modification)|lock is held/i,
  ],
  [
    "crowded",
    "crowded",
    /too many (?:open files|connections|clients)|connection slots|pool (?:is )?(?:exhausted|full)|resource temporarily unavailable/i,
    /queue limit reached|max number of clients|no connections available/i,
  ],
  [
    "full",
    "exhausted",
    /no space left|out of (?:memory|disk)|(?:disk|storage) (?:is )?full|cannot allocate|allocation failed|not enough (?:space|memory)/i,
    /payment required|Invalid string length|maxContentLength size|memory limit/i,
  ],
  [
    "denied",
    "denied",
    /permission denied|access (?:is )?denied|operation not permitted|authentication (?:failed|required|error)|read-only file system/i,
    /\b(?:invalid|incorrect|wrong|bad|expired|revoked) (?!or unexpected)(?:\w{1,12} ){0,2}(?:credentials|password|api[ _-]?key|token|signature)\b/i,
    /(?:token|session|jwt|password|key) (?:has |is |was )?(?:expired|revoked)/i,
  ],
  ["no-file", "missing", /no such file|cannot find the (?:file|path)/i],
  [
    "bad-value",
    "invalid",
    /\bmust (?:not )?(?:be|have|contain|match)\b(?! (?:logged|signed|authenticated))|\bshould be (?:an?|positive|one of)\b/i,
    /\binvalid (?:_|value|argument|option|input|timeout|type|parameter)|\bexpected .{1,60}\b(?:got|received)\b|(?:unknown|unrecognized) (?:option|argument)/i,
  ],
  [
    "rate-limit",
    "throttled",
    /rate[ _-]?limit|too many requests|throttl|rate exceeded|slow down|(?:requests|tokens) per (?:sec|min)/i,
  ],
  [
    "timeout",
    "timeout",
    /\btime-?out (?:of|after|exceeded|expired|reached|error|while|waiting|awaiting)\b/i,
    /(?:connect(?:ion)?|read|request|socket|network|gateway|statement|lock|to) time-?out\b(?!=| is )/i,
    /timed[ -]?out|deadline (?:was )?exceeded|took too long|(?:did not|didn't) respond/i,
  ],
  [
    "network",
    "network",
    /connection (?:\w{1,12} ){0,2}(?:refused|reset|closed|lost|terminated|aborted|error|failed|dropped|ended|broken)/i,
    /socket (?:hang up|closed|disconnected)|broken pipe|unreachable(?! code)|no route to host|other side closed|premature close/i,
    /network (?:error|failure|is down|request failed)|NetworkError|fetch failed|failed to fetch/i,
    /^(?:TypeError: )?(?:terminated|Load failed)$/,
    /(?:could ?n[o']t|can(?:no|')t|unable to|failed to) (?:connect|reach|resolve host|establish)|name resolution|service not known/i,
    /no such host|getaddrinfo|\bDNS\b|hung up unexpectedly|early EOF|lost connection|gone away|closed (?:the )?connection|empty reply/i,
    /Stream isn't writeable|connection is in closed state|stream has been aborted|max retries per request|disconnected/i,
  ],
  [
    "unavailable",
    "unavailable",
    /unavailable|overloaded|bad gateway|internal server error|maintenance|(?:starting|warming) up|shutting down|fail(?:ing)? ?over/i,
    /(?:server|service) is (?:too )?(?:busy|down|restarting)|not ready|no healthy upstream|(?:at|over) capacity|in recovery mode|circuit (?:breaker )?(?:is )?open/i,
  ],
  [
    "cancelled",
    "cancelled",
    /\bcancell?ed\b|(?:operation|request) (?:was )?aborted|aborted by|user abort|\binterrupted\b|\bSIGINT\b/i,
  ],
  [
    "conflict",
    "conflict",
    /already (?:exists?|in use|taken|registered)|duplicate|unique constraint|\bconflict|file exists|directory not empty|precondition failed|modified by another/i,
  ],
  [
    "permission",
    "denied",
    /unauthori[sz]ed|unauthenticated|forbidden|not (?:authori[sz]ed|authenticated|permitted|allowed to)|login failed|no access to|must be (?:logged|signed|auth)/i,
    /insufficient (?:permission|privilege|scope)|(?:have|lacks?|missing|no) (?:the )?(?:required )?permission/i,
  ],
  [
    "dependency",
    "dependency",
    /not installed|missing (?:peer )?dependency|(?:package|module|executable|binary) (?:\S{1,60} )?not found|unable to resolve dependency/i,
  ],
  [
    "not-found",
    "missing",
    /not (?:be )?found|does(?: not|n't) exist|no such |(?:could ?n[o']t|cannot|unable to) find|no longer exists|\bno \w{1,20} found/i,
  ],
  [
    "bug",
    "bug",
    /assertion|not implemented|division by (?:zero|0)|null pointer|index out of|invariant|is not defined/i,
  ],
  [
    "invalid",
    "invalid",
    /invalid|malformed|not (?:a )?valid|is required|missing (?:required|field|param|arg)|too (?:long|large|short|big|small)|out of range/i,
    /bad (?:request|port)|(?:failed to|could not|cannot|unable to) parse|parse error|unexpected token|unsupported|unknown (?:setting|field|key)|unknown scheme|cannot (?:be|have)/i,
    /context (?:length|window|limit)|(?:is|not) a directory|unprocessable|exceeds (?:the )?max|larger than max/i,
  ],
  // Alone, the word is as often the name of a setting.
  ["timeout", "timeout", /\btime-?out\b(?!=)/i],
  ["try-again", "unavailable", /try again|temporar(?:y|ily)/i],
]);

export function byWords(prose: string): Finding | undefined {
  return isSpent(prose) ? finding("exhausted", "text:quota") : rows(prose);
}
