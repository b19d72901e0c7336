import { linesEdited } from "../candidate.js";
import { cached } from "../collections.js";
import type { Language } from "../languages/language.js";
import type { SourceFile } from "../project/source-file.js";
import type { Node } from "../syntax/node.js";
import { bodyAround } from "../syntax/queries.js";
import type { Traits } from "./family.js";

const TOKEN = /[\w$]+|[=!<>&|?*+-]+|[^\s\w$;'"]/g;
const NAME = /^[A-Za-z_$]/;

/** Words that any code has, and that say nothing of where an edit got them from. */
const COMMON =
  /^(if|else|return|continue|typeof|not|and|or|is|in|null|undefined|None|true|false|True|False|this|self|length|isinstance)$/;

type Rewrite = ReturnType<typeof linesEdited>;

interface Reading {
  readonly tokens: ReadonlySet<string>;
  readonly runs: ReadonlySet<string>;
}

/** How a guess sits in the code around it. People write what their project already has, about what the test is about. */
export class CodeContext {
  private readonly runs = new Map<string, number>();
  private readonly read = new Map<string | Node, Reading>();

  constructor(
    sources: readonly SourceFile[],
    private readonly testWords: ReadonlySet<string>,
  ) {
    for (const line of sources.flatMap(({ text }) => text.split("\n")))
      for (const run of runsIn(line.match(TOKEN) ?? [])) this.runs.set(run, (this.runs.get(run) ?? 0) + 1);
  }

  /** The guess's own traits and those of its place, each under its family's name, and then those of all families. */
  traitsOf(traits: Traits, family: string, node: Node, { before, after }: Rewrite, language: Language): string[] {
    const place = node.role === "statement" ? node.kind : `${node.kind} as ${node.slot}`;
    const own = [...traits, `at ${place}`, `in ${language.name}`].flatMap((trait) =>
      trait ? `${family}: ${trait}` : [],
    );
    const old = this.reading(before);
    const tokens = after.match(TOKEN) ?? [];
    const runs = new Set(runsIn(tokens));
    const gained = [...runs].filter((run) => !old.runs.has(run));
    const lost = [...old.runs].filter((run) => !runs.has(run));
    const names = tokens.filter((token) => !old.tokens.has(token) && NAME.test(token) && !COMMON.test(token));
    const home = this.reading(bodyAround(node)).tokens;
    const general = [
      `new code seen elsewhere ${shareOf(gained, (run) => this.runs.has(run))}`,
      `old code seen elsewhere ${shareOf(lost, (run) => (this.runs.get(run) ?? 0) > 1)}`,
      `takes out ${Math.min(4, Math.floor(Math.log2(1 + lost.length)))}`,
      `line of ${Math.min(6, Math.floor(Math.log2(1 + old.runs.size)))}`,
      ...(names.length === 0
        ? []
        : [names.every((name) => home.has(name)) ? "names of the function" : "names from outside"]),
      ...(names.some((name) => this.testWords.has(name)) ? ["a name in the test"] : []),
    ];
    return [family, ...own, ...general];
  }

  private reading(code: string | Node): Reading {
    return cached(this.read, code, () => {
      const tokens = (typeof code === "string" ? code : code.text).match(TOKEN) ?? [];
      return { tokens: new Set(tokens), runs: new Set(runsIn(tokens)) };
    });
  }
}

/** Every three tokens in a row. */
const runsIn = (tokens: readonly string[]): string[] =>
  tokens.slice(2).map((token, at) => `${tokens[at]} ${tokens[at + 1]} ${token}`);

function shareOf(runs: readonly string[], isSeen: (run: string) => boolean): string {
  if (runs.length === 0) return "none";
  const share = runs.filter(isSeen).length / runs.length;
  return share === 1 ? "wholly" : share >= 0.6 ? "mostly" : share >= 0.3 ? "partly" : "hardly";
}
