import { EXIT } from "../exit-status.js";
import type { CliCommand } from "./command.js";

export const shell: CliCommand = {
  name: "shell",
  summary: "print the Bash library",
  examples: ['eval "$(dbg shell)"'],

  async run() {
    const { shellLibrary } = await import("@dbg/healer");
    // By its whole path, so that the script may change its folder or its PATH.
    const script = shellLibrary([process.execPath, process.argv[1] ?? "dbg"]);
    return { status: EXIT.success, json: { script }, text: () => script };
  },
};
