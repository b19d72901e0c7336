import { shellLine } from "@dbg/runner";
import library from "./library.sh";

/** The text of the Bash library. Its functions that make reports start dbg with the words of `cli`. */
export function shellLibrary(cli: readonly string[] = ["dbg"]): string {
  return library.replace("_dbg_cli=(dbg)", () => `_dbg_cli=(${shellLine(cli)})`);
}
