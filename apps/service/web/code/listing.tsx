import type { CodeLine, FilePatch, Location, Patch } from "@dbg/proposal";
import type { ComponentChildren, JSX } from "preact";
import { place, Text } from "../text/text.js";
import { rowsOf, type Row } from "./rows.js";
import { Source } from "./source.js";

const SIGNS = { kept: "", removed: "−", added: "+", blamed: "›" };
const CHANGES = { modify: "", create: "new file", delete: "deleted" };

/** From the hunks, because `patch.diff` is unreadable for a file that is not UTF-8. */
export const Diff = ({ patch }: { patch: Patch }): JSX.Element => <>{patch.files.map(fileDiff)}</>;

function fileDiff({ file, change, hunks }: FilePatch): JSX.Element {
  const groups = hunks.map(rowsOf);
  const total = (kind: Row["kind"]): number => groups.flat().filter((row) => row.kind === kind).length;
  return (
    <Listing key={file} title={file} file={file} groups={groups}>
      <span class="muted">{CHANGES[change]}</span>
      <span class="good">+{total("added")}</span>
      <span class="bad">−{total("removed")}</span>
    </Listing>
  );
}

/** A line among its neighbours. */
export function Excerpt({ at }: { at: Location & { code: CodeLine[] } }): JSX.Element {
  const rows = at.code.map(({ line, text }): Row => ({
    kind: line === at.line ? "blamed" : "kept",
    numbers: [line],
    text,
  }));
  return <Listing title={place(at)} file={at.file} groups={[rows]} />;
}

interface Props {
  title: string;
  file: string;
  groups: Row[][];
  /** Follows the title. */
  children?: ComponentChildren;
}

const Listing = ({ title, file, groups, children }: Props): JSX.Element => (
  <figure class="code">
    <figcaption>
      <Text class="file">{title}</Text>
      {children}
    </figcaption>
    <table>
      {groups.map((rows) => (
        <tbody>
          {rows.map(({ kind, numbers, text, marks }) => (
            <tr class={kind}>
              {numbers.map((number) => (
                <td class="line">{number}</td>
              ))}
              <td class="sign">{SIGNS[kind]}</td>
              <td class="source">
                <Source text={text} file={file} marks={marks} />
              </td>
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  </figure>
);
