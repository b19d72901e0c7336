import { findProject } from "@dbg/runner";
import { folderWith } from "../../../tooling/test/support/project.js";
import { analyze, type AnalyzeOptions } from "../src/index.js";

export const NOW = Date.parse("2026-03-12T12:00:00Z");
export const HOUR = 3_600_000;

export interface Event {
  time: number;
  service: string;
  durationMs: number;
  error?: { type: string; message: string; line?: number; file?: string };
}

/** So many executions, evenly between two moments in hours before now. */
export function traffic(
  service: string,
  count: number,
  [from, to]: [number, number],
  more: (index: number) => Partial<Event> = () => ({}),
): Event[] {
  return Array.from({ length: count }, (_, index) => ({
    time: Math.round(NOW - HOUR * (from - ((from - to) * (index + 0.5)) / count)),
    service,
    durationMs: 90 + ((index * 7) % 20),
    ...more(index),
  }));
}

export const failing =
  (type: string, message: (index: number) => string, line = 2) =>
  (index: number) => ({ error: { type, message: message(index), line } });

export const nodeStack = ({ type, message, line = 2, file = "/srv/app/src/cart.js" }: NonNullable<Event["error"]>) =>
  `${type}: ${message}\n    at exports.total (${file}:${line}:9)\n    at Layer.handle (/srv/app/node_modules/express/lib/layer.js:95:5)`;

export const pino = (events: readonly Event[]) =>
  events
    .map(
      ({ time, service, durationMs, error }) =>
        `${JSON.stringify({ level: error ? 50 : 30, time, name: service, durationMs, err: error && { type: error.type, message: error.message, stack: nodeStack(error) }, msg: "done" })}\n`,
    )
    .join("");

export function logs(files: Record<string, string | Buffer>) {
  const folder = folderWith(files);
  const project = findProject(folder.root);
  return {
    ...folder,
    project,
    analyze: (options: AnalyzeOptions = {}) => analyze({ project, now: new Date(NOW), ...options }),
  };
}

export const outline = ({ patterns }: Awaited<ReturnType<typeof analyze>>) =>
  patterns.map(({ type, agent, error_type, count }) => [type, agent, error_type, count].join(" "));

export const patternsOf = async (events: readonly Event[], options?: AnalyzeOptions) =>
  outline(await logs({ "logs/app.log": pino(events) }).analyze(options));
