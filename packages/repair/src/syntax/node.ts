/** A stretch of a file's text, in UTF-16 units. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Token extends Span {
  readonly text: string;
}

/** The constructs that languages share. Whatever else a language has is `other`. */
export type Kind =
  | "module"
  | "function"
  | "class"
  | "block"
  | "import"
  | "if"
  | "loop"
  | "case"
  | "try"
  | "return"
  | "throw"
  | "jump"
  | "declaration"
  | "declarator"
  | "expression-statement"
  | "name"
  | "number"
  | "string"
  | "boolean"
  | "nothing"
  | "regex"
  | "list"
  | "object"
  | "entry"
  | "binary"
  | "logical"
  | "unary"
  | "update"
  | "assignment"
  | "conditional"
  | "call"
  | "member"
  | "index"
  | "await"
  | "parens"
  | "spread"
  | "other";

/** What a node is to its parent. `statement` is a member of a list of statements; a lone one is a `body`. */
export type Slot =
  | "statement"
  | "body"
  | "condition"
  | "then"
  | "else"
  | "left"
  | "right"
  | "operand"
  | "callee"
  | "argument"
  | "parameter"
  | "object"
  | "property"
  | "index"
  | "element"
  | "name"
  | "key"
  | "value"
  | "other";

/** A `value` is read, a `target` is assigned to, a `binding` declares a name, and a `part` is any other syntax. */
export type Role = "statement" | "value" | "target" | "binding" | "part";

/** How tightly an expression holds together. Each language ranks its operators between `ANY` and `PREFIX`. */
export const Binding = { SEQUENCE: 0, ANY: 1, CONDITIONAL: 2, PREFIX: 20, POSTFIX: 30 } as const;

export interface Declared {
  readonly name: string;
  readonly node: Node;
  readonly mutable: boolean;
  /** Whether it names a function, a class or an import, and no data. */
  readonly callable: boolean;
  /** Whether code that stands before it may use it, as in a comprehension. */
  readonly hoisted?: boolean;
}

/** One node of the syntax tree that every language is parsed into. */
export class Node implements Token {
  readonly children: Node[] = [];
  /** The names whose scope this node is. */
  readonly declared: Declared[] = [];
  operator: Token | null = null;
  /** How tightly this expression binds, and how tightly one must bind to stand in its place without brackets. */
  binds: number = Binding.POSTFIX;
  needs: number = Binding.POSTFIX;
  /** Of a function: whether it may `await`. */
  isAsync = false;

  constructor(
    readonly kind: Kind,
    readonly role: Role,
    readonly slot: Slot,
    readonly start: number,
    readonly end: number,
    readonly parent: Node | null,
    private readonly fileText: string,
  ) {
    parent?.children.push(this);
  }

  get text(): string {
    return this.fileText.slice(this.start, this.end);
  }

  /** What stands before it on its first line. */
  get linePrefix(): string {
    return this.fileText.slice(this.fileText.lastIndexOf("\n", this.start - 1) + 1, this.start).replace(/^\uFEFF/, "");
  }

  child(slot: Slot): Node | undefined {
    return this.children.find((child) => child.slot === slot);
  }

  childrenIn(slot: Slot): Node[] {
    return this.children.filter((child) => child.slot === slot);
  }

  /** This node or the nearest one around it that passes the test. */
  closest(test: (node: Node) => boolean): Node | undefined {
    if (test(this)) return this;
    let node = this.parent;
    while (node && !test(node)) node = node.parent;
    return node ?? undefined;
  }

  /** This node and all inside it, outermost first and in the order of the text. */
  descendants(): Node[] {
    const found: Node[] = [];
    const pending: Node[] = [this];
    for (let node = pending.pop(); node; node = pending.pop()) {
      found.push(node);
      for (let index = node.children.length - 1; index >= 0; index--) pending.push(node.children[index] as Node);
    }
    return found;
  }
}

export const contains = (outer: Span, inner: Span): boolean => outer.start <= inner.start && inner.end <= outer.end;
