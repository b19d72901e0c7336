import fs from "node:fs";
import path from "node:path";
import { DbgError } from "@dbg/core";
import { decodeText, encodeText, isWithin, repositoryOf, type DecodedText } from "@dbg/runner";
import { diffLines } from "diff";
import { notesBlock, page, type Block, type View } from "../report/view.js";
import { plural } from "../report/words.js";
import { printable, printableLines } from "../terminal/controls.js";
import type { Target } from "./agents.js";

interface Step extends Pick<Target, "file" | "part"> {
  action: "create" | "change" | "unchanged" | "keep";
  /** Why something in the file that differs stays as it is. */
  reason: string | undefined;
  /** Where the file really is, if a link leads there. */
  leadsTo: string | undefined;
  before: string;
  after: DecodedText;
}

/** What each file would become. It writes nothing, so one file that cannot be read stops all of them. */
export function plan(root: string, targets: readonly Target[]): Step[] {
  const top = repositoryOf(root);
  return targets.map(({ file, part, merge }) => {
    const full = path.join(root, file);
    try {
      const exists = fs.existsSync(full);
      const { text: before, encoding } = decodeText(exists ? fs.readFileSync(full) : Buffer.alloc(0));
      const mark = before.startsWith("\uFEFF") ? "\uFEFF" : "";
      const own = before.slice(mark.length);
      const real = destinationOf(full);
      // A link may have come with a clone, and lead to any file of the user's.
      const { text, kept: reason } = isWithin(top, real)
        ? merge(own)
        : { text: own, kept: "it lies outside the repository" };
      const after = { text: mark + text, encoding };
      const idle = reason ? "keep" : "unchanged";
      const active = exists ? "change" : "create";
      const action = after.text === before ? idle : active;
      return { file, part, action, reason, leadsTo: real === full ? undefined : real, before, after };
    } catch (cause) {
      const [why] = (cause as Error).message.split("\n");
      throw new DbgError("unusable_agent_config", `Cannot add to ${file}: ${why}.`, {
        hint: "Nothing was written. Mend that file, or set up only the other agent with --for.",
        cause,
      });
    }
  });
}

export const isWrite = ({ action }: Step): boolean => action === "create" || action === "change";

/** Writes in place, which keeps a file's links, mode and owner. */
export function carryOut(root: string, steps: readonly Step[]): void {
  for (const { file, leadsTo = path.join(root, file), after } of steps.filter(isWrite)) {
    fs.mkdirSync(path.dirname(leadsTo), { recursive: true });
    fs.writeFileSync(leadsTo, encodeText(after), { mode: file.endsWith(".sh") ? 0o777 : 0o666 });
  }
}

/** Follows links, also those to something that does not exist yet. */
function destinationOf(file: string): string {
  if (fs.existsSync(file)) return fs.realpathSync(file);
  const folder = destinationOf(path.dirname(file));
  const entry = path.join(folder, path.basename(file));
  // Unlike `existsSync`, this throws for a loop of links, or a file in a folder's place.
  fs.statSync(entry, { throwIfNoEntry: false });
  const isLink = fs.lstatSync(entry, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? destinationOf(path.resolve(folder, fs.readlinkSync(entry))) : entry;
}

const PARTS = { server: "the MCP server", skill: "the skill", hook: "the hook" };

interface Summary {
  root: string;
  steps: readonly Step[];
  written: boolean;
  notes: readonly string[];
  next: Block;
}

export function initReport({ root, steps, written, notes, next }: Summary, view: View): string {
  const count = steps.filter(isWrite).length;
  const answer = count === 0 ? "Nothing to write" : `${written ? "Wrote" : "Would write"} ${plural(count, "file")}`;
  return page([
    [view.paint.bold(printable(`${answer} in ${root}`))],
    steps.flatMap((step) => [heading(step), ...(step.part === "skill" ? [] : changedLines(step, view))]),
    notesBlock(notes, view),
    next,
  ]);
}

function heading(step: Step): string {
  const { action, file, part, reason, leadsTo, after } = step;
  const size = part === "skill" && isWrite(step) ? `, ${plural(after.text.split("\n").length - 1, "line")}` : "";
  return printable(`${action.padEnd(9)} ${file}${leadsTo ? ` -> ${leadsTo}` : ""}: ${reason ?? PARTS[part] + size}`);
}

function changedLines({ before, after }: Step, { paint }: View): Block {
  return diffLines(before, after.text).flatMap(({ added, removed, value }) => {
    const lines = added || removed ? printableLines(value).trimEnd().split("\n") : [];
    return lines.map((line) => (added ? paint.green(`  + ${line}`) : paint.red(`  - ${line}`)));
  });
}
