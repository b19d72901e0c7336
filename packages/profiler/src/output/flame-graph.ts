import { createHash } from "node:crypto";
import type { Profile } from "../command/types.js";
import { roundMs, type CallTree } from "../samples/call-tree.js";
import { SCRIPT, STYLE } from "./flame-page.js";

/** A narrower frame than this share of the whole would stay invisible even after zooming in. */
const LEAST_SHARE = 0.0002;

interface Bar {
  name: string;
  place: string | null;
  kind: "own" | "dependency" | "runtime";
  selfMs: number;
  totalMs: number;
  children: Bar[];
}

/** One page that needs nothing else, and may load nothing else. Names reach it only as data. */
export function toFlameGraph(profile: Profile, tree: CallTree): string {
  const barOf = (at: CallTree): Bar => {
    const { function: name, file, line } = at.frame;
    return {
      name,
      place: file === null ? null : `${file}:${line}`,
      kind: kindOf(file),
      selfMs: roundMs(at.selfMs / profile.runs.length),
      totalMs: at.totalMs / profile.runs.length,
      children: at.children.filter(({ totalMs }) => totalMs >= LEAST_SHARE * tree.totalMs).map(barOf),
    };
  };
  const hash = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${hash(SCRIPT)}; style-src ${hash(STYLE)}">
<title>Flame graph</title>
<style>${STYLE}</style>
<h1 id="command"></h1>
<p id="summary"></p>
<div id="tools">
<input id="search" type="search" placeholder="Find a function or file" aria-label="Find a function or file">
<label><input id="own" type="checkbox"> Only the project's code</label>
<button id="reset" type="button">Reset zoom</button>
<span id="found" role="status"></span>
<span id="legend"><i class="own"></i>project <i class="dependency"></i>dependency <i class="runtime"></i>runtime</span>
</div>
<p id="detail"></p>
<div id="graph"></div>
<script type="application/json" id="profile">${asData(profile)}</script>
<script type="application/json" id="bars">${asData({ ...barOf(tree), name: "all" })}</script>
<script>${SCRIPT}</script>
</html>
`;
}

export const profileInFlameGraph = (page: string): string | undefined =>
  /<script type="application\/json" id="profile">([^<]*)</.exec(page)?.[1];

const asData = (value: unknown): string => JSON.stringify(value).replaceAll("<", "\\u003c");

function kindOf(file: string | null): Bar["kind"] {
  if (file !== null && /(^|\/)(node_modules|site-packages|dist-packages)\//.test(file)) return "dependency";
  return file === null || /^(\/|<|[\w-]+:)/.test(file) ? "runtime" : "own";
}
