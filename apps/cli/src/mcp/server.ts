import { Console } from "node:console";
import type { LiveSession, ProgressEvent } from "@dbg/loop";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { CallToolRequestSchema, ErrorCode, ListToolsRequestSchema, McpError } from "@modelcontextprotocol/sdk/types.js";
import manifest from "../../package.json" with { type: "json" };
import { EXIT, type Answer, type Context } from "../commands/command.js";
import { findLauncher } from "../init/detect.js";
import { progressText } from "../terminal/progress.js";
import { ANSWER_CAP, call } from "./call.js";
import { tools } from "./tools.js";

const INSTRUCTIONS =
  "dbg takes a failing command to a verified patch. Given such a command, start with `fix` or `locate`; use `ask` " +
  "to learn where a value came from, `try` on a draft of a patch, and `debug` to step; run `verify` before you call a change done. Report the verdict as dbg words it. " +
  `An answer has at most ${ANSWER_CAP} characters, and says where anything that was cut is. Where it suggests a ` +
  "flag such as --budget, use the tool's argument of that name. Leave `dbg trust` to the user.";

/** Clients give up on a call that is silent for long, and one run of a command can be. */
const HEARTBEAT_MS = 5000;

/** Serves on stdin and stdout. It returns when the client has gone and every call and copy is gone. */
export async function mcp({ project, cwd, env, interrupts, stderr }: Context): Promise<Answer> {
  if (process.stdin.isTTY) stderr.write("Waiting for an MCP client on stdin. Ctrl-D ends it.\n");
  const options = { directory: cwd, launcher: findLauncher(project, env), interrupts };
  const info = { name: "dbg", version: manifest.version };
  // Its own handlers would answer wrong arguments without a code or a hint.
  const { server } = new McpServer(info, { capabilities: { tools: {} }, instructions: INSTRUCTIONS });
  const running = new Set<Promise<unknown>>();
  const { signal: stop } = interrupts;
  let opened: Promise<LiveSession> | undefined;
  const session = (): Promise<LiveSession> => (opened ??= import("@dbg/loop").then((loop) => loop.openSession()));
  // A dependency that logs must not write into the protocol.
  globalThis.console = new Console(process.stderr);

  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: tools.map(({ listing }) => listing) }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal, sendNotification }) => {
    const tool = tools.find(({ listing }) => listing.name === params.name);
    if (!tool) throw new McpError(ErrorCode.InvalidParams, `There is no tool ${params.name}.`);
    const progressToken = params._meta?.progressToken;
    let progress = 0;
    let message = `Running ${params.name}`;
    const tell = (news = message): void => {
      message = news;
      if (progressToken === undefined) return;
      const update = { progressToken, progress: ++progress, message };
      sendNotification({ method: "notifications/progress", params: update }).catch(() => {});
    };

    const onProgress = (event: ProgressEvent): void => {
      // Counts come often, so they wait for the next heartbeat.
      if (event.type === "tried" || event.type === "tests") message = progressText(event);
      else tell(progressText(event));
    };

    tell();
    const heartbeat = setInterval(tell, HEARTBEAT_MS);
    const work = call(tool, params.arguments ?? {}, { ...options, signal, session, onProgress });
    running.add(work);
    try {
      return await work;
    } finally {
      running.delete(work);
      clearInterval(heartbeat);
    }
  });

  await new Promise<void>((resolve, reject) => {
    server.onclose = resolve;
    process.stdin.once("end", resolve).once("error", () => resolve());
    process.stdout.once("error", () => resolve());
    stop.addEventListener("abort", () => resolve());
    if (stop.aborted) resolve();
    server.connect(new StdioServerTransport()).catch(reject);
  });
  // Closing aborts the signal of each call.
  await server.close();
  await Promise.allSettled(running);
  await (await opened)?.close();
  return { status: stop.aborted ? EXIT.interrupted : EXIT.success, json: {}, text: () => "" };
}
