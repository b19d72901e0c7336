import { Records } from "@dbg/runner";
import { readText, Site, type SiteOptions } from "../site.js";
import type { Capture } from "./state-capture.js";

export interface CaptureSummary extends Pick<Capture, "id" | "name" | "createdAt" | "label" | "errorType"> {
  /** The first line of the error's message. */
  message: string | null;
  path: string;
  bytes: number;
}

/** A project's captures, the newest first, and the files that could not be read as one. */
export function listCaptures(options: SiteOptions & { name?: string | undefined } = {}): {
  captures: CaptureSummary[];
  unreadable: string[];
} {
  const site = new Site(options);
  const listed = { captures: [] as CaptureSummary[], unreadable: [] as string[] };
  const files = Records.list(site.project, { kind: "captures", name: options.name }).filter(({ path }) =>
    path.endsWith(".json"),
  );
  for (const { id, name, path, bytes } of files.reverse()) {
    const capture = parse(readText(path) ?? "");
    if (!capture) {
      listed.unreadable.push(site.show(path));
      continue;
    }
    const { createdAt, label, errorType, error } = capture;
    const told = typeof error === "string" ? error : (error as { message?: unknown } | null)?.message;
    const message = typeof told === "string" ? (told.split("\n")[0] ?? "").slice(0, 200) : null;
    listed.captures.push({ id, name, createdAt, label, errorType, message, path: site.show(path), bytes });
  }
  return listed;
}

function parse(text: string): Capture | null {
  try {
    const capture = JSON.parse(text) as Capture;
    return capture.schemaVersion === 1 && Date.parse(capture.createdAt) > 0 ? capture : null;
  } catch {
    return null;
  }
}
