/** What the flame graph's page runs in the browser. */

export const STYLE = `
:root { color-scheme: light dark; font: 14px/1.4 system-ui, sans-serif; }
body { margin: 16px; }
h1 { margin: 0; font: 600 18px ui-monospace, monospace; overflow-wrap: anywhere; }
#tools { display: flex; flex-wrap: wrap; gap: 8px 16px; align-items: center; }
#legend { margin-left: auto; }
#legend i { display: inline-block; width: 10px; height: 10px; margin: 0 4px 0 8px; }
#detail { position: sticky; top: 0; z-index: 1; min-height: 20px; margin: 8px 0; background: Canvas; overflow-wrap: anywhere; }
#graph { position: relative; }
#graph button { position: absolute; height: 21px; padding: 0; border: 0; box-shadow: inset -1px 0 Canvas; color: #111;
  font: 12px/21px ui-monospace, monospace; text-align: left; text-indent: 4px; white-space: nowrap; overflow: hidden;
  text-overflow: ellipsis; cursor: pointer; }
#graph button:hover { filter: brightness(0.9); }
.own { background: #f6a95b; }
.dependency { background: #9cc3e6; }
.runtime { background: #cfd2d6; }
.match { background: #e58ae0; }
`;

export const SCRIPT = `
const element = (id) => document.getElementById(id);
const profile = JSON.parse(element("profile").textContent);
const all = JSON.parse(element("bars").textContent);
const ROW = 22;
const ms = (value) => (value < 1000 ? Math.round(value) + " ms" : (value / 1000).toFixed(2) + " s");
const share = (value) => ((100 * value) / all.totalMs).toFixed(1) + "%";
const describe = (bar) =>
  bar.name + (bar.place ? " at " + bar.place : "") + ": " + ms(bar.totalMs) + " (" + share(bar.totalMs) + "), " + ms(bar.selfMs) + " in itself";
let path = [all];

// Other code's time goes to the project's function that called it.
function ownOnly(bar) {
  const merged = new Map();
  const lift = (child) => {
    if (child.kind !== "own") return child.children.forEach(lift);
    const key = child.name + " " + child.place;
    const twin = merged.get(key) ?? { totalMs: 0, children: [] };
    merged.set(key, { ...child, totalMs: twin.totalMs + child.totalMs, children: [...twin.children, ...child.children] });
  };
  bar.children.forEach(lift);
  const children = [...merged.values()].sort((a, b) => b.totalMs - a.totalMs).map(ownOnly);
  return { ...bar, children, selfMs: children.reduce((rest, child) => rest - child.totalMs, bar.totalMs) };
}

function draw() {
  const query = element("search").value.toLowerCase();
  const matches = (bar) => query !== "" && (bar.name + " " + (bar.place ?? "")).toLowerCase().includes(query);
  const matched = (bar) => (matches(bar) ? bar.totalMs : bar.children.reduce((sum, child) => sum + matched(child), 0));
  const buttons = document.createDocumentFragment();
  let rows = 0;
  const place = (way, left, width) => {
    const bar = way.at(-1);
    const button = buttons.appendChild(document.createElement("button"));
    button.textContent = bar.name;
    button.title = describe(bar);
    button.className = matches(bar) ? "match" : bar.kind;
    Object.assign(button.style, { left: left + "%", width: width + "%", top: (way.length - 1) * ROW + "px" });
    button.onmouseenter = button.onfocus = () => (element("detail").textContent = describe(bar));
    button.onclick = () => zoom(way);
    rows = Math.max(rows, way.length);
    const next = path[way.length];
    if (next) return place([...way, next], 0, 100);
    for (const child of bar.children) {
      const part = (width * child.totalMs) / bar.totalMs;
      if (part >= 0.05) place([...way, child], left, part);
      left += part;
    }
  };
  if (all.totalMs > 0) place([path[0]], 0, 100);
  element("graph").replaceChildren(buttons);
  element("graph").style.height = rows * ROW + "px";
  element("found").textContent = query === "" ? "" : share(matched(path[0])) + " of the time matches";
  element("reset").disabled = path.length === 1;
}

function zoom(way) {
  path = way;
  draw();
}

document.title = "Flame graph of " + profile.command.join(" ");
element("command").textContent = profile.command.join(" ");
element("summary").textContent =
  ms(profile.wallMs) + " wall, " + ms(profile.cpuMs) + " CPU, " + Math.round(profile.peakRssBytes / 2 ** 20) + " MB at most in one process, exit status " + profile.exitCode + ".";
element("detail").textContent =
  all.totalMs > 0 ? "Width is CPU time, and each function stands below its caller. Click one to zoom in." : "No Node or Python code was sampled.";
element("search").oninput = draw;
element("own").onchange = () => zoom([element("own").checked ? ownOnly(all) : all]);
element("reset").onclick = () => zoom([path[0]]);
addEventListener("keydown", ({ key }) => key === "Escape" && zoom([path[0]]));
draw();
`;
