import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { ProjectView } from "../api/types.js";

export interface Workspace {
  mayApprove: boolean;
  hasToken: boolean;
  projects: ProjectView[];
  /** The name that lists are filtered by; empty for all. */
  project: string;
  /** The projects that pass that filter. */
  shown: ProjectView[];
}

export const WorkspaceContext = createContext<Workspace>({
  mayApprove: false,
  hasToken: false,
  projects: [],
  project: "",
  shown: [],
});

export const useWorkspace = (): Workspace => useContext(WorkspaceContext);
