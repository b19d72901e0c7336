/** Prints values without running any of the program's code. `util.inspect` calls some getters, and cuts no object. */
import { inspect, types } from "node:util";
import { LIMITS, type Value } from "../protocol.js";
import type { Outcome } from "./frames.js";

const WIDTH = 80;
const ERROR_LENGTH = 2000;

interface Walk {
  pretty: boolean;
  ancestors: object[];
  /** Characters that may still be written. Collections end early when it runs out. */
  room: number;
}

interface Contents {
  open: string;
  close: string;
  size: number;
  /** Lazy, so that only what is shown is rendered. */
  items: Iterable<string>;
}

export function render(value: unknown, length = LIMITS.briefLength, pretty = false): string {
  const text = show(value, { pretty, ancestors: [], room: length * 0.7 });
  return text.length > length ? `${text.slice(0, length)}... ${text.length - length} more characters` : text;
}

export const renderOutcome = (outcome: Outcome, length?: number, pretty?: boolean): Value =>
  "thrown" in outcome ? { error: renderError(outcome.thrown) } : { text: render(outcome.value, length, pretty) };

/** `TypeError: message`, or whatever else was thrown. */
export function renderError(thrown: unknown): string {
  const message = dataOf(thrown, "message");
  if (typeof message !== "string") {
    return inspect(thrown, { depth: 1, customInspect: false, breakLength: Infinity }).slice(0, ERROR_LENGTH);
  }
  const name = dataOf(thrown, "name");
  const type = typeof name === "string" && name !== "Error" ? name : (classOf(thrown) ?? "Error");
  return `${type === "Object" ? "Error" : type}: ${message.slice(0, ERROR_LENGTH)}`;
}

/** A property, own or inherited, unless reading it would run code. */
export function dataOf(value: unknown, key: string): unknown {
  for (let at = value; isObject(at) && !types.isProxy(at); at = Object.getPrototypeOf(at)) {
    const descriptor = Object.getOwnPropertyDescriptor(at, key);
    if (descriptor) return descriptor.value;
  }
  return undefined;
}

export function isObject(value: unknown): value is object {
  return (typeof value === "object" && value !== null) || typeof value === "function";
}

function show(value: unknown, walk: Walk): string {
  const atom = isObject(value) ? showOpaque(value, walk) : showPrimitive(value, walk);
  if (atom === undefined) return showCollection(value as object, walk);
  walk.room -= atom.length + 2;
  return atom;
}

function showPrimitive(value: unknown, { room, ancestors }: Walk): string {
  const maxStringLength = Math.floor(Math.max(40, ancestors.length > 0 ? room / 2 : room));
  return inspect(value, { maxStringLength, breakLength: Infinity });
}

function showOpaque(value: object, { ancestors }: Walk): string | undefined {
  if (types.isProxy(value)) return "[Proxy]";
  if (ancestors.includes(value)) return "[Circular]";
  if (typeof value === "function") return `[Function: ${nameOf(value) ?? "anonymous"}]`;
  if (types.isDate(value)) return inspect(new Date(Date.prototype.getTime.call(value)));
  if (types.isRegExp(value)) return inspect(new RegExp(value));
  if (types.isPromise(value) || types.isBoxedPrimitive(value))
    return inspect(value, { depth: 0, customInspect: false });
  if (Object.getPrototypeOf(value) === URL.prototype) return `URL ${inspect((value as URL).href)}`;
  return ancestors.length >= LIMITS.depth ? `[${classOf(value) ?? "Object"} ...]` : undefined;
}

function showCollection(value: object, walk: Walk): string {
  const { open, close, size, items } = contentsOf(value, walk);
  const shown: string[] = [];
  walk.ancestors.push(value);
  for (const item of items) if (shown.push(item) >= LIMITS.items || walk.room <= 0) break;
  walk.ancestors.pop();
  const left = size - shown.length;
  if (left > 0) shown.push(`... ${left} more ${left === 1 ? "item" : "items"}`);

  if (shown.length === 0) return types.isNativeError(value) ? `[${renderError(value)}]` : open + close;
  const line = `${open} ${shown.join(", ")} ${close}`;
  if (!walk.pretty || line.length + 2 * walk.ancestors.length <= WIDTH) return line;
  return `${open}\n${shown.join(",\n").replace(/^/gm, "  ")}\n${close}`;
}

function contentsOf(value: object, walk: Walk): Contents {
  const name = classOf(value) ?? "Object";
  if (Array.isArray(value) || types.isTypedArray(value)) {
    const size = Array.isArray(value) ? value.length : builtIn(Uint8Array.prototype, "length", value);
    const items = lazily(Array.prototype.keys.call({ length: size }), (index) => showProperty(value, index, walk));
    return { open: name === "Array" ? "[" : `${name}(${size}) [`, close: "]", size, items };
  }
  if (types.isMap(value)) {
    const size = builtIn(Map.prototype, "size", value);
    const items = lazily(Map.prototype.entries.call(value), (pair) =>
      pair.map((each) => show(each, walk)).join(" => "),
    );
    return { open: `${name}(${size}) {`, close: "}", size, items };
  }
  if (types.isSet(value)) {
    const size = builtIn(Set.prototype, "size", value);
    const items = lazily(Set.prototype.values.call(value), (item) => show(item, walk));
    return { open: `${name}(${size}) {`, close: "}", size, items };
  }
  const keys = Object.keys(value);
  const items = lazily(keys, (key) => {
    const label = /^[a-z_$][\w$]*$/i.test(key) ? key : inspect(key);
    walk.room -= label.length + 2;
    return `${label}: ${showProperty(value, key, walk)}`;
  });
  const title = types.isNativeError(value) ? `[${renderError(value)}]` : name;
  return { open: title === "Object" ? "{" : `${title} {`, close: "}", size: keys.length, items };
}

function showProperty(owner: object, key: string | number, walk: Walk): string {
  const descriptor = Object.getOwnPropertyDescriptor(owner, key);
  if (!descriptor) return "<empty>";
  return "value" in descriptor ? show(descriptor.value, walk) : descriptor.get ? "[Getter]" : "[Setter]";
}

/** Uses the language's own getter, which a subclass may have replaced. */
function builtIn(prototype: object, key: string, value: object): number {
  return Reflect.get(prototype, key, value) as number;
}

function classOf(value: unknown): string | undefined {
  return nameOf(dataOf(value, "constructor"));
}

function nameOf(fn: unknown): string | undefined {
  const name = dataOf(fn, "name");
  return typeof name === "string" && name !== "" ? name : undefined;
}

function* lazily<Item>(items: Iterable<Item>, showItem: (item: Item) => string): Iterable<string> {
  for (const item of items) yield showItem(item);
}
