import type { Verification } from "@dbg/loop";
import { shorten } from "../mcp/shorten.js";
import { placeOf, plural, sentence } from "../report/words.js";
import { printable } from "../terminal/controls.js";
import { hash, settle, type Turn } from "./turn.js";

/** What Claude Code and Codex both read on a hook's stdout. `reason` goes to the model, `systemMessage` to the user. */
export interface Reply {
  decision?: "block";
  reason?: string;
  systemMessage?: string;
}

export type Verified = Pick<Verification, "verdict" | "checks" | "oldFailures" | "untested">;

export interface Stop {
  turn: Turn;
  /** The files as they are now. */
  fingerprint: string;
  wasHeld: boolean;
  /** The command with which a person gets the verdict. */
  command: string;
}

export interface Decision {
  reply: Reply;
  turn: Turn;
}

const MOST_REFUSALS = 3;
const MOST_NAMED = 3;
/** Claude Code shows 10,000 characters of a hook's text. */
const REPORT_CAP = 6000;
const MESSAGE_CAP = 3000;

const MEND =
  "Mend the cause without weakening the tests. If you cannot, if the failure is not from your change, or if the " +
  "tests had to change, tell the user so, with this verdict, and stop. Do not say that the work is verified.";
const CONFIRM =
  "A test that passed now expects something else. Confirm that the user asked for this change of behaviour. If so, " +
  "say which request it follows from, and stop: the user is then shown the old and the new expectation. If not, " +
  "restore the expectation and mend the source.";

/** The answer to an agent that was sent back and has changed nothing since. It needs no run. */
export function decideAgain(stop: Stop): Decision | undefined {
  const { turn, fingerprint, wasHeld } = stop;
  if (turn.review?.fingerprint === fingerprint) return allowStop(stop, turn.review.message);
  return wasHeld && turn.rejected?.fingerprint === fingerprint ? giveUp(stop) : undefined;
}

/** `report` is the text of `dbg verify`. */
export function decide(found: Verified, report: string, stop: Stop): Decision {
  const { turn, fingerprint, wasHeld, command } = stop;
  const seeAll = (): string => `To see all: ${command}`;
  const hold = (advice: string, noted: Partial<Turn>): Decision => ({
    reply: { decision: "block", reason: `dbg verify: ${shorten(report, REPORT_CAP, seeAll)}\n${advice}` },
    turn: { ...turn, ...noted, unjudged: "due" },
  });

  if (found.verdict === "rejected") {
    // An agent that was held with no record of it cannot be counted, so it is let go.
    const times = wasHeld ? (turn.rejected?.times ?? (turn.review ? 0 : MOST_REFUSALS)) + 1 : 1;
    return times > MOST_REFUSALS ? giveUp(stop) : hold(MEND, { rejected: { fingerprint, times } });
  }
  const summary = [`dbg verify: ${sentence(report.split("\n")[0] ?? "")}`, ...asides(found)].join(" ");
  if (found.verdict !== "needs_review") return allowStop(stop, summary);

  const changed = found.checks.find(({ name }) => name === "expectations")?.findings ?? [];
  const message = shorten([summary, ...changed.map(sideBySide)].join("\n"), MESSAGE_CAP, seeAll);
  // The line is left out: it moves with any edit above it.
  const keys = changed.map(({ file, before, after }) => hash(JSON.stringify([file, before, after])));
  const { asked = [], times = 0 } = turn.review ?? {};
  const isConfirmed = times > 0 && keys.every((key) => asked.includes(key));
  if (isConfirmed || (wasHeld && times >= MOST_REFUSALS)) return allowStop(stop, message);
  const review = { fingerprint, message, asked: [...new Set([...asked, ...keys])], times: wasHeld ? times + 1 : 1 };
  return hold(CONFIRM, { review });
}

const allowStop = ({ turn, fingerprint }: Stop, systemMessage: string): Decision => ({
  reply: { systemMessage },
  turn: settle(turn, fingerprint),
});

const giveUp = (stop: Stop): Decision =>
  allowStop(stop, `dbg verify rejects this work, and the agent has stopped all the same. To see why: ${stop.command}`);

function asides({ untested = [], oldFailures = [] }: Verified): string[] {
  const lines = [...new Set(untested.map(placeOf))];
  const tests = oldFailures.map(({ name }) => `"${printable(name).slice(0, 100)}"`);
  const some = (names: string[]): string =>
    names.slice(0, MOST_NAMED).join(", ") + (names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : "");
  return [
    ...(lines.length > 0 ? [`No test holds ${plural(lines.length, "changed line")}: ${some(lines)}.`] : []),
    ...(tests.length > 0 ? [`${plural(tests.length, "test")} failed before too: ${some(tests)}.`] : []),
  ];
}

function sideBySide(finding: Verified["untested"][number]): string {
  const side = (text = "nothing"): string => printable(text.replace(/\s*\n\s*/g, " ").trim());
  return `${placeOf(finding)}\n  was: ${side(finding.before)}\n  now: ${side(finding.after)}`;
}
