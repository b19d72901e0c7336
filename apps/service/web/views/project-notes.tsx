import type { JSX } from "preact";
import { useWorkspace } from "../shell/context.js";
import { Prose, Text } from "../text/text.js";
import { Notice } from "../ui/notice.js";

/** What the analyses had to add. It may be why a list is empty, so it stands above the list. */
export function ProjectNotes(): JSX.Element {
  const notes = useWorkspace().shown.flatMap(({ name, notes }) => notes.map((note) => ({ name, note })));
  return (
    <>
      {notes.map(({ name, note }) => (
        <Notice tone="warn">
          <Text>{name}</Text>: <Prose>{note}</Prose>
        </Notice>
      ))}
    </>
  );
}
