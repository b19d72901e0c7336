import path from "node:path";
import type { Location, Suspect } from "@dbg/proposal";
import type { Fixed, Located } from "./cli/json.js";
import { asOpened, projectRoot } from "./project.js";
import { caveats, stepLine } from "./words.js";

/** A stretch of one line to underline. Positions count from 0, as the editor's do. */
export interface Mark {
  file: string;
  line: number;
  start: number;
  end: number;
  message: string;
  /** `patch`: the text that the patch blames. `first`: the best suspect. */
  kind: "patch" | "first" | "other";
  /** The chain of causes, which the best suspect carries. */
  steps?: Pick<Mark, "file" | "line" | "message">[];
}

/** Further down, the ranking is mostly lines that merely ran. The report lists them all. */
const MARKED = 5;

export function marksOf(folder: string, answer: Located | Fixed): Mark[] {
  const { suspects, chain = [] } = answer;
  const cause = "cause" in answer ? answer.cause : null;
  const root = projectRoot(folder, answer);
  const place = ({ file, line }: Location): Location => ({
    file: asOpened(folder, path.join(root, file)),
    line: line - 1,
  });

  const steps = chain.map((step, index) => ({ ...place(step), message: `Step ${index + 1}: ${stepLine(step)}` }));
  const marks = suspects.slice(0, MARKED).map((suspect, index): Mark => ({
    ...place(suspect),
    ...wholeLine(suspect),
    message: `Suspect ${index + 1}: ${suspect.reasons.join("; ")}${valuesOf(suspect)}`,
    kind: index === 0 ? "first" : "other",
    ...(index === 0 && { steps }),
  }));
  if (!cause || !("title" in answer)) return marks;
  const warnings = caveats({ ...answer, outcome: answer.status }).map(({ label }) => label);
  const message = `Proposed${warnings.length > 0 ? ` (${warnings.join(", ")})` : ""}: ${answer.title}`;
  const start = cause.column - 1;
  return [{ ...place(cause), start, end: start + cause.length, message, kind: "patch" }, ...marks];
}

function wholeLine({ line, code }: Suspect): Pick<Mark, "start" | "end"> {
  const text = (code.find((quoted) => quoted.line === line)?.text ?? "").replace(/^\uFEFF/, "").trimEnd();
  return { start: text.length - text.trimStart().length, end: text.length };
}

function valuesOf({ observed }: Suspect): string {
  const values = (observed?.values ?? []).flatMap(({ expression, failing }) =>
    failing === null ? [] : [`${expression} is ${failing}`],
  );
  return values.length > 0 ? `\nLast seen in the failing run: ${values.join("; ")}` : "";
}
