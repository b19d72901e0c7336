// Runs the README's first command, and draws what it prints as docs/images/fix.svg.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./lib/workspace.mjs";

const COMMAND = ["./dbg", "fix", "-C", "examples/cart", "--", "npm", "test"];
const CELL = 7.8;
const LINE = 18;
const MARGIN = 20;

/** @type {Record<string, string>} */
const COLOURS = { 31: "#ff8f8f", 32: "#7ee2a8", 33: "#f2cc73", 36: "#7cc9f2" };

// On a terminal, where the report is coloured and wrapped.
const typed = `stty cols 100 -onlcr; ${COMMAND.join(" ")} 2>/dev/null`;
const { status, stdout } = spawnSync("script", ["-qec", typed, "/dev/null"], {
  cwd: root,
  env: { ...process.env, FORCE_COLOR: "1" },
  encoding: "utf8",
});
if (status !== 0) throw new Error(`${COMMAND.join(" ")} exited ${status}.`);

const style = { colour: "", weight: "", isInverse: false };
let widest = 0;
const rows = `\x1b[2m$\x1b[22m \x1b[1m${COMMAND.join(" ")}\x1b[22m\n${stdout.trimEnd()}`
  .split("\n")
  .map((line, row) => {
    let column = 0;
    let spans = "";
    for (const [at, piece] of line.split("\x1b[").entries()) {
      const [, code = "", text = piece] = (at > 0 && /^(\d+)m(.*)/s.exec(piece)) || [];
      restyle(code);
      // Each word is placed by itself, so that columns line up in any font.
      for (const { 0: word, index } of text.matchAll(/\S+(?: \S+)*/g)) spans += spanOf(word, column + index);
      column += text.length;
    }
    widest = Math.max(widest, column);
    return spans && `<text y="${MARGIN + (row + 0.75) * LINE}">${spans}</text>\n`;
  });

const width = Math.ceil(2 * MARGIN + widest * CELL);
const height = 2 * MARGIN + rows.length * LINE;
writeFileSync(
  join(root, "docs/images/fix.svg"),
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="ui-monospace, Menlo, 'DejaVu Sans Mono', monospace" font-size="13" fill="#dde1ea">\n` +
    `<rect width="100%" height="100%" rx="8" fill="#171a21"/>\n${rows.join("")}</svg>\n`,
);

/** @param {string} code */
function restyle(code) {
  if (code in COLOURS || code === "39") style.colour = COLOURS[code] ?? "";
  if (code === "1" || code === "2" || code === "22") style.weight = code;
  if (code === "7" || code === "27") style.isInverse = code === "7";
}

/**
 * @param {string} text
 * @param {number} column
 */
function spanOf(text, column) {
  const attributes = [
    `x="${(MARGIN + column * CELL).toFixed(1)}"`,
    style.colour && `fill="${style.isInverse ? "#ffffff" : style.colour}"`,
    style.weight === "2" && 'fill-opacity="0.65"',
    (style.weight === "1" || style.isInverse) && 'font-weight="bold"',
  ];
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  return `<tspan ${attributes.filter(Boolean).join(" ")}>${escaped}</tspan>`;
}
