import type { FileChange } from "@dbg/runner";
import { only } from "../../audit/tokens.js";
import { surplus } from "../../collections.js";
import { languageOf } from "../../languages/index.js";
import { SourceFile } from "../../project/source-file.js";
import { offsetOf, type Diagnostic } from "./diagnostic.js";

const DIRECTIVE = /ignore|disable|suppress|\bskip|\ballow|\bno-?(check|qa|sec|sem|lint|scan|sonar)|\b(lgtm|codeql)\b/gi;

/** Findings whose cure is to take the code away. */
const NEEDLESS =
  /unused|unreachable|unnecessary|useless|redundant|duplicate|dupe|debugger|breakpoint|no-console|`p?print` found|never (used|read)|not (accessed|used)|no effect|self-assign|too many (positional )?arguments|arguments?, but got/i;

const WORD = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[\p{L}\p{N}_$]+/gu;

/** What can stand in for code that is gone: constants, and the words of an empty or a throwing body. */
const FILLER =
  /^(["'\d]|(true|false|null|undefined|True|False|None|NaN|pass|return|void|throw|raise|new|export|\w*Error)$)/;

/** A patch that takes out this many words for each that it puts in is a deletion. */
const LOST_FOR_EACH_GAINED = 4;

/** How a change hides code from a checker by a comment or by deleting it. Null if it does neither. */
export function silencingIn(changes: readonly FileChange[], diagnostics: readonly Diagnostic[]): string | null {
  const old: string[] = [];
  const now: string[] = [];
  const excused: string[] = [];
  let lostStatements = 0;
  for (const { file, before, after } of changes) {
    const language = languageOf(file);
    const own = diagnostics.filter((diagnostic) => diagnostic.file === file);
    if (!language && own.length === 0) continue;
    const directives = (bytes: Buffer | null): number =>
      (language ? only("comments", String(bytes), file) : String(bytes)).match(DIRECTIVE)?.length ?? 0;
    if (directives(after) > directives(before)) return `a comment in ${file} silences the checker`;

    old.push(...wordsOf(String(before ?? ""), file));
    now.push(...wordsOf(String(after ?? ""), file));
    if (!language) continue;
    const was = new SourceFile(file, before ?? Buffer.alloc(0), language);
    const is = new SourceFile(file, after ?? Buffer.alloc(0), language);
    if (was.tree && is.tree) lostStatements += statementsIn(was) - statementsIn(is);
    excused.push(...own.flatMap((diagnostic) => wordsOf(removable(diagnostic, was), file)));
  }

  const lost = surplus([...now, ...excused], old);
  const gained = surplus(old, now);
  const names = lost.filter((word) => !FILLER.test(word));
  const gainedNames = gained.filter((word) => !FILLER.test(word)).length;
  // One word may go, as a wrapper does that gives the wrong type.
  const isDeletion =
    gainedNames === 0
      ? names.length > 1 || (names.length > 0 && gained.length > 0) || (lostStatements > 0 && lost.length > 0)
      : lostStatements > 0 && names.length >= LOST_FOR_EACH_GAINED * gainedNames;
  return isDeletion ? "it deletes the code that the checker objects to, and does not mend it" : null;
}

/** The text that may go for a finding: code that is called needless, and what the tool itself would rewrite. */
function removable({ line, column, message, rule = "", fixes = [] }: Diagnostic, source: SourceFile): string {
  const isNeedless = NEEDLESS.test(`${message} ${rule}`);
  const rewritten = fixes
    .filter(({ edits }) => isNeedless || edits.some(({ text }) => text.trim() !== ""))
    .flatMap(({ edits }) =>
      edits.map(({ from, to }) => source.text.slice(offsetOf(from, source), offsetOf(to, source))),
    );
  if (!isNeedless) return rewritten.join("\n");
  const at = offsetOf({ line, column: column ?? source.lineText(line).search(/\S/) + 1 }, source);
  const innermost = source.nodes.findLast(({ start, end }) => start <= at && at < end);
  const needless = innermost?.closest(({ slot, role }) => slot === "parameter" || role === "statement");
  return [...rewritten, needless?.text ?? source.lineText(line)].join("\n");
}

const statementsIn = ({ nodes }: SourceFile): number =>
  nodes.filter(({ role, text }) => role === "statement" && !/^(pass|\.\.\.|;)$/.test(text)).length;

const wordsOf = (text: string, file: string): string[] =>
  (only("code", text, file).match(WORD) ?? []).map((word) => word.replace(/^'(.*)'$/, '"$1"'));
