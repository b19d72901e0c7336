import { orElse } from "@dbg/runner";
import type { ArtifactLocation, Region, Run } from "sarif";
import type { Diagnostic, OfferedFix } from "../proposers/checker/diagnostic.js";

interface EslintFix {
  range: [number, number];
  text: string;
}

interface EslintFile {
  filePath: string;
  messages: {
    ruleId: string | null;
    severity: number;
    message: string;
    line?: number;
    column?: number;
    fix?: EslintFix;
    suggestions?: { desc: string; fix: EslintFix }[];
  }[];
}

interface RuffFinding {
  filename: string;
  code: string | null;
  message: string;
  location: { row: number; column: number };
  fix?: {
    message: string | null;
    edits: { content: string; location: RuffFinding["location"]; end_location: RuffFinding["location"] }[];
  } | null;
}

type Findings = { runs?: Run[] } | (EslintFile | RuffFinding)[];

/** So many lines that open a document are tried, and so many that close one for each. */
const MOST_TRIED = 8;

/** The findings in SARIF, or in the JSON of eslint or ruff. Other text may stand before and after the document. */
export function readJson(text: string): Diagnostic[] {
  if (!/"(runs|filePath|filename)"/.test(text)) return [];
  for (const { index: start } of [...text.matchAll(/(?<=^\uFEFF?)[[{]\s*["{]/gm)].slice(0, MOST_TRIED)) {
    const rest = text.slice(start);
    const ends = [/[\]}](?=[^\]}\n]*$)/m, /(?<=^)[\]}]/m].flatMap((end) => end.exec(rest)?.index ?? []);
    const last = Array.from(rest.matchAll(/[\]}]\s*$/gm), ({ index }) => index).slice(-MOST_TRIED);
    for (const end of [...ends, ...last.reverse()]) {
      // It may end elsewhere, or have another shape.
      const found = orElse(() => fromDocument(JSON.parse(rest.slice(0, end + 1)) as Findings), []);
      if (found.length > 0) return orElse(() => found.filter(isWellFormed), []);
    }
  }
  return [];
}

const isWellFormed = ({ file, line, message, fixes = [] }: Diagnostic): boolean =>
  Number.isInteger(line) &&
  line > 0 &&
  [file, message, ...fixes.flatMap(({ edits }) => edits.map(({ text }) => text))].every(
    (one) => typeof one === "string",
  );

function fromDocument(document: Findings): Diagnostic[] {
  if (!Array.isArray(document)) return (document.runs ?? []).flatMap(fromSarif);
  return document.flatMap((item) => ("filePath" in item ? fromEslint(item) : fromRuff(item)));
}

function fromSarif({ tool, artifacts = [], results }: Partial<Run>): Diagnostic[] {
  const uriOf = (artifact?: ArtifactLocation): string | undefined =>
    artifact?.uri ?? artifacts[artifact?.index ?? -1]?.location?.uri;
  return (results ?? []).flatMap(({ ruleId, level, kind = "fail", message, suppressions, locations, fixes }) => {
    const { artifactLocation, region } = locations?.[0]?.physicalLocation ?? {};
    const uri = uriOf(artifactLocation);
    if (uri === undefined || kind !== "fail" || suppressions?.length) return [];
    const usual = tool?.driver?.rules?.find(({ id }) => id === ruleId)?.defaultConfiguration?.level;
    const offered = (fixes ?? []).flatMap(({ description, artifactChanges = [] }): OfferedFix[] => {
      if (artifactChanges.some((change) => (uriOf(change.artifactLocation) ?? uri) !== uri)) return [];
      const edits = artifactChanges
        .flatMap(({ replacements }) => replacements)
        .map(({ deletedRegion, insertedContent }) => ({ ...spanOf(deletedRegion), text: insertedContent?.text ?? "" }));
      return [{ description: description?.text, edits }];
    });
    return {
      file: uri.startsWith("file:") ? uri : uri.replace(/(%[\da-f]{2})+/gi, (bytes) => decodeURIComponent(bytes)),
      line: region?.startLine ?? 1,
      column: region?.startColumn,
      message: message?.text ?? ruleId ?? "",
      rule: ruleId,
      isWarning: (level ?? usual) !== "error",
      isTypeError: /^(tsc|typescript|mypy|pyright)$/i.test(tool?.driver?.name ?? ""),
      fixes: offered,
    };
  });
}

function spanOf(region: Region): Omit<OfferedFix["edits"][number], "text"> {
  const { startLine, startColumn = 1, endLine, endColumn, charOffset = -1, charLength = 0 } = region;
  if (startLine === undefined) return { from: charOffset, to: charOffset + charLength };
  return { from: { line: startLine, column: startColumn }, to: { line: endLine ?? startLine, column: endColumn } };
}

function fromEslint({ filePath, messages }: EslintFile): Diagnostic[] {
  const offered = ({ range: [from, to], text }: EslintFix, description?: string): OfferedFix => ({
    description,
    edits: [{ from, to, text }],
  });
  return messages.map(({ ruleId, severity, message, line = 1, column, fix, suggestions = [] }) => ({
    ...{ file: filePath, line, column, message, rule: ruleId ?? undefined, isWarning: severity < 2 },
    fixes: [...(fix ? [offered(fix)] : []), ...suggestions.map((one) => offered(one.fix, one.desc))],
  }));
}

function fromRuff({ filename, code, message, location, fix }: RuffFinding): Diagnostic {
  const at = ({ row, column }: RuffFinding["location"]): { line: number; column: number } => ({ line: row, column });
  const edits = fix?.edits.map((edit) => ({ from: at(edit.location), to: at(edit.end_location), text: edit.content }));
  const fixes = edits ? [{ description: fix?.message ?? undefined, edits }] : [];
  return { file: filename, ...at(location), message, rule: code ?? undefined, fixes };
}
