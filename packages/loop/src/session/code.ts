import type { CodeLine, Location } from "@dbg/proposal";
import type { SuspectLine } from "@dbg/repair";
import { decodeText, type Snapshot } from "@dbg/runner";

/** The source of a pattern for the folders into which builds usually write. */
export const BUILD_FOLDER = "(dist|build|out|lib|esm|cjs)/";

/** A line with its two neighbours. */
export function codeAround({ file, line }: Location, snapshot: Snapshot): CodeLine[] {
  const { text } = decodeText(snapshot.read(file) ?? Buffer.alloc(0));
  const lines = text.replace(/^\uFEFF|\r?\n$/g, "").split(/\r?\n/);
  return [line - 1, line, line + 1].flatMap((number) => {
    const found = lines[number - 1];
    return found === undefined ? [] : [{ line: number, text: found }];
  });
}

export const lineAt = (place: Location, snapshot: Snapshot): string =>
  codeAround(place, snapshot).find(({ line }) => line === place.line)?.text ?? "";

export const keyOf = ({ file, line }: Location): string => `${file}:${line}`;

/** Of a suspect or a candidate. */
export const locationOf = ({ source, line }: Pick<SuspectLine, "source" | "line">): Location => ({
  file: source.path,
  line,
});

export const suspectAt = (suspects: readonly SuspectLine[], { file, line }: Location): SuspectLine | undefined =>
  suspects.find((suspect) => suspect.source.path === file && suspect.line === line);

/** The runtime whose guard holds a file's code. */
export const runtimeOf = (file: string): "node" | "python" | null =>
  file.endsWith(".py") ? "python" : /\.([cm]?[jt]sx?|vue|svelte)$/.test(file) ? "node" : null;
