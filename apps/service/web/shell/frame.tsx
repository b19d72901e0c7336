import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ProjectView, Session } from "../api/types.js";
import { Empty } from "../ui/notice.js";
import { Page } from "../ui/page.js";
import { Audit } from "../views/audit.js";
import { Inbox } from "../views/inbox.js";
import { Pattern } from "../views/pattern.js";
import { Patterns } from "../views/patterns.js";
import { ProposalPage } from "../views/proposal/proposal.js";
import { Run } from "../views/run.js";
import { Runs } from "../views/runs.js";
import { WorkspaceContext } from "./context.js";
import { to, useRoute } from "./routes.js";
import { TopBar } from "./top-bar.js";

const PROJECT = "dbg.project";

export function Frame({ session, projects }: { session: Session; projects: ProjectView[] }): JSX.Element {
  const route = useRoute();
  const address = route.join("/");
  const [filter, setFilter] = useState(() => sessionStorage.getItem(PROJECT));
  const chosen = projects.find(({ name }) => name === filter);
  const workspace = {
    mayApprove: session.rights.includes("approve"),
    hasToken: session.hasToken,
    projects,
    project: chosen?.name ?? "",
    shown: chosen ? [chosen] : projects,
  };

  // After a link, the keyboard and a screen reader go on from the new content.
  const main = useRef<HTMLElement>(null);
  const hasShownOne = useRef(false);
  useLayoutEffect(() => {
    if (hasShownOne.current) main.current?.focus({ preventScroll: true });
    hasShownOne.current = true;
    scrollTo(0, 0);
  }, [address]);

  function onProject(name: string): void {
    sessionStorage.setItem(PROJECT, name);
    setFilter(name);
  }

  return (
    <WorkspaceContext.Provider value={workspace}>
      <button type="button" class="skip" onClick={() => main.current?.focus()}>
        Skip to the content
      </button>
      <TopBar session={session} section={route[0] ?? ""} onProject={onProject} />
      <main ref={main} tabIndex={-1}>
        <View key={address} route={route} />
      </main>
    </WorkspaceContext.Provider>
  );
}

function View({ route: [section, id, kind, pattern] }: { route: string[] }): JSX.Element {
  if (section === undefined) return <Inbox />;
  if (section === "proposals") return id ? <ProposalPage id={id} /> : <Inbox />;
  if (section === "patterns") return <Patterns />;
  if (section === "projects" && id && kind === "patterns" && pattern) return <Pattern project={id} id={pattern} />;
  if (section === "runs") return id ? <Run id={id} /> : <Runs />;
  if (section === "audit") return <Audit />;
  return (
    <Page title="Not found">
      <Empty icon="warning" title="There is no page at this address">
        <a href={to.inbox}>Go to the inbox</a>
      </Empty>
    </Page>
  );
}
