/** What a confined run may touch. */
export interface Bounds {
  /** Absolute folders. */
  writable: readonly string[];
  /** Null to leave the network open. Else the run reaches only its own servers, which earlier runs had on `ownPorts`. */
  network: { ownPorts: readonly number[]; busyPorts: readonly number[] } | null;
}

/** A means that the operating system has of confining a process and all that it starts. */
export interface System {
  name: "bubblewrap" | "Landlock" | "Seatbelt";
  /** What it holds, of `writes`, `network`, `unix sockets` and `signals`. */
  holds: readonly string[];
  /** The words to put before a command. */
  wrap(bounds: Bounds): string[];
}

export const ALL_HOLDS = ["writes", "network", "unix sockets", "signals"] as const;

export const isSwitchedOff = (variable: string): boolean => !["", "0"].includes(process.env[variable] ?? "");
