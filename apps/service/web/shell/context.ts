import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { ProjectView } from "../../src/api/shapes.js";
import type { Attempt } from "../api/queries.js";

/** Something that the reader asked for, and did not wait for. */
export interface Task {
  name: string;
  href: string;
  attempt: Attempt;
}

export interface Workspace {
  mayApprove: boolean;
  hasToken: boolean;
  projects: ProjectView[];
  /** The name that lists are filtered by; empty for all. */
  project: string;
  /** The projects that pass that filter. */
  shown: ProjectView[];
  /** Shows how it ends, on whichever screen. */
  watch: (task: Task) => void;
}

export const WorkspaceContext = createContext<Workspace | null>(null);

/** Only below the `Frame`, which provides it. */
export const useWorkspace = (): Workspace => useContext(WorkspaceContext) as Workspace;
