import { compact } from "es-toolkit";
import { instrumented, type Build } from "../build/places.js";
import type { SourceFile } from "../project/source-file.js";
import type { Node } from "../syntax/node.js";
import type { Wrap } from "../syntax/splice.js";

/** A place in the code that reports when it is passed. */
export interface Site {
  readonly kind: "value" | "statement" | "enter" | "parameter" | "leave";
  readonly source: SourceFile;
  readonly node: Node;
  /** Whether it lies in code that a patch may change, and so not in a test. */
  readonly isSource: boolean;
}

export interface TracedBuild {
  readonly build: Build;
  /** By the numbers that they report. */
  readonly sites: readonly Site[];
}

const INERT = new Set(["function", "block"]);

/** Builds code that reports each statement, call and value. With `countsSteps`, an endless loop in it can be cut. */
export function tracedBuild(
  sources: readonly SourceFile[],
  tests: readonly SourceFile[],
  countsSteps: boolean,
): TracedBuild {
  const sites: Site[] = [];
  const build = new Map<string, Buffer>();
  for (const source of [...sources, ...tests]) {
    if (!source.tree) continue;
    const { recorder, probes } = source.language;
    const isSource = sources.includes(source);
    const wraps: (Wrap | null)[] = [];
    const siteAt = (kind: Site["kind"], node: Node): number => sites.push({ kind, source, node, isSource }) - 1;

    const visit = (node: Node, depth: number): void => {
      if (recorder.skips(node)) return;
      const frame = depth === 0 ? "0" : recorder.frameAt(depth);
      const isStatement = node.role === "statement" && !INERT.has(node.kind);
      const own = recorder[isStatement ? "statement" : "value"](node, frame, sites.length);
      if (own) siteAt(isStatement ? "statement" : "value", node);
      wraps.push(own);

      const body = node.kind === "function" ? node.child("body") : undefined;
      if (body) {
        const parameters = node.declared
          .filter((one) => one.node.end <= body.start && one.node.slot !== "name" && one.name !== "this")
          .map((one) => [one.name, siteAt("parameter", one.node)] as const);
        const marks = { enter: siteAt("enter", node), leave: siteAt("leave", node), parameters };
        wraps.push(recorder.body(body, recorder.frameAt(depth + 1), marks));
      }
      if (countsSteps && (node.kind === "function" || node.kind === "loop")) wraps.push(probes.step(node));
      // A parameter's default is worked out before its function has a frame.
      for (const child of node.children) visit(child, depth + Number(child === body));
    };
    visit(source.tree, 0);

    build.set(source.path, instrumented(source, compact(wraps)));
  }
  return { build, sites };
}
