import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathInRepository } from "./patch/create.js";
import { lineEdits, type LineEdit } from "./patch/lines.js";
import type { FilePatch } from "./patch/types.js";
import type { Cause, FixStatus, Location, Proposal } from "./record.js";

export interface SarifOptions {
  /** The project's root. Paths are written from the top of its repository, where code scanning looks for them. */
  root: string;
}

const SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const RULE = "failure";
const RELATED = 10;
const ENCODINGS = { utf8: "utf-8", utf16le: "utf-16le", utf16be: "utf-16be", latin1: "iso-8859-1" };
const MANIFESTS = ["package.json", "pyproject.toml", "setup.py", "Makefile", "README.md"];

const LEADS: Record<Exclude<FixStatus, "not_failing">, string> = {
  fixed: "Has a verified patch",
  partial: "Has only a partial patch",
  unfixed: "Has no patch",
  not_reproduced: "Not reproduced",
};

/** A proposal as a SARIF 2.1.0 log: one result for the failure, or none if the command passes. */
export function toSarif(proposal: Proposal, { root }: SarifOptions): object {
  const prefix = pathInRepository(root);
  const rule = {
    id: RULE,
    shortDescription: { text: "A failure, at its likeliest cause" },
    fullDescription: { text: "dbg traced a failing command or a reported error to this place." },
    help: { text: "The message says whether dbg has a patch. `dbg proposals show ID` prints the whole report." },
  };
  const run = {
    tool: { driver: { name: "dbg", rules: [rule] } },
    columnKind: "utf16CodeUnits",
    artifacts: proposal.remedy?.patch.files.map(({ file, encoding }) => ({
      location: artifact(prefix + file),
      encoding: ENCODINGS[encoding],
    })),
    results: proposal.outcome === "not_failing" ? [] : [result(proposal, LEADS[proposal.outcome], root, prefix)],
  };
  return { $schema: SCHEMA, version: "2.1.0", runs: [run] };
}

function result(proposal: Proposal, lead: string, root: string, prefix: string): object {
  const { id, outcome, title, remedy, suspects, failure, confidence, analysis } = proposal;
  const place = remedy?.cause ?? suspects[0] ?? analysis?.location ?? failure?.symptom.frames[0];
  const testFile = failure?.failingTests.find(({ file }) => file !== null)?.file;
  // Some readers refuse a result that lies nowhere.
  const anyFile = testFile ?? MANIFESTS.find((file) => existsSync(join(root, file)));
  const primary = place ?? (anyFile ? { file: anyFile, line: 1 } : null);
  const symptom = failure ? `\n${failure.symptom.type}: ${failure.symptom.message}` : "";
  const others = suspects.filter(({ file, line }) => file !== primary?.file || line !== primary.line);
  const changes = remedy?.patch.files.map((file) => artifactChange(file, prefix));
  const description = remedy && message(`${outcome === "fixed" ? "" : "Partial: "}${remedy.claim}`);
  return {
    ruleId: RULE,
    ruleIndex: 0,
    level: outcome === "not_reproduced" ? "warning" : "error",
    message: message(`${lead}: ${title}${symptom}`),
    locations: primary ? [location(primary, prefix)] : [],
    relatedLocations: others.slice(0, RELATED).map((suspect, index) => ({
      id: index + 1,
      ...location(suspect, prefix),
      message: message(["Suspect", ...suspect.reasons].join("; ")),
    })),
    partialFingerprints: { "dbgFailure/v1": proposal.fingerprint },
    // A part of a patch was never verified, so a fix holds all of it or is left out.
    fixes: changes?.length && changes.every(Boolean) ? [{ description, artifactChanges: changes }] : undefined,
    properties: { id, status: outcome, confidence: confidence?.value ?? null, patch: remedy?.patch.diff ?? null },
  };
}

function location(place: Location | Cause, prefix: string): object {
  const columns = "column" in place ? { startColumn: place.column, endColumn: place.column + place.length } : {};
  const region = { startLine: place.line, ...columns };
  return { physicalLocation: { artifactLocation: artifact(prefix + place.file), region } };
}

function artifact(file: string): object {
  return { uri: file.split("/").map(encodeURIComponent).join("/"), uriBaseId: "%SRCROOT%" };
}

/** Null for what SARIF cannot say: that a file is made or deleted, or gains or loses its byte-order mark. */
function artifactChange(patch: FilePatch, prefix: string): object | null {
  const edits = lineEdits(patch).map(withoutMark);
  if (patch.change !== "modify" || !edits.every((edit) => edit !== null)) return null;
  return { artifactLocation: artifact(prefix + patch.file), replacements: edits.map(replacement) };
}

/** In SARIF, the first column comes after a byte-order mark. */
function withoutMark(edit: LineEdit): LineEdit | null {
  const { line, removed, added } = edit;
  const hasMark = (lines: string[]): boolean => line === 1 && lines[0]?.startsWith("\uFEFF") === true;
  if (hasMark(removed) !== hasMark(added)) return null;
  const strip = (lines: string[]): string[] => lines.map((text, index) => (index === 0 ? text.slice(1) : text));
  return hasMark(removed) ? { line, removed: strip(removed), added: strip(added) } : edit;
}

function replacement({ line, removed, added }: LineEdit): object {
  const last = removed.at(-1) ?? "\n";
  const end = last.endsWith("\n")
    ? { endLine: line + removed.length, endColumn: 1 }
    : { endLine: line + removed.length - 1, endColumn: last.length + 1 };
  return { deletedRegion: { startLine: line, startColumn: 1, ...end }, insertedContent: { text: added.join("") } };
}

/** A SARIF message reads `{0}` as a placeholder and `[text](target)` as a link. */
function message(text: string): object {
  return { text: text.replace(/[{}]/g, "$&$&").replace(/^[^]*\]\([^]*$/, (all) => all.replace(/[\\[\]]/g, "\\$&")) };
}
