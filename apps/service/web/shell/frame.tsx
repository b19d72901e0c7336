import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Route, Switch } from "wouter-preact";
import type { ProjectView, Session } from "../../src/api/shapes.js";
import { Empty } from "../ui/notice.js";
import { Page } from "../ui/page.js";
import { Audit } from "../views/audit.js";
import { Inbox } from "../views/inbox.js";
import { Pattern } from "../views/pattern.js";
import { Patterns } from "../views/patterns.js";
import { ProposalPage } from "../views/proposal/proposal.js";
import { Run } from "../views/run.js";
import { Runs } from "../views/runs.js";
import { Alerts } from "./alerts.js";
import { WorkspaceContext, type Task } from "./context.js";
import { usePlace } from "./place.js";
import { LISTS, to, useAddress } from "./routes.js";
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
