import type { Location } from "../project/source-file.js";
import type { Evidence } from "../proposers/proposer.js";

const MOST_VARIABLES = 3;
const MOST_LINES = 2000;

type Env = Readonly<Record<string, string | undefined>>;

/** One variable with another value, or with none. */
interface Setting {
  name: string;
  value: string | undefined;
  /** What the failure would then depend on. */
  subject: string;
  /** The line that suggests it. */
  location: Location | undefined;
}

/** A line of code that the failure may depend on. */
interface Line extends Location {
  text: string;
}

const READS_VARIABLE =
  /\b(?:process\.env\.|(?:process\.env|environ)\[\s*["']|(?:getenv|environ\.get)\(\s*["'])(\w+)(?:["']\s*[\])]?)?(?:\s*[=!]==?\s*["']([\w.-]*)["'])?/g;
const TAKES_VARIABLES = /\{([^{}]*)\}\s*=\s*process\.env\b/;

/** Changing these would break the run itself, or send the code to another address or folder. */
const UNTOUCHABLE =
  /^(NODE_OPTIONS|PYTHON\w+|DBG_\w+|npm_\w+|TMP|TEMP|PWD)$|(HOST(NAME)?|UR[LI]|PORT|ADDR(ESS)?|PROXY|SOCK(ET)?|DSN|ENDPOINT|SERVER|DOMAIN|PATH|DIR|HOME|ROOT|FILE)S?(_|$)/i;

const USES_TIME =
  /\bnew Date\b|\bDate\.|\.(get|set)(Hours|Date|Day|Month|FullYear)\(|\b(datetime|localtime|mktime|fromtimestamp|dayjs|moment)\b/;
const USES_LOCALE = /\btoLocale\w+\(|\bIntl\.|\blocaleCompare\(|\blocale\.\w+\(/;

const ZONES = ["UTC", "America/New_York", "Asia/Tokyo"];

/** The lines that the failure runs, the most suspect first, and then those of the files of its tests. */
export function linesOfFailure({ suspects, reach, codebase }: Evidence, frames: readonly Location[]): Line[] {
  const suspected = suspects.map(({ source, line }) => ({ file: source.path, line, text: source.lineText(line) }));
  const files = new Set([...reach.failing.flatMap(({ file }) => file ?? []), ...frames.map(({ file }) => file)]);
  const others = [...files].flatMap((file) =>
    (codebase.open(file)?.text.split("\n") ?? []).map((text, index) => ({ file, line: index + 1, text })),
  );
  return [...suspected.slice(0, MOST_LINES), ...others.slice(0, MOST_LINES)];
}

/** The settings that some lines give a reason to change, when the command runs in `env`. */
export function settingsFor(lines: readonly Line[], env: Env): Setting[] {
  const at = (pattern: RegExp): Location | undefined => {
    const found = lines.find(({ text }) => pattern.test(text));
    return found && { file: found.file, line: found.line };
  };
  const own = Intl.DateTimeFormat().resolvedOptions();
  const timed = at(USES_TIME);
  const localised = at(USES_LOCALE);
  const zones = timed ? ZONES.filter((zone) => zone !== (env["TZ"] ?? own.timeZone)).slice(0, 2) : [];
  const locale = own.locale === "en-US" ? "de_DE.UTF-8" : "en_US.UTF-8";
  const settings: Setting[] = [
    ...variablesIn(lines, env).slice(0, MOST_VARIABLES),
    ...zones.map((value) => ({ name: "TZ", value, subject: "the time zone", location: timed })),
    ...(localised ? [{ name: "LC_ALL", value: locale, subject: "the locale", location: localised }] : []),
  ];
  // Libraries read it, though the project's own code may not.
  if (env["NODE_ENV"] === "production" && !settings.some(({ name }) => name === "NODE_ENV"))
    settings.push({ name: "NODE_ENV", value: "test", subject: "the variable NODE_ENV", location: undefined });
  return settings;
}

/** Each gets the value that the code compares it with. Failing that, one that is set is unset, and any other is set. */
function variablesIn(lines: readonly Line[], env: Env): Setting[] {
  const settings = new Map<string, Setting>();
  for (const { file, line, text } of lines) {
    const taken = (TAKES_VARIABLES.exec(text)?.[1]?.split(",") ?? []).map((part) => [/\w+/.exec(part)?.[0]]);
    const read = Array.from(text.matchAll(READS_VARIABLE), (match) => match.slice(1));
    for (const [name, compared] of [...read, ...taken]) {
      if (name === undefined || settings.has(name) || UNTOUCHABLE.test(name)) continue;
      const toggled = env[name] !== undefined ? undefined : name === "NODE_ENV" ? "test" : "1";
      const value = compared !== undefined && compared !== env[name] ? compared : toggled;
      settings.set(name, { name, value, subject: `the variable ${name}`, location: { file, line } });
    }
  }
  return [...settings.values()];
}
