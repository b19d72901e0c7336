import { createHash, randomBytes } from "node:crypto";
import type { TokenSettings } from "./settings.js";

export const hashOf = (token: string): string => createHash("sha256").update(token).digest("hex");

/** A token to hand out, and its entry for the settings, from which it cannot be worked out. */
export function newToken({ name, ...scope }: Omit<TokenSettings, "sha256">): { token: string; entry: TokenSettings } {
  const token = `dbg_${randomBytes(32).toString("base64url")}`;
  return { token, entry: { name, sha256: hashOf(token), ...scope } };
}
