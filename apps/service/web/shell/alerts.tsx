import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ApiError } from "../api/client.js";
import { useReach } from "../api/queries.js";
import { Prose } from "../text/text.js";
import { ErrorNotice, Notice, Reason } from "../ui/notice.js";
import type { Task } from "./context.js";

/** What the reader must know on whichever screen they are. */
export function Alerts({ tasks, onOver }: { tasks: Task[]; onOver: (task: Task) => void }): JSX.Element {
  return (
    <div class="alerts stack">
      <ErrorNotice error={useReach().outage} />
      {tasks.map((task) => (
        <TaskNotice key={task} task={task} onOver={() => onOver(task)} />
      ))}
    </div>
  );
}

/** A failure stays until it is dismissed. */
function TaskNotice({ task, onOver }: { task: Task; onOver: () => void }): JSX.Element {
  const { name, href, attempt } = task;
  const [error, setError] = useState<ApiError>();
  useEffect(() => void attempt.then((failure) => (failure ? setError(failure) : onOver())), []);
  const link = (
    <a href={href}>
      <Prose>{name}</Prose>
    </a>
  );
  if (!error) return <Notice tone="info">Still under way: {link}</Notice>;
  return (
    <Notice key="failed" tone="bad">
      <p>
        {error.isOutage ? "Not confirmed" : "Failed"}: {link}
      </p>
      <Reason error={error} />
      <p>
        <button type="button" onClick={onOver}>
          Dismiss
        </button>
      </p>
    </Notice>
  );
}
