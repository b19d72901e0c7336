import { findBubblewrap, type Bubblewrap } from "./bubblewrap.js";
import { findLandlock } from "./landlock.js";
import { findSeatbelt } from "./seatbelt.js";
import { ALL_HOLDS, type System } from "./system.js";

/** What holds changed code on this machine. */
export interface Confinement {
  /** `hooks`: only the guard inside Node and Python, which the others have too. */
  name: System["name"] | "hooks";
  /** In a sentence: what the system holds, and what is left to the guard. */
  detail: string;
}

/** The tightest that works here. bubblewrap confines the user's own code too. */
export async function findSystems(): Promise<{ bubblewrap: Bubblewrap | null; system: System | null }> {
  const bubblewrap = await findBubblewrap();
  return { bubblewrap, system: bubblewrap ?? (await findLandlock()) ?? (await findSeatbelt()) };
}

export function describeSystem(system: System | null): Confinement {
  if (!system) return { name: "hooks", detail: "hooks inside Node and Python hold changed code" };
  const { name, holds } = system;
  const rest = ALL_HOLDS.filter((what) => !holds.includes(what));
  const alone = rest.length > 0 ? `; only the hooks hold its ${rest.join(", ")}` : "";
  return { name, detail: `${name} and hooks inside Node and Python hold changed code${alone}` };
}

export const findConfinement = async (): Promise<Confinement> => describeSystem((await findSystems()).system);
