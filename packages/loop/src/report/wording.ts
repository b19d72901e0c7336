import type { Command } from "@dbg/runner";

export const plural = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** A command as it would be typed. */
export const commandText = (command: Command): string =>
  command
    .map((word) =>
      command.length === 1 || /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`,
    )
    .join(" ");
