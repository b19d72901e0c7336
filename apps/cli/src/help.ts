import type { CommandEntry } from "./commands/command.js";

const EXAMPLES = [
  "dbg fix -- npm test",
  "dbg proposals accept 7f3a",
  "dbg locate -- python -m pytest",
  "dbg verify --since HEAD -- npm test",
];

/** What follows the main commands in `dbg --help`: examples of them, and the names of the `others`. */
export function overview(others: readonly CommandEntry[]): string {
  const groups = [...new Set(others.map(({ heading = "" }) => heading))].map((heading) => {
    const names = others.filter((entry) => entry.heading === heading).map(({ name }) => name);
    return `  ${heading.padEnd(13)} ${names.join(" ")}`;
  });
  return `
Examples:
${EXAMPLES.map((example) => `  ${example}`).join("\n")}

More commands:
${groups.join("\n")}

\`dbg help COMMAND\` explains one, with examples. \`dbg help all\` describes each.
Exit status: 0 success, 1 a negative answer, 2 wrong usage, 130 interrupted.`;
}
