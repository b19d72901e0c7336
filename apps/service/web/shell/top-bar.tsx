import type { JSX } from "preact";
import { setToken } from "../api/client.js";
import type { Session } from "../api/types.js";
import { Text, visible } from "../text/text.js";
import { Badge } from "../ui/badges.js";
import { Icon } from "../ui/icon.js";
import { useWorkspace } from "./context.js";
import { LOGO } from "./logo.js";
import { to } from "./routes.js";

const TABS = [
  { name: "Inbox", key: "inbox", sections: ["", "proposals"] },
  { name: "Patterns", key: "patterns", sections: ["patterns", "projects"] },
  { name: "Runs", key: "runs", sections: ["runs"] },
  { name: "Audit", key: "audit", sections: ["audit"] },
] as const;

interface Props {
  session: Session;
  /** The first part of the route. */
  section: string;
  onProject: (name: string) => void;
}

export function TopBar({ session, section, onProject }: Props): JSX.Element {
  const { projects, project, mayApprove } = useWorkspace();
  return (
    <header class="top-bar">
      <div>
        <span class="brand">
          <img src={LOGO} alt="" width="22" height="22" />
          dbg
        </span>
        <nav aria-label="Sections">
          {TABS.map(({ name, key, sections }) => (
            <a href={to[key]} aria-current={sections.some((one) => one === section) ? "page" : undefined}>
              <Icon name={key} />
              {name}
            </a>
          ))}
        </nav>
        <div class="who">
          {projects.length > 1 ? (
            <select aria-label="Project" value={project} onChange={(event) => onProject(event.currentTarget.value)}>
              <option value="">All projects</option>
              {projects.map(({ name }) => (
                <option value={name}>{visible(name)}</option>
              ))}
            </select>
          ) : (
            <span class="name">
              <Text>{projects[0]?.name ?? ""}</Text>
            </span>
          )}
          {!mayApprove && <Badge tone="plain">Read only</Badge>}
          {session.hasToken && (
            <>
              <span class="name actor muted">
                <Text>{session.actor}</Text>
              </span>
              <button type="button" onClick={signOut}>
                Sign out
              </button>
            </>
          )}
        </div>
      </div>
    </header>
  );
}

function signOut(): void {
  setToken(null);
  location.reload();
}
