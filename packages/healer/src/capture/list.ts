import { Records } from "@dbg/runner";
import { Site, type SiteOptions } from "../site.js";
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
  const isCapture = ({ schemaVersion, createdAt }: Capture): boolean =>
    schemaVersion === 1 && Date.parse(createdAt) > 0;
  const { records, unreadable } = Records.read(site.project, { kind: "captures", name: options.name }, isCapture);
  const captures = records.reverse().map(({ id, name, path, bytes, value: { createdAt, label, errorType, error } }) => {
    const told = typeof error === "string" ? error : (error as { message?: unknown } | null)?.message;
    const message = typeof told === "string" ? (told.split("\n")[0] ?? "").slice(0, 200) : null;
    return { id, name, createdAt, label, errorType, message, path: site.show(path), bytes };
  });
  return { captures, unreadable: unreadable.reverse().map((file) => site.show(file)) };
}
