import fs from "node:fs";
import path from "node:path";

/** The path of a file that get-tools.sh fetches; undefined if it has not. */
export function tool(name: string): string | undefined {
  const file = process.env.DBG_TEST_TOOLS && path.resolve(process.env.DBG_TEST_TOOLS, name);
  return file && fs.existsSync(file) ? file : undefined;
}
