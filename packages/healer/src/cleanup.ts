import fs from "node:fs";
import { Records } from "@dbg/runner";
import { perform } from "./heal/gate.js";
import { Site, type SiteOptions } from "./site.js";

export interface Cleanup {
  /** False for a dry run, which only lists. */
  applied: boolean;
  files: { path: string; bytes: number }[];
  bytes: number;
}

/**
 * Lists dbg's own captures, timings and profiles, of one program if named, and with `apply` deletes them. Proposals,
 * the record of actions and whatever a heal has set aside are never among them.
 */
export async function cleanup(
  options: SiteOptions & { name?: string | undefined; apply?: boolean | undefined } = {},
): Promise<Cleanup> {
  const site = new Site(options);
  const files = Records.list(site.project, { name: options.name });
  if (options.apply) {
    const operation = {
      strategy: "cleanup",
      description: `delete ${files.length} of dbg's own files`,
      destructive: true,
    };
    await perform(operation, site, () => files.forEach(({ path }) => fs.rmSync(path, { force: true })));
  }
  return {
    applied: options.apply === true,
    files: files.map(({ path, bytes }) => ({ path: site.show(path), bytes })),
    bytes: files.reduce((sum, { bytes }) => sum + bytes, 0),
  };
}
