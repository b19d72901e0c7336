import fs from "node:fs";
import path from "node:path";
import readline from "node:readline";
import { parseJson } from "@dbg/runner";
import type { PythonSegment, Segment } from "../agents/protocol.js";
import type { CallTree } from "./call-tree.js";
import type { FileNames } from "./file-names.js";
import { NodeThread } from "./node.js";

/** Adds what the agents wrote in a folder to a tree, and gives the highest peak of memory that one of them saw. */
export async function readSamples(folder: string, tree: CallTree, names: FileNames): Promise<number> {
  let peakBytes = 0;
  for (const name of fs.readdirSync(folder).filter((file) => file.endsWith(".jsonl"))) {
    const thread = new NodeThread(tree, names);
    for await (const line of readline.createInterface({ input: fs.createReadStream(path.join(folder, name)) })) {
      // A process that was killed may leave half a line.
      const segment = parseJson<Segment>(line);
      if (segment?.runtime === "node") thread.add(segment);
      if (segment?.runtime === "python") addPython(segment, tree, names);
      peakBytes = Math.max(peakBytes, segment?.peakBytes ?? 0);
    }
  }
  return peakBytes;
}

function addPython({ stacks }: PythonSegment, tree: CallTree, names: FileNames): void {
  for (const { ms, line, frames } of stacks) {
    const top = frames.reduce(
      (at, [name, file, first]) => at.child({ function: name, file: names.of(file), line: first }),
      tree,
    );
    top.selfMs += ms;
    if (line > 0) top.addToLine(line, ms);
  }
}
