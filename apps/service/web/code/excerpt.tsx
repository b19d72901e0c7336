import type { CodeLine, Location } from "@dbg/proposal";
import type { JSX } from "preact";
import { place } from "../text/format.js";
import { Text } from "../text/text.js";
import { Source } from "./source.js";

/** A line among its neighbours. */
export function Excerpt({ at }: { at: Location & { code: CodeLine[] } }): JSX.Element {
  return (
    <figure class="code">
      <figcaption>
        <span class="file">
          <Text>{place(at)}</Text>
        </span>
      </figcaption>
      <table>
        <tbody>
          {at.code.map(({ line, text }) => (
            <tr class={line === at.line ? "blamed" : undefined}>
              <td class="line">{line}</td>
              <td class="sign">{line === at.line && "›"}</td>
              <td class="source">
                <Source text={text} file={at.file} marks={[]} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </figure>
  );
}
