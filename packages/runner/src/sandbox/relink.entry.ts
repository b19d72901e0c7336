// Loaded where the system cannot mount the copy over the original. An installed package runs from the original's
// `node_modules`, so a workspace package that it requires would be the original, and no edit would reach it.
import fs from "node:fs";
import Module from "node:module";

const { existsSync } = fs;
const { DBG_ORIGINAL: original, DBG_COPY: copy } = process.env;
const loader = Module as unknown as { _resolveFilename: (...args: unknown[]) => string };
const resolve = loader._resolveFilename;

if (original && copy) {
  loader._resolveFilename = function (...args) {
    const file = resolve.apply(this, args);
    const name = file.startsWith(`${original}/`) ? file.slice(original.length) : null;
    // Preloads have no parent file, and are loaded from where their caller says.
    const isRequired = Boolean((args[1] as { filename?: string } | undefined)?.filename);
    return name && isRequired && !name.includes("/node_modules/") && existsSync(copy + name) ? copy + name : file;
  };
}
