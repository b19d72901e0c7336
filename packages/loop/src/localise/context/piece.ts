import type { Related } from "@dbg/proposal";

/** Something that could go into the context. */
export interface Piece extends Related {
  /** From 0 to 1: how much it bears on the failure. */
  weight: number;
  /** With their endings. */
  lines: readonly string[];
  /** The index of the line to keep, if it must be cut. */
  focus?: number;
  /** All of its file, to be shown in its place if that is small. */
  whole?: readonly string[];
}

export const linesOf = (text: string): string[] => text.replace(/^\uFEFF/, "").match(/[^\n]*\n|[^\n]+/g) ?? [];

const SECRET_FILES = [
  /(^|\/)(\.env[^/]*|[^/]*\.env|\.(npmrc|netrc|pypirc|pgpass|htpasswd|git-credentials)|id_(rsa|dsa|ecdsa|ed25519))$/i,
  /\.(pem|key|p12|pfx|jks|keystore|tfvars)$/i,
  /(^|[/._-])(secrets?|credentials?|passwords)(\.\w+)*$/i,
  /(^|\/)\.?(secrets|ssh|aws|gnupg)\//i,
];

/** Whether a file's name says that it is there to hold secrets. */
export const isSecretFile = (file: string): boolean => SECRET_FILES.some((pattern) => pattern.test(file));
