import type { Location } from "../project/source-file.js";
import type { Node } from "../syntax/node.js";
import { nameOf, nameOfFunction, nameOfFunctionAround } from "../syntax/queries.js";
import { linkOf, type Link } from "./chain.js";
import type { Recording } from "./replay.js";
import { placeOfStep, type Frame, type Step } from "./step.js";

export interface Call extends Location {
  name: string;
  depth: number;
  arguments: { name: string; value: string }[];
  result: string | null;
}

/** A test's calls of the project's functions: those of one name, or else of the outermost levels that fit into `most`. */
export function callsIn(
  { steps }: Recording,
  test: string | null,
  name: string | undefined,
  most: number,
): { calls: Call[]; more: number } {
  const depths = new Map<Frame | null, number>();
  const all = steps.flatMap((step) => {
    if (step.site.kind !== "enter") return [];
    const own = titleOf(step.site.node);
    const isListed =
      step.test === test && step.site.isSource && (name === undefined || own === name.replace(/.*\./, ""));
    const depth = depths.get(step.frame.caller) ?? 0;
    depths.set(step.frame, depth + Number(isListed));
    return isListed ? [{ step, name: own, depth }] : [];
  });
  const tooDeep = all.map(({ depth }) => depth).sort((a, b) => a - b)[most] ?? Infinity;
  const calls = all
    .filter(({ depth }) => depth < Math.max(1, tooDeep))
    .slice(0, most)
    .map(({ step, ...call }) => ({
      ...placeOfStep(step),
      ...call,
      arguments: step.frame.parameters.map(({ site, text }) => ({ name: nameOf(site.node), value: text })),
      result: step.frame.result?.text || null,
    }));
  return { calls, more: all.length - calls.length };
}

/** A constructor goes by its class's name. */
function titleOf(node: Node): string {
  const name = nameOfFunction(node) ?? "(anonymous)";
  const owner = node.closest(({ kind }) => kind === "class")?.child("name");
  return owner && /^(constructor|__init__)$/.test(name) ? owner.text : name;
}

/** The last `most` writes of a field, a key or a variable, and changes in place to what it held. */
export function writesIn(
  recording: Recording,
  path: string,
  most: number,
): { writes: (Link & { function: string | null; test: string | null })[]; more: number } {
  const { steps } = recording;
  const name = /([\w$#-]+)\W*$/.exec(path)?.[1] ?? path;
  const isNamed = ({ site: { node } }: Step): boolean =>
    (node.child("property") ?? node.child("index") ?? node).text.replace(/["']/g, "") === name;
  const isWrite = ({ writes, site }: Step): boolean => writes === name && site.kind !== "parameter";
  const objects = new Set(
    steps.flatMap((step) => (step.value > 0 && (isWrite(step) || isNamed(step)) ? step.value : [])),
  );
  const all = steps.filter((step) => isWrite(step) || objects.has(step.receiver?.value ?? 0));
  const writes = all.slice(-most).map((step) => ({
    ...linkOf(step, recording),
    ...(isWrite(step) ? {} : { remark: "changes it in place" }),
    function: nameOfFunctionAround(step.site.node) ?? (step.frame.entry && "(anonymous)"),
    test: step.test,
  }));
  return { writes, more: all.length - writes.length };
}
