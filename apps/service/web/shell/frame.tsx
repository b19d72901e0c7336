import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Route, Switch } from "wouter-preact";
import type { ProjectView, Session } from "../../src/api/shapes.js";
import type { ApiError } from "../api/client.js";
import { useReach } from "../api/queries.js";
import { Prose } from "../text/text.js";
import { Empty, ErrorNotice, Notice, Page, Reason } from "../ui/page.js";
import { Audit } from "../views/audit.js";
import { Inbox } from "../views/inbox.js";
import { Pattern, Patterns } from "../views/patterns.js";
import { ProposalPage } from "../views/proposal/proposal.js";
import { Run } from "../views/run.js";
import { Runs } from "../views/runs.js";
import { WorkspaceContext, type Task } from "./context.js";
import { LISTS, to, useAddress, usePlace } from "./routes.js";
import { TopBar } from "./top-bar.js";

export function Frame({ session, projects }: { session: Session; projects: ProjectView[] }): JSX.Element {
  const address = useAddress();
  const main = useRef<HTMLElement>(null);
  usePlace(address, main);
  const [tasks, setTasks] = useState<Task[]>([]);

  // A single item's address has no filter, and the last list's holds meanwhile.
  const filter = useRef("");
  if (LISTS.includes(address.screen)) filter.current = address.filters.project ?? "";
  const project = filter.current;
  const workspace = {
    mayApprove: session.rights.includes("approve"),
    hasToken: session.hasToken,
    projects,
    project,
    shown: projects.filter(({ name }) => project === "" || name === project),
    watch: (task: Task) => setTasks((all) => [...all, task]),
  };

  return (
    <WorkspaceContext.Provider value={workspace}>
      <button type="button" class="skip" onClick={() => main.current?.focus()}>
        Skip to the content
      </button>
      <TopBar session={session}>
        <Alerts tasks={tasks} onOver={(over) => setTasks((all) => all.filter((one) => one !== over))} />
      </TopBar>
      <main ref={main} tabIndex={-1}>
        <View key={address.screen} screen={address.screen} />
      </main>
    </WorkspaceContext.Provider>
  );
}

const View = ({ screen }: { screen: string }): JSX.Element => (
  <Switch location={screen.slice(1)}>
    <Route path="/" component={Inbox} />
    <Route path="/proposals" component={Inbox} />
    <Route path="/proposals/:id">{({ id }) => <ProposalPage id={decode(id)} />}</Route>
    <Route path="/patterns" component={Patterns} />
    <Route path="/projects/:project/patterns/:id">
      {({ project, id }) => <Pattern project={decode(project)} id={decode(id)} />}
    </Route>
    <Route path="/runs" component={Runs} />
    <Route path="/runs/:id">{({ id }) => <Run id={decode(id)} />}</Route>
    <Route path="/audit" component={Audit} />
    <Route>
      <Page title="Not found">
        <Empty icon="warning" title="There is no page at this address">
          <a href={to.inbox}>Go to the inbox</a>
        </Empty>
      </Page>
    </Route>
  </Switch>
);

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/** What the reader must know on whichever screen they are. */
function Alerts({ tasks, onOver }: { tasks: Task[]; onOver: (task: Task) => void }): JSX.Element {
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
