import fs from "node:fs";
import path from "node:path";
import { DbgError } from "@dbg/core";
import { canAccess, isWithin, orElse, parseJson, plainText, Records, relativeName, type Project } from "@dbg/runner";
import { toCpuProfile } from "../output/cpuprofile.js";
import { profileInFlameGraph, toFlameGraph } from "../output/flame-graph.js";
import type { CallTree } from "../samples/call-tree.js";
import type { Profile } from "./types.js";

const KEPT = 20;
const LARGEST_BYTES = 64 * 2 ** 20;

/** The files of a profile, relative to the project where they lie in it. Null for one that was not written. */
export interface Saved {
  files: { run: string | null; flameGraph: string | null; cpuProfile: string | null };
  notes: string[];
}

const FORMATS = {
  run: { extension: "json", render: (profile: Profile) => `${JSON.stringify(profile, null, 2)}\n` },
  flameGraph: { extension: "html", render: toFlameGraph },
  cpuProfile: { extension: "cpuprofile", render: toCpuProfile },
} as const;

/** The command has run by now, so a file that cannot be written is a note and no error. */
export function saveProfile(
  profile: Profile,
  tree: CallTree,
  { project, saveAs, keep }: { project: Project; saveAs: string | undefined; keep: boolean },
): Saved {
  const saved: Saved = { files: { run: null, flameGraph: null, cpuProfile: null }, notes: [] };
  const save = (format: keyof typeof FORMATS, write: (text: string) => string): void => {
    try {
      const file = write(FORMATS[format].render(profile, tree));
      saved.files[format] = isWithin(project.root, file) ? relativeName(project.root, file) : file;
    } catch (error) {
      saved.notes.push(`The .${FORMATS[format].extension} file could not be written: ${(error as Error).message}`);
    }
  };
  if (keep) {
    const records = new Records(project, "profiles", "commands");
    for (const format of tree.totalMs > 0 ? (["run", "flameGraph", "cpuProfile"] as const) : (["run"] as const)) {
      save(format, (text) => records.write(profile.id, FORMATS[format].extension, text));
    }
    records.keepNewest(KEPT);
  }
  if (saveAs !== undefined) {
    const format = /\.html?$/i.test(saveAs) ? "flameGraph" : /\.cpuprofile$/i.test(saveAs) ? "cpuProfile" : "run";
    save(format, (text) => (fs.writeFileSync(saveAs, text), saveAs));
  }
  return saved;
}

/** Before the run, which may be long. It takes the place only of an earlier profile. */
export function checkOutput(typed: string, cwd: string): string {
  const file = path.resolve(cwd, typed);
  const refusal = (why: string): DbgError =>
    new DbgError("bad_output", `Cannot save the profile as ${typed}: ${why}.`, {
      hint: "Name a new file, in a folder that exists.",
    });
  const stats = fs.existsSync(file) ? fs.statSync(file) : undefined;
  if (stats?.isDirectory()) throw refusal("it is a folder");
  if (!canAccess(stats ? file : path.join(path.dirname(file), "/"), fs.constants.W_OK))
    throw refusal(fs.existsSync(path.dirname(file)) ? "it cannot be written there" : "its folder does not exist");
  if (stats?.isFile() && stats.size > 0 && !isProfile(parse(file))) throw refusal("it holds something else");
  return file;
}

/** Reads a profile back from any of its three files, or from what `dbg profile --json` printed. */
export function readProfile(file: string): Profile {
  const hint = "Save one with `dbg profile --output FILE -- COMMAND`.";
  if (!fs.existsSync(file)) throw new DbgError("no_such_profile", `There is no file ${file}.`, { hint });
  const found = parse(file);
  if (isProfile(found)) return found;
  if (Number(found?.schemaVersion) > 1) {
    throw new DbgError("newer_format", `${file} was saved by a newer dbg.`, { hint: "Upgrade dbg to read it." });
  }
  throw new DbgError("not_a_profile", `${file} is not a profile that dbg saved.`, { hint });
}

function parse(file: string): Partial<Profile> | undefined {
  const text = plainText(orElse(() => (fs.statSync(file).size > LARGEST_BYTES ? null : fs.readFileSync(file)), null));
  const found = parseJson<Partial<Profile> & { dbgProfile?: Profile }>(profileInFlameGraph(text) ?? text);
  return found?.dbgProfile ?? found;
}

export const isProfile = (found: Partial<Profile> | undefined): found is Profile =>
  found?.schemaVersion === 1 &&
  Array.isArray(found.command) &&
  Array.isArray(found.hotspots) &&
  found.hotspots.every((spot) => typeof spot?.function === "string" && Number.isFinite(spot.selfMs)) &&
  Array.isArray(found.runs) &&
  found.runs.length > 0 &&
  [found, ...found.runs].every((run) => [run?.wallMs, run?.cpuMs, run?.peakRssBytes].every(Number.isFinite));
