import { phrases, table, type Finding } from "../kinds.js";

/** 22, a bad status, is left to the status in its message. */
const curl = table("curl", {
  network: "5 6 7 8 16 18 52 55 56 92 95 97",
  timeout: "28",
  invalid: "1 2 3 43 49 61 63",
  denied: "9 67",
  missing: "37 78",
  exhausted: "27 70",
  cancelled: "42",
  misconfigured: "4 47 48 51 53 54 58 59 60 64 77 82 83 90 91 98",
});

const messages = phrases("program", [
  ["spawn", "dependency", /\bspawn(?:Sync)? \S{1,300} ENOENT/],
  [
    "command-not-found",
    "dependency",
    /command not found|^\S{0,20}sh: (?:(?:line )?\d+: )?\S{1,200}: not found|executable file not found|bad interpreter/m,
    /is not recognized as (?:an internal|the name of)|error while loading shared libraries|^\S{0,20}env: \S{1,80}: No such/m,
  ],
  [
    "module",
    "dependency",
    /Cannot find (?:module|package)|No module named|Module not found|No matching (?:distribution|version) found/,
    /Unable to locate package|NODE_MODULE_VERSION|did not initialize yet|could not locate the Query Engine/,
  ],
  ["shell-variable", "misconfigured", /: (?:unbound variable|parameter (?:null or )?not set)/],
  [
    "shell-syntax",
    "bug",
    /syntax error near unexpected|: bad substitution|unexpected EOF while looking|operator expected/,
  ],
  ["crash", "bug", /Segmentation fault|^panic: runtime error/m],
  ["terminated", "cancelled", /^Terminated$/m],
  ["killed", "exhausted", /^Killed$|\d Killed\b|OOMKilled/m],
  ["git-lock", "contended", /\.lock': File exists|Another git process|cannot lock ref|Could not get lock/],
  [
    "git-conflict",
    "conflict",
    /^CONFLICT \(|non-fast-forward|\[rejected\]|would be overwritten by|unmerged (?:files|paths)|patch does not apply/m,
    /Not possible to fast-forward|divergent branches|unrelated histories|You have unstaged changes|Updates were rejected/,
  ],
  [
    "git-missing",
    "missing",
    /not a git repository|did not match any file|unknown revision|couldn't find remote ref|does not match any/,
    /does not appear to be a git repo|not a valid object name|bad (?:revision|object)|invalid reference/i,
  ],
  [
    "git-denied",
    "denied",
    /could not read (?:Username|Password)|hook declined|protected branch|Permission to \S{1,200} denied/,
  ],
  [
    "git-setup",
    "misconfigured",
    /Please tell me who you are|identity unknown|dubious ownership|has no upstream branch|no tracking information/,
    /Host key verification failed|No configured push destination/,
  ],
]);

/** The fixed messages of curl, git, shells and package managers. */
export function byProgram(text: string): Finding | undefined {
  return curl(/\bcurl: \((\d{1,3})\)/.exec(text)?.[1]) ?? messages(text);
}
