import type { FilePatch, Patch } from "@dbg/proposal";
import type { JSX } from "preact";
import { Text } from "../text/text.js";
import { rowsOf, type Row } from "./rows.js";
import { Source } from "./source.js";

const SIGNS = { kept: "", removed: "−", added: "+" };
const CHANGES = { modify: "", create: "new file", delete: "deleted" };

/** From the hunks, because `patch.diff` is unreadable for a file that is not UTF-8. */
export const Diff = ({ patch }: { patch: Patch }): JSX.Element => (
  <>
    {patch.files.map((file) => (
      <FileDiff key={file.file} {...file} />
    ))}
  </>
);

function FileDiff({ file, change, hunks }: FilePatch): JSX.Element {
  const groups = hunks.map(rowsOf);
  const total = (kind: Row["kind"]): number => groups.flat().filter((row) => row.kind === kind).length;
  return (
    <figure class="code diff">
      <figcaption>
        <span class="file">
          <Text>{file}</Text>
        </span>
        <span class="muted">{CHANGES[change]}</span>
        <span class="good">+{total("added")}</span>
        <span class="bad">−{total("removed")}</span>
      </figcaption>
      <table>
        {groups.map((rows) => (
          <tbody>
            {rows.map(({ kind, oldLine, newLine, text, marks }) => (
              <tr class={kind}>
                <td class="line old">{oldLine}</td>
                <td class="line new">{newLine}</td>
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
}
