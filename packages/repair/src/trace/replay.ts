import type { TraceChunk } from "@dbg/runner";
import { contains, type Node } from "../syntax/node.js";
import { Dependences } from "./dependences.js";
import type { Heap } from "./memory.js";
import type { Site } from "./sites.js";
import { isObject, type Frame, type Step } from "./step.js";

/** What one process did. */
export interface Recording {
  readonly steps: readonly Step[];
  readonly heap: Heap;
  readonly isCut: boolean;
}

interface Running extends Frame {
  readonly caller: Running | null;
  /** The values that have been worked out, and that no expression around them has taken yet. */
  open: Step[];
  /** What the calls that it made have returned since its last value. */
  results: Step[];
  /** The latest test of each `if`, loop or `switch`, and the latest of them all. */
  readonly branches: Map<Node, Step>;
  branch?: Step;
  /** The branch under which it was called. */
  readonly control: Step | undefined;
}

const NONE: readonly never[] = [];

/** Turns the events of one process into steps that know what they depend on. */
export function replay(chunks: readonly (TraceChunk & { id: string | null })[], sites: readonly Site[]): Recording {
  const steps: Step[] = [];
  const frames = new Map<unknown, Running>();
  let test: string | null = null;
  /** The frame that a function which starts now was called by. */
  let current: Running | null = null;

  const add = (site: Site, frame: Frame, value = 0, text = ""): Step => {
    const statement = site.kind === "statement" ? null : frame.statement;
    const step = { index: steps.length, site, frame, test, value, text, statement, data: NONE, via: NONE, reads: NONE };
    steps.push(step);
    return step;
  };
  const dependences = new Dependences(add);

  const newFrame = (key: unknown, caller: Running | null): Running => {
    const frame: Running = {
      ...{ entry: null, caller, parameters: [], result: null, statement: null },
      ...{ open: [], results: [], branches: new Map(), control: caller?.statement?.control },
    };
    frames.set(key, frame);
    return frame;
  };

  const endStatement = (frame: Running): void => {
    const { statement, open, results } = frame;
    if (!statement || open.length + results.length === 0) return;
    statement.data = [...statement.data, ...open, ...results];
    statement.reads = open.flatMap((step) => (isObject(step) ? step.value : []));
    dependences.ofStatement(statement, open);
    frame.open = [];
    frame.results = [];
  };

  const leave = (frame: Running, result: Step): void => {
    frame.result = result;
    // A runner calls this to word its message.
    if (!frame.entry?.site.node.text.startsWith("def __repr__")) frame.caller?.results.push(result);
    dependences.noteResult(result);
    current = frame.caller;
  };

  const beginStatement = (site: Site, frame: Running, hasThrown: boolean): void => {
    const last = steps.at(-1);
    endStatement(frame);
    const step = add(site, frame);
    const owner = site.node.parent?.closest((outer) => frame.branches.has(outer) || outer.kind === "function");
    step.control = hasThrown ? (last?.statement ?? last) : ((owner && frame.branches.get(owner)) ?? frame.control);
    step.earlier = frame.branch;
    frame.statement = step;
    if (site.kind === "leave" || (site.node.kind === "return" && site.node.children.length === 0)) leave(frame, step);
  };

  const takeValue = (step: Step, frame: Running): void => {
    const { node, source } = step.site;
    const isInside = ({ site }: Step): boolean =>
      site.source === source && site.node !== node && contains(node, site.node);
    const inputs = frame.open.splice(frame.open.findLastIndex((one) => !isInside(one)) + 1);
    // A name runs no code, so what has been returned is for the expression around it.
    dependences.ofValue(step, inputs, node.children.length === 0 ? NONE : frame.results.splice(0));
    frame.open.push(step);

    const { parent, slot } = node;
    if (!parent) return;
    if (slot === "condition" || (slot === "value" && /^(switch|match|case)\b/.test(parent.text.slice(0, 7)))) {
      step.earlier = frame.branch;
      frame.branches.set(parent, step);
      frame.branch = step;
    }
    const isYielded = slot === "value" && parent.kind === "other" && parent.text.startsWith("yield");
    if (parent.kind === "return" || (slot === "body" && parent.kind === "function") || isYielded) leave(frame, step);
    else if (parent.kind === "await") current = frame.caller;
  };

  for (const { id, events, texts } of chunks) {
    if (id !== test) current = null;
    test = id;
    for (let at = 0; at < events.length; at += 4) {
      const site = sites[events[at + 1] ?? -1];
      if (!site) continue;
      const key = events[at] || site.source;
      const frame: Running = site.kind === "enter" ? newFrame(key, current) : (frames.get(key) ?? newFrame(key, null));
      // A frame that goes on while one that it called has not returned has caught an error.
      const hasThrown: boolean = current !== null && current !== frame && isCaught(site.node);
      current = frame;
      if (frame.branch && !frame.branch.next) frame.branch.next = site;

      if (site.kind === "statement" || site.kind === "leave") beginStatement(site, frame, hasThrown);
      else if (site.kind === "enter") {
        const entry = add(site, frame);
        entry.control = frame.control;
        Object.assign(frame, { entry, statement: entry });
      } else {
        const step = add(site, frame, events[at + 2], texts[(events[at + 3] ?? 0) - 1]);
        if (site.kind === "value") takeValue(step, frame);
        else dependences.ofParameter(step, frame.caller?.open ?? NONE);
      }
    }
  }
  for (const frame of frames.values()) endStatement(frame);
  return { steps, heap: dependences.heap, isCut: chunks.some(({ isCut }) => isCut) };
}

const isCaught = ({ parent }: Node): boolean => /^(catch|except)\b/.test(parent?.parent?.text.slice(0, 7) ?? "");
