import { isAbsolute, relative, sep } from "node:path";
import { ID_SEPARATOR } from "../protocol.js";
import { plan } from "./plan.js";

/** A file, a suite or a test. */
export interface TestName {
  id: string;
  position: string;
  name: string;
  file: string | null;
  /** How often each title has been used directly within it. */
  titles: Map<string, number>;
  children: number;
}

const root = plan?.root ?? "";
const known = plan?.known ?? {};
const knownByPosition = new Map(Object.entries(known).map(([id, position]) => [position, id]));

/** Names a test file. `qualifier` tells apart two runs of it with different settings. */
export function nameFile(path: string | undefined, qualifier = ""): TestName {
  const file = projectFile(path);
  const id = escape(file ?? path ?? "") + (qualifier && ` [${escape(qualifier)}]`);
  return { id, position: id, name: "", file, titles: new Map(), children: 0 };
}

/** Names the next suite or test within `parent`. Call it once for each, in the order of the source. */
export function nameChild(parent: TestName, rawTitle: string): TestName {
  // A title that is made from `__dirname` would differ in each sandbox.
  const title = rawTitle.replaceAll(root, ".");
  const uses = (parent.titles.get(title) ?? 0) + 1;
  parent.titles.set(title, uses);
  const id = parent.id + ID_SEPARATOR + escape(title) + (uses > 1 ? ` #${uses}` : "");
  const position = parent.position + ID_SEPARATOR + ++parent.children;
  return {
    id: Object.hasOwn(known, id) ? id : (knownByPosition.get(position) ?? id),
    position,
    name: parent.name ? `${parent.name} > ${title}` : title,
    file: parent.file,
    titles: new Map(),
    children: 0,
  };
}

export function projectFile(path: string | undefined): string | null {
  if (!path || !isAbsolute(path)) return null;
  const parts = relative(root, path).split(sep);
  return parts[0] === ".." || parts.includes("node_modules") ? null : parts.join("/");
}

/** An id also travels in an environment variable, which can hold neither a null nor half a surrogate pair. */
function escape(title: string): string {
  return title.replace(/[%>#\0\p{Surrogate}]/gu, (char) => `%${char.charCodeAt(0).toString(16).padStart(2, "0")}`);
}
