// The root package ships the CLI, but changesets versions only the workspace's members. This copies the CLI's version.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readManifest, root } from "./lib/workspace.mjs";

const { version } = readManifest(join(root, "apps/cli"));
writeFileSync(join(root, "package.json"), `${JSON.stringify({ ...readManifest(root), version }, null, 2)}\n`);
