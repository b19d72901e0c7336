import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { post } from "../api/client.js";
import type { ProjectView, RunView } from "../../src/api/shapes.js";
import { useWorkspace } from "../shell/context.js";
import { to } from "../shell/routes.js";
import { Code, commandLine, Prose, Text, visible } from "../text/text.js";
import { Dialog } from "../ui/dialog.js";
import { Icon } from "../ui/marks.js";

/** Those in which a fix can run: of the named project, or else of all that the lists show. */
function useFixable(only: string | undefined): ProjectView[] {
  const { projects, shown } = useWorkspace();
  const among = only === undefined ? shown : projects.filter(({ name }) => name === only);
  return among.filter(({ command }) => command !== null);
}

/** Shows nothing unless the reader may start a fix. */
export function StartFix({ only, pattern }: { only?: string; pattern?: string }): JSX.Element | null {
  const { mayApprove } = useWorkspace();
  const [isOpen, setOpen] = useState(false);
  const [name, setName] = useState("");
  const able = useFixable(only);
  const project = able.find((one) => one.name === name) ?? able[0];
  if (!mayApprove || !project) return null;

  const start = async (): Promise<void> => {
    const { id } = await post<RunView>("v1/runs", { project: project.name, pattern });
    location.hash = to.run(id);
  };

  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        <Icon name="runs" />
        Start a fix
      </button>
      {isOpen && (
        <Dialog
          title="Start a fix"
          confirm="Start"
          task={`Start a fix in ${project.name}`}
          onConfirm={start}
          onClose={() => setOpen(false)}
        >
          {able.length > 1 && (
            <label class="field">
              Project
              <select value={project.name} onChange={(event) => setName(event.currentTarget.value)}>
                {able.map((one) => (
                  <option value={one.name}>{visible(one.name)}</option>
                ))}
              </select>
            </label>
          )}
          <p>
            dbg runs <Code>{commandLine(project.command ?? [])}</Code> on a copy of <Text>{project.name}</Text>, and
            searches for a patch {pattern ? "for this error" : "that makes it pass"}. Nothing is applied until you
            accept it.
          </p>
        </Dialog>
      )}
    </>
  );
}

/** Why `StartFix` shows nothing, if it does. */
export function WhyNoFix({ only }: { only?: string }): JSX.Element | null {
  const { mayApprove } = useWorkspace();
  const why =
    useFixable(only).length === 0
      ? "A fix needs a command to run. Give the project one, as in `dbg serve -- npm test`"
      : !mayApprove && "Starting a fix takes a token with the `approve` right.";
  return why ? (
    <Prose as="p" class="muted">
      {why}
    </Prose>
  ) : null;
}
