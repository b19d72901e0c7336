import { DomUtils, parseDocument } from "htmlparser2";
import type { ProjectFiles } from "../project-files.js";
import type { Report } from "../toolchain.js";

type Ran = readonly [name: string, lines: readonly number[]];

const allIn = DomUtils.getElementsByTagName;

export const readLcov = (text: string, files: ProjectFiles): Report =>
  reportOf(
    text
      .split(/^SF:/m)
      .slice(1)
      .map((record) => [
        record.split("\n", 1).join().trim(),
        Array.from(record.matchAll(/^DA:(\d+),[1-9]/gm), ([, line]) => Number(line)),
      ]),
    files,
  );

export const readGoProfile = (text: string, files: ProjectFiles): Report =>
  reportOf(
    Array.from(text.matchAll(/^(.+):(\d+)\.\d+,(\d+)\.\d+ \d+ [1-9]/gm), ([, name = "", first, last]) => [
      name,
      Array.from({ length: Number(last) - Number(first) + 1 }, (_, index) => Number(first) + index),
    ]),
    files,
  );

export const readCobertura = (xml: string, files: ProjectFiles): Report =>
  reportOf(
    allIn("class", parseDocument(xml, { xmlMode: true })).map((one) => [
      one.attribs.filename ?? "",
      allIn("line", one).flatMap(({ attribs: { number, hits } }) => (Number(hits) > 0 ? Number(number) : [])),
    ]),
    files,
  );

export const readJacoco = (xml: string, files: ProjectFiles): Report =>
  reportOf(
    allIn("package", parseDocument(xml, { xmlMode: true })).flatMap((folder) =>
      allIn("sourcefile", folder).map((one): Ran => [
        `${folder.attribs.name}/${one.attribs.name}`,
        allIn("line", one).flatMap(({ attribs: { nr, ci } }) => (Number(ci) > 0 ? Number(nr) : [])),
      ]),
    ),
    files,
  );

function reportOf(ran: readonly Ran[], files: ProjectFiles): Report {
  const lines = new Map<string, Set<number>>();
  for (const [name, some] of ran) {
    const file = some.length > 0 ? files.find(name) : null;
    if (file === null) continue;
    const known = lines.get(file) ?? new Set<number>();
    for (const line of some) known.add(line);
    lines.set(file, known);
  }
  return { lines };
}
