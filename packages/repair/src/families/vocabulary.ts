import { cached, trimShared } from "../collections.js";
import type { SourceFile } from "../project/source-file.js";
import type { Node } from "../syntax/node.js";
import { calleeName, isLiteral, nameOfFunction } from "../syntax/queries.js";

const LONGEST_PART = 70;
const LONGEST_DIFFERENCE = 12;

/** Where a text that a test got departs from the expected one, with the character on each side. */
export interface Difference {
  readonly before: string;
  readonly wrong: string;
  readonly right: string;
  readonly after: string;
}

export interface Material {
  /** The project's code that runs, the most suspect first. */
  readonly sources: readonly SourceFile[];
  /** The files of the failing tests. They lend names and spellings, and no code. */
  readonly tests: readonly SourceFile[];
  /** The failing tests' own code. */
  readonly testCode: string;
  readonly errors: readonly { type: string; expected?: string; actual?: string }[];
}

/** The names and values that the code around a failure uses: what an edit may borrow. */
export class Vocabulary {
  /** Every property that is read, written or given in an object. */
  readonly properties = new Set<string>();
  /** The literals in what the failing assertions expected. */
  readonly expectedNumbers = new Set<string>();
  readonly expectedStrings = new Set<string>();
  readonly differences: Difference[] = [];
  /** The strings in the failing tests' files, to check a spelling against. */
  readonly spellings = new Set<string>();
  /** The punctuation in the failing tests' strings, and the types of the errors that they met. */
  readonly marks: ReadonlySet<string>;
  readonly thrown: readonly string[];
  readonly testWords: ReadonlySet<string>;
  private readonly data = new Map<string, Set<string>>();
  private readonly nodesByLabel = new Map<string, Node[]>();
  private readonly byObject = new Map<string, Set<string>>();
  private readonly keyGroups: string[][] = [];

  constructor({ sources, tests, testCode, errors }: Material) {
    const strings = Array.from(testCode.matchAll(/(["'])((?:(?!\1).){1,80})\1/g), (match) => match[2]);
    this.marks = new Set(strings.join("").match(/[!#-&(-/:-@[\]-_{-~]/g));
    this.testWords = new Set(testCode.match(/[\w$]+/g));
    this.thrown = errors.map(({ type }) => type).filter((type) => /^(?!Assert)\w+Error$/.test(type));
    for (const { nodes, language } of sources) {
      for (const node of nodes) {
        this.learn(node);
        for (const label of labelsOf(node)) cached(this.nodesByLabel, `${language.name} ${label}`, () => []).push(node);
      }
    }
    for (const node of tests.flatMap(({ nodes }) => nodes)) {
      this.learn(node);
      if (node.kind === "string" && /^.[\w -]{4,30}.$/.test(node.text)) this.spellings.add(node.text.slice(1, -1));
    }
    for (const { expected: text = "", actual = "" } of errors) {
      const difference = differenceOf(actual, text);
      if (difference) this.differences.push(difference);
      for (const [number] of text.slice(0, 200).matchAll(/-?\d+(\.\d+)?/g)) this.expectedNumbers.add(number);
      for (const match of text.slice(0, 200).matchAll(/(["'])([^"'\\\n]*)\1/g))
        this.expectedStrings.add(match[2] ?? "");
    }
  }

  /** The properties that are used on an object of this text, or that stand beside `property` in some object. */
  propertiesBeside(object: string, property: string): Set<string> {
    const siblings = this.keyGroups.filter((keys) => keys.includes(property)).flat();
    return new Set([...(this.byObject.get(object) ?? []), ...siblings]);
  }

  /** The properties that are read on an object of this text, and not called. */
  dataOf(object: string): Iterable<string> {
    return this.data.get(object) ?? [];
  }

  /** The project's expressions that stand in the same setting as a node: beside the same operand, or in a like call. */
  inLikeSetting(node: Node, { language }: SourceFile): readonly Node[] {
    return this.nodesByLabel.get(`${language.name} setting ${settingOf(node) ?? ""}`) ?? [];
  }

  /** The project's functions of a name, or its calls of them. */
  named(kind: "function" | "call", name: string, { language }: SourceFile): readonly Node[] {
    return this.nodesByLabel.get(`${language.name} ${kind} ${name}`) ?? [];
  }

  /** The project's statements that leave early under a condition. */
  guards({ language }: SourceFile): readonly Node[] {
    return this.nodesByLabel.get(`${language.name} guard`) ?? [];
  }

  private learn(node: Node): void {
    if (node.kind === "member") {
      const object = node.child("object")?.text ?? "";
      const property = node.child("property")?.text ?? "";
      this.properties.add(property);
      if (node.slot !== "callee") cached(this.data, object, () => new Set()).add(property);
      cached(this.byObject, object, () => new Set()).add(property);
    } else if (node.kind === "object") {
      const keys = node.children
        .map((entry) => (entry.child("key") ?? entry).text)
        .filter((key) => /^[a-z_$][\w$]*$/i.test(key));
      for (const key of keys) this.properties.add(key);
      this.keyGroups.push(keys);
    }
  }
}

function* labelsOf(node: Node): Iterable<string> {
  const name = node.kind === "call" ? calleeName(node)?.text : node.kind === "function" && nameOfFunction(node);
  if (name) yield `${node.kind} ${name}`;
  if (isGuard(node)) yield "guard";
  // A name or a literal in another's place is the business of other families.
  const isPart =
    node.role === "value" && node.kind !== "name" && !isLiteral(node) && node.end - node.start <= LONGEST_PART;
  const setting = isPart && !node.text.includes("\n") ? settingOf(node) : undefined;
  if (setting) yield `setting ${setting}`;
}

function isGuard(node: Node): boolean {
  const then = node.kind === "if" && node.slot === "statement" && !node.child("else") ? node.child("then") : undefined;
  const last = then?.kind === "block" ? then.children.at(-1) : then;
  return (last?.kind === "return" || last?.kind === "throw") && node.text.split("\n").length <= 4;
}

/** What is around a node, as text. Undefined where that says too little. */
function settingOf(node: Node): string | undefined {
  const { parent, slot } = node;
  if (!parent || slot === "callee" || slot === "object") return undefined;
  if (slot === "argument") return `${parent.child("callee")?.text ?? ""}(${parent.children.indexOf(node)}`;
  if (!["binary", "assignment", "declarator", "index", "entry"].includes(parent.kind)) return undefined;
  const other = parent.children.find((child) => child !== node);
  // Of `a - b + node`, only `b` is a neighbour.
  const neighbour = other?.kind === "binary" && slot === "right" ? other.child("right") : other;
  if (!neighbour || isLiteral(neighbour) || neighbour.end - neighbour.start > LONGEST_PART) return undefined;
  return `${neighbour.text} ${slot} ${parent.operator?.text.replace(/^[<>]=?$/, "<").replace("-", "+") ?? ""}`;
}

/** Null unless both are strings that are mostly the same: copying a whole expected value mends nothing. */
function differenceOf(actual: string, expected: string): Difference | null {
  const got = /^(["'])(.*)\1$/.exec(actual)?.[2];
  const wanted = /^(["'])(.*)\1$/.exec(expected)?.[2];
  if (got === undefined || wanted === undefined || got === wanted) return null;
  const { head, removed, added, tail } = trimShared(got.split(""), wanted.split(""));
  const size = Math.max(removed.length, added.length);
  const wrong = removed.join("");
  const right = added.join("");
  if (size > LONGEST_DIFFERENCE || size > head.length + tail.length || /["'`\\{}]/.test(wrong + right)) return null;
  return { before: head.at(-1) ?? "", wrong, right, after: tail[0] ?? "" };
}
