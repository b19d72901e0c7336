import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { write } from "./journal.js";
import { projectFile } from "./names.js";

/** Reports each file of the project that this thread runs. Only the debugger hears of those of every loader. */
export function reportLoads(): void {
  try {
    const { Session } = createRequire(import.meta.url)("node:inspector") as typeof import("node:inspector");
    const session = new Session();
    session.connect();
    session.on("Debugger.scriptParsed", ({ params: { url } }) => {
      const file = projectFile(url.startsWith("file:///") ? fileURLToPath(url) : url.replace(/\?.*/, ""));
      if (file !== null) write({ event: "loaded", files: [file] });
    });
    session.post("Debugger.enable");
    session.post("Debugger.setSkipAllPauses", { skip: true });
  } catch {
    // It has no debugger, as the process of `node --test` has not. Where no file is reported, all are taken for loaded.
  }
}
