import { isPath, isPlainWords, isStandIn } from "./ordinary.js";
import { lastGroup, matchAt, matchesOf, type Span } from "./spans.js";

/** Matches, in any letter case, every text in which `connectionPasswords` finds something. */
export const CONNECTION_SIGNS =
  /@(?<=[:/]\S{1,256}@|"@)|:\/\/[^\s/:]*:[^\s/@]+(?:…|\.\.\.)|=(?<=(?:pwd|passw(?:or)?d|key|signature|secret) *=)/;

const URLS = [
  /:\/\/[^\s:/"'`]{0,256}:([^\s/"'`]{1,256})@/dg,
  // With a slash, as base64 has, or a quote, but not the port and path of `http://localhost:3000/@scope`.
  /:\/\/(?<!(?:file|webpack):\/\/)[^\s:/@"'`[]{0,256}:(?!(?:port|PORT)\/|(?<=(?:http|ws)s?:\/\/[^\s:]{1,256}:)\d{1,5}[/?#])((?:[^\s@"'`]|(?<=\w)'(?=\w)){1,256})@/dg,
];
/** A long value is shown cut short, perhaps before its `@`. */
const CUT_URL = /:\/\/[^\s:/@"'`[]{0,256}:(?!\d{1,5}\b)([^\s/@"'`]{1,256}?)(?:…|\.\.\.)/dg;
/** Go's `user:password@tcp(host)/db`, the same with a plain host, and Oracle's `user/password@host`. */
const LOGIN =
  /(?:(?<![\w@/.:\\-])|(?<=oracle:\w{3,4}:))(?!mailto:|npm:|jdbc:|sips?:)[a-z][\w$#.-]{0,63}([:/])(?!\/)(?:\\?"([^"\r\n]{1,256}?)\\?"|([^\s"'`]{1,256}))@(?=([\w(/][^\s"'`@]{0,80}))/dgi;
const SURE_ADDRESS =
  /^(?:(?:tcp[46]?|unix|cloudsql)\(|\((?:description|address)|\/\/?\w|(?!sha\d+:)[\w.-]+:\d{2,5}\b)/i;
/** What follows the `@` of a package, an image or an action. */
const VERSION =
  /^(?:v?\d+(?:\.[\dx]+){0,2}(?![\d.])|sha\d|[\da-f]{7,40}\b|(?:latest|next|main|master|npm|workspace)\b)/;
const ORACLE = /(?:oracle|sqlplus|sqlldr|expdp|impdp|rman)\b/i;

const KEYWORD =
  /(?<![\w.-])(\w{0,16}(?:pwd|passw(?:or)?d)|(?:account|(?:shared)?access)key|sharedaccesssignature|(?:client|sharedaccess)secret)( *= *)(?![=>])/gi;
const OTHER =
  "server|data source|host(?:name|addr)?|address|port|uid|user(?: ?id| ?name)?|dbname|database|initial catalog|driver|provider|dsn|sslmode|encrypt|account(?:name|endpoint)|\\w*endpoint\\w*|sharedaccesskeyname";
const SEMICOLON_BEFORE = new RegExp(String.raw`(?:\b(?:${OTHER}) *=|jdbc:|sqlserver:).*;[\w :]*$`, "i");
const SEMICOLON_AFTER = new RegExp(String.raw`^(?:[^\s;]*|[{"'].*?[}"']);(?:[\w ]+=[^;]*;)* *(?:${OTHER}) *=`, "i");
const SPACED_BEFORE = new RegExp(String.raw`\b(?:${OTHER}) ?= ?[^\s,;]+ +(?:\w+ ?= ?[^\s,;]+ +)*$`, "i");
const SPACED_AFTER = new RegExp(String.raw`(?<![,;]) +(?:${OTHER}) ?=`, "iy");
/** How far to look on either side for the rest of a connection string. */
const REACH = 256;

// In each, the last group is the password. Those with an ellipsis allow for a value that was cut short.
const BRACED = /\{((?:\}\}|[^}\r\n]){1,256}?)(?:\}(?!\})|…|\.\.\.)/dy;
const QUOTED = /(\\{0,3}["'])(?!\s*[+,;)]|\s+[.%])((?:\1\1|\\.|[^\r\n]){1,256}?)(?:\1(?!\1\w)|…|\.\.\.)/dy;
const BARE = {
  ";": /(?!["'`])((?:(?!\\[nr"']|…|\.\.\.)[^;\r\n"'`]|["'](?=\w)){1,512})/dy,
  " ": /(?!["'`{])((?:\\ |(?!\\[nr"']|…|\.\.\.)[^\s"'`]){1,512})/dy,
  "&": /([^\s"'`&\\]{1,512})/dy,
  ",": /([^\s"'`,\\]{1,512})/dy,
};

/** Finds the passwords in URLs, in logins with an `@`, and in the lists of ADO, ODBC, JDBC, libpq, Redis and Azure. */
export function connectionPasswords(text: string): Span[] {
  const spans: Span[] = [];
  const isUrl = text.includes("://");
  for (const form of isUrl ? URLS : []) {
    if (hasOtherAt(text, spans)) for (const match of matchesOf(form, text)) spans.push(lastGroup(match));
  }
  if (hasOtherAt(text, spans)) for (const match of matchesOf(LOGIN, text)) spans.push(...loginPassword(match, text));
  if (isUrl && /…|\.\.\./.test(text)) for (const match of matchesOf(CUT_URL, text)) spans.push(lastGroup(match));
  if (text.includes("=")) for (const match of matchesOf(KEYWORD, text)) spans.push(...listedPassword(match, text));
  return spans.filter((span) => !isStandIn(text.slice(...span)));
}

/** False if there is no `@`, or the only one has had its password found, as in most texts. */
const hasOtherAt = (text: string, found: readonly Span[]): boolean =>
  found.length > 0 ? text.indexOf("@") !== text.lastIndexOf("@") : text.includes("@");

function loginPassword(match: RegExpExecArray, text: string): Span[] {
  const { 1: separator, 2: quoted, 3: bare = "", 4: address = "", index, indices } = match;
  const span = indices?.[2] ?? indices?.[3];
  // A URL after a label, as in `url:https://ann:secret@host`, is found as a URL.
  if (!span || bare.includes("://")) return [];
  if (SURE_ADDRESS.test(address)) return separator === "/" && bare.includes("/") ? [] : [span];
  if (separator === "/" && ORACLE.test(text.slice(Math.max(0, index - 24), index))) return [span];
  // Otherwise it may be `owner/repository@branch`, or a label and an email address.
  const isEmail = separator === ":" && !/^[\w.-]+\/\w/.test(address);
  return isEmail || VERSION.test(address) || bare.includes("/") || isPlainWords(quoted ?? bare) ? [] : [span];
}

function listedPassword({ 0: head, 1: name = "", 2: equals, index }: RegExpExecArray, text: string): Span[] {
  const start = index + head.length;
  const before = /.*$/.exec(text.slice(Math.max(0, index - REACH), index))?.[0] ?? "";
  const after = /.*/.exec(text.slice(start, start + REACH))?.[0] ?? "";
  // A pattern that looks for the password.
  if (/^(?:\\[{(Ssw]|\((?:\.[*+]|\[|\?|\\)|\[\^)/.test(after)) return [];
  // Formatted code has spaces round `=` too, but not capitals.
  const mayBeCode = equals !== "=" && !/^[A-Z]/.test(name);

  if (equals === "=" && /[?&]$/.test(before)) return valueAt(BARE["&"], text, start);
  if (equals === "=" && /:\d+,(?:\w+=\w+,)*$/.test(before)) return valueAt(BARE[","], text, start);
  const isSpaced = SPACED_BEFORE.test(before);
  if (!mayBeCode && !isSpaced && (SEMICOLON_BEFORE.test(before) || SEMICOLON_AFTER.test(after))) {
    const braced = matchAt(BRACED, text, start);
    if (braced) return isStandIn(braced[0]) ? [] : [lastGroup(braced)];
    const quoted = valueAt(QUOTED, text, start);
    if (quoted.length > 0) return quoted;
    return valueAt(BARE[";"], text, start).flatMap(([, end]): Span[] => {
      const value = text.slice(start, end);
      if (name === "PWD" && isPath(value)) return [];
      // A password may have spaces, but at the end of a list a sentence may go on.
      const isClosed = /^\\?[;"'`]/.test(text.slice(end, end + 2));
      const first: Span = [start, start + (/^\S*/.exec(value)?.[0].length ?? 0)];
      return isClosed && first[1] < end ? [first, [start, start + value.trimEnd().length]] : [first];
    });
  }
  const quoted = matchAt(QUOTED, text, start);
  const match = quoted ?? matchAt(BARE[" "], text, start);
  if (!match || (name === "PWD" && isPath(match[0]))) return [];
  const isListed = isSpaced || matchAt(SPACED_AFTER, text, start + match[0].length) !== null;
  return isListed ? [lastGroup(match)] : [];
}

function valueAt(form: RegExp, text: string, start: number): Span[] {
  const match = matchAt(form, text, start);
  return match ? [lastGroup(match)] : [];
}
