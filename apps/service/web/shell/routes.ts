import { useLayoutEffect, useState } from "preact/hooks";
import { path } from "../api/client.js";

export const to = {
  inbox: "#/",
  patterns: "#/patterns",
  runs: "#/runs",
  audit: "#/audit",
  proposal: (id: string): string => path`#/proposals/${id}`,
  pattern: (project: string, id: string): string => path`#/projects/${project}/patterns/${id}`,
  run: (id: string): string => path`#/runs/${id}`,
};

/** The parts of the address after `#/`. */
export function useRoute(): string[] {
  const [hash, setHash] = useState(location.hash);
  useLayoutEffect(() => {
    const onChange = (): void => setHash(location.hash);
    addEventListener("hashchange", onChange);
    return () => removeEventListener("hashchange", onChange);
  }, []);
  return hash.slice(1).split("/").filter(Boolean).map(decode);
}

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
