import type { ComponentChildren, JSX } from "preact";
import { searchOf, setToken } from "../api/client.js";
import type { Session } from "../../src/api/shapes.js";
import { Text, visible } from "../text/text.js";
import { Badge, Icon } from "../ui/marks.js";
import { useWorkspace } from "./context.js";
import { LOGO } from "./logo.js";
import { LISTS, to, useAddress } from "./routes.js";

const TABS = [
  { name: "Inbox", key: "inbox", sections: ["", "proposals"] },
  { name: "Patterns", key: "patterns", sections: ["patterns", "projects"] },
  { name: "Runs", key: "runs", sections: ["runs"] },
  { name: "Audit", key: "audit", sections: ["audit"] },
] as const;

export function TopBar({ session, children }: { session: Session; children: ComponentChildren }): JSX.Element {
  const { projects, project, shown, mayApprove } = useWorkspace();
  const address = useAddress();
  const section = address.screen.split("/")[1];
  const tab = TABS.find(({ sections }) => sections.some((one) => one === section))?.key;

  function onProject(name: string): void {
    const isList = LISTS.includes(address.screen);
    location.hash = isList ? address.with({ project: name }) : to[tab ?? "inbox"] + searchOf({ project: name });
  }

  return (
    <header class="top-bar">
      <div>
        <span class="brand">
          <img src={LOGO} alt="" width="22" height="22" />
          dbg
        </span>
        <nav aria-label="Sections">
          {TABS.map(({ name, key }) => (
            <a href={to[key] + searchOf({ project })} aria-current={key === tab ? "page" : undefined}>
              <Icon name={key} />
              {name}
            </a>
          ))}
        </nav>
        <div class="who">
          {projects.length > 1 || (project && shown.length === 0) ? (
            <select aria-label="Project" value={project} onChange={(event) => onProject(event.currentTarget.value)}>
              <option value="">All projects</option>
              {shown.length === 0 && <option value={project}>{visible(project)}</option>}
              {projects.map(({ name }) => (
                <option value={name}>{visible(name)}</option>
              ))}
            </select>
          ) : (
            <Text class="name">{projects[0]?.name ?? ""}</Text>
          )}
          {!mayApprove && <Badge tone="plain">Read only</Badge>}
          {session.hasToken && (
            <>
              <Text class="name actor muted">{session.actor}</Text>
              <button type="button" onClick={signOut}>
                Sign out
              </button>
            </>
          )}
        </div>
      </div>
      {children}
    </header>
  );
}

function signOut(): void {
  setToken(null);
  location.reload();
}
