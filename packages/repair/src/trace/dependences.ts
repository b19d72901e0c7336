import { contains, type Node } from "../syntax/node.js";
import { calleeName, isDiscarded, nameOf, nameOfFunction } from "../syntax/queries.js";
import { Heap, Variables } from "./memory.js";
import type { Site } from "./sites.js";
import { isObject, type Frame, type Step } from "./step.js";

/** Built-in methods that change their object, and functions that change their first argument. */
const CHANGES_RECEIVER =
  /^(push|pop|shift|unshift|splice|sort|reverse|fill|copyWithin|set(?:[A-Z]\w*)?|add|delete|clear|append|extend|insert|remove|discard|update|setdefault|pop(item|left)|appendleft|write)$/;
const CHANGES_ARGUMENT = /^(assign|definePropert(y|ies)|setattr|delattr|shuffle|heap(push|pop|ify)|insort\w*)$/;
const TAKES_PART = /^(get|pop|shift|at|find|popleft|setdefault)$/;

const unquoted = (text: string): string => text.replace(/^(["'`])(.*)\1$/, "$2");
const objectsIn = (steps: readonly Step[]): number[] => steps.flatMap((step) => (isObject(step) ? step.value : []));
const stepAt = (node: Node | undefined, steps: readonly Step[]): Step | undefined =>
  node && steps.findLast(({ site }) => contains(node, site.node));

/** Works out where each value of a run came from: an operand, a variable's write, a field's, or a call's result. */
export class Dependences {
  readonly heap: Heap = new Heap();
  private readonly variables = new Variables();
  private readonly resultsByValue = new Map<number, Step>();
  /** Writes that take only a part of their value, as a loop's variable does. */
  private readonly takesPart = new WeakSet<Step>();

  constructor(private readonly add: (site: Site, frame: Frame, value?: number, text?: string) => Step) {}

  noteResult(result: Step): void {
    this.resultsByValue.set(result.value, result);
  }

  /** Arguments are matched by their values, which serves for keywords, spreads and callbacks alike. */
  ofParameter(step: Step, offered: readonly Step[]): void {
    const argument = offered.findLast(({ value }) => value === step.value);
    const holder = argument ? undefined : offered.findLast(isObject);
    const origin = argument ?? (holder && this.heap.writerOf(holder.value, null, step.value)) ?? this.creationOf(step);
    step.data = origin ? [origin] : offered.slice(-4);
    if (isObject(step)) this.heap.of(step.value).users.push(step.frame);
    step.frame.parameters.push(step);
    this.variables.write(nameOf(step.site.node), step);
  }

  /** `inputs` are the values of the expressions in it, and `results` those of the calls that it caused. */
  ofValue(step: Step, inputs: readonly Step[], results: readonly Step[]): void {
    const { node } = step.site;
    if (node.kind === "name") this.ofName(step);
    else if (node.kind === "member" || node.kind === "index") this.ofField(step, inputs, results);
    else if (node.kind === "call") this.ofCall(step, inputs, results);
    else if (node.kind === "list" || node.kind === "object") this.ofLiteral(step, inputs);
    else if (node.kind === "assignment" || node.kind === "update") step.data = this.assign(node, step, inputs);
    else this.ofOperation(step, inputs, results);
    if (isObject(step) && !step.isInherited) this.heap.of(step.value).creation ??= step;

    // A declaration, a loop's head, `as` and `:=` give the value to what stands beside it.
    const holder = node.slot === "value" && node.parent?.kind !== "function" ? node.parent : null;
    const target = holder?.kind === "declarator" ? holder.child("name") : holder?.child("left");
    const isLoop = holder?.kind === "loop" || /^(async\s+)?for\b/.test(target ? (holder?.text ?? "") : "");
    const field = holder?.kind === "entry" && holder.parent?.parent?.kind === "class" ? holder.child("key") : undefined;
    if (field) this.variables.write(field.text, step);
    if (target) this.write(target, step, [], { isPart: isLoop });
  }

  /** Where an assignment is a statement and no expression, it is done once its statement is. */
  ofStatement(statement: Step, parts: readonly Step[]): void {
    const { node, source } = statement.site;
    const last = parts.at(-1);
    if (!last || node.kind !== "expression-statement" || !source.language.tables.assignmentDeclares) return;
    const assignments = node.descendants().filter(({ kind }) => kind === "assignment");
    const value = assignments.at(-1)?.child("right");
    // One whose value threw has not happened.
    if (parts.some(({ site }) => site.node === value)) for (const one of assignments) this.assign(one, last, parts);
  }

  private ofName(step: Step): void {
    const write = this.variables.writerOf(step.site.node.text, step, step.value);
    const whole = write && this.takesPart.has(write) ? write.data[0] : undefined;
    if (!write || !whole) {
      const origin = write ?? this.creationOf(step);
      step.data = origin ? [origin] : [];
      return;
    }
    const part = isObject(whole)
      ? (this.heap.writerOf(whole.value, step.site.node.text, step.value) ??
        this.heap.writerOf(whole.value, null, step.value) ??
        this.resultsByValue.get(step.value))
      : undefined;
    step.data = [part ?? write];
    step.via = [write];
    if (isObject(whole)) this.heap.link(whole.value, step);
    if (!part) step.reads = objectsIn([whole]);
  }

  private ofField(step: Step, inputs: readonly Step[], results: readonly Step[]): void {
    const { node } = step.site;
    const base = stepAt(node.child("object"), inputs);
    const key = keyOf(node, inputs);
    const holder = base && isObject(base) && base.site.node === node.child("object") ? base.value : 0;
    const written =
      results.at(-1) ??
      (holder ? this.heap.writerOf(holder, key, step.value) : undefined) ??
      (node.kind === "member" && key !== null ? this.variables.constantOf(key, step.value) : undefined);
    if (holder) this.heap.link(holder, step);
    step.isInherited = holder !== 0 && !written;
    // Where there is no such item, the index is what to ask about.
    const origin = written ?? (step.text === "undefined" ? stepAt(node.child("index"), inputs) : undefined);
    step.data = origin ? [origin] : inputs;
    step.via = origin ? inputs : [];
    // A length, a slice or a missing key depends on all that is in the object.
    const isOfAll = node.kind === "index" ? !isObject(step) || key === null : /^(length|size)$/.test(key ?? "");
    if (holder && !written && isOfAll) step.reads = [holder];
  }

  private ofCall(step: Step, inputs: readonly Step[], results: readonly Step[]): void {
    const { node } = step.site;
    const name = calleeName(node)?.text ?? "";
    const callee = node.child("callee");
    const receiver = stepAt(callee?.child("object"), inputs);
    const given = inputs.filter((input) => !callee || !contains(callee, input.site.node));
    const isOwn = results.some(({ frame: { entry } }) => entry && nameOfFunction(entry.site.node) === name);
    const returned = results.findLast(({ value }) => value === step.value);
    const part =
      !isOwn && receiver && isObject(receiver) && TAKES_PART.test(name)
        ? this.heap.writerOf(receiver.value, null, step.value)
        : undefined;
    const origin = returned ?? part;
    step.data = origin ? [origin] : isOwn ? results : [...inputs, ...results];
    step.via = part || (isOwn && !origin) ? inputs : [];
    if (isOwn) return;
    if (!origin) step.reads = objectsIn(inputs);

    const changesReceiver =
      CHANGES_RECEIVER.test(name) || (isDiscarded(node) && results.length === 0 && step.site.isSource);
    const changed = CHANGES_ARGUMENT.test(name) ? given[0] : changesReceiver ? receiver : undefined;
    if (!changed || !isObject(changed) || changed.text.startsWith("<module")) return;
    const change = this.add(step.site, step.frame, 0, step.text);
    change.receiver = changed;
    change.data = [...given.filter((one) => one !== changed), ...results];
    change.via = [changed];
    change.reads = objectsIn(change.data);
    this.heap.put(changed.value, null, change);
  }

  private ofLiteral(step: Step, inputs: readonly Step[]): void {
    const spread = inputs.filter(({ site }) => site.node.parent?.kind === "spread" || site.node.slot === "condition");
    step.data = spread.length > 0 ? spread : [];
    step.reads = objectsIn(spread);
    step.via = inputs.length <= 16 ? inputs : [];
    let position = 0;
    for (const [index, input] of inputs.entries()) {
      const { slot, parent } = input.site.node;
      if (slot === "element") this.heap.put(step.value, String(position++), input);
      else if (slot === "value" && parent?.kind === "entry") {
        const key = inputs[index - 1]?.site.node.slot === "key" ? inputs[index - 1] : undefined;
        input.writes ??= unquoted(key?.text ?? parent.child("key")?.text ?? input.site.node.text);
        this.heap.put(step.value, input.writes, input);
      }
    }
  }

  private ofOperation(step: Step, inputs: readonly Step[], results: readonly Step[]): void {
    const { kind, text } = step.site.node;
    const last = inputs.at(-1);
    if (last?.value === step.value && (kind === "logical" || kind === "conditional" || kind === "parens")) {
      step.data = [last];
      step.via = inputs.slice(0, -1);
      return;
    }
    const awaited = kind === "await" ? this.resultsByValue.get(step.value) : undefined;
    // The inside of an f-string is not instrumented.
    const fields = /^\(?\s*[rR]?[fF][rR]?["']/.test(text) ? (text.match(/\{[^{}]*/g) ?? []) : [];
    const named = (fields.join().match(/(?<![.\w])[a-z_]\w*/gi) ?? []).flatMap(
      (name) => this.variables.writerOf(name, step, 0) ?? [],
    );
    const creation = inputs.length === 0 ? this.creationOf(step) : undefined;
    if (creation && text === "this") this.heap.of(step.value).users.push(step.frame);
    step.data = awaited ? [awaited] : creation ? [creation] : [...inputs, ...results, ...named];
    if (!awaited && !creation) step.reads = objectsIn(step.data);
  }

  /** Gives what the assignment is made of. `last` is the latest step of it. */
  private assign(node: Node, last: Step, inputs: readonly Step[]): Step[] {
    const target = node.child("left") ?? node.child("operand");
    const value = stepAt(node.child("right"), inputs);
    if (!target) return [];
    const isCompound = node.kind === "update" || (node.operator?.text ?? "=") !== "=";
    // `i++` gives the value that `i` had before.
    const whole = last.site.node === node && node.kind !== "update" ? last : isCompound ? undefined : value;
    const site = { ...last.site, node };
    const step = this.add(site, last.frame, whole?.value, whole?.text);
    step.data = value ? [value] : [];
    this.write(target, step, inputs, { isCompound, isOwn: true });
    return [step];
  }

  private write(
    target: Node,
    given: Step,
    inputs: readonly Step[],
    { isPart = false, isCompound = false, isOwn = false },
  ): void {
    const isField = target.kind === "member" || target.kind === "index";
    const isPattern = !isField && target.kind !== "name";
    if (isPattern) {
      const parts = target.children.filter(({ role, slot }) => role !== "value" && slot !== "key");
      const isPlain = target.kind === "declaration" || target.kind === "declarator" || target.children.length === 0;
      for (const part of parts) this.write(part, given, inputs, { isPart: isPart || !isPlain });
      return;
    }
    const step = isOwn
      ? given
      : this.add(given.site, given.frame, isPart ? 0 : given.value, isPart ? `(a part of ${given.text})` : given.text);
    if (!isOwn) step.data = [given];
    if (isPart) this.takesPart.add(step);

    const base = isField ? stepAt(target.child("object"), inputs) : undefined;
    const key = isField ? keyOf(target, inputs) : nameOf(target);
    if (isCompound && key !== null) {
      const old = base ? this.heap.of(base.value).fields.get(key) : this.variables.writerOf(key, step, 0);
      step.data = old ? [old, ...step.data] : step.data;
    }
    if (!isField && key !== null) this.variables.write(key, step);
    if (!base || !isObject(base)) return;
    step.receiver = base;
    step.writes = key ?? "";
    step.via = inputs.filter(({ site }) => contains(target, site.node));
    this.heap.put(base.value, key ?? "", step);
  }

  private creationOf(step: Step): Step | undefined {
    return isObject(step) ? this.heap.of(step.value).creation : undefined;
  }
}

function keyOf(access: Node, inputs: readonly Step[]): string | null {
  if (access.kind === "member") return access.child("property")?.text ?? null;
  const index = inputs.findLast(({ site }) => site.node === access.child("index"));
  return index ? unquoted(index.text) : null;
}
