import { types } from "node:util";

const MOST = { values: 300, depth: 8, characters: 3000 };

/** Writes values as the code that makes them. It runs no getter. */
export class Printer {
  /** False once a value has lost something, such as its class. */
  isExact = true;
  private count = 0;

  /** The values with commas between them. Null if they are too large, or hold themselves. */
  tryTo(values: readonly unknown[]): string | null {
    try {
      const text = values.map((value) => this.print(value, 0)).join(", ");
      return text.length > MOST.characters ? null : text;
    } catch {
      return null;
    }
  }

  private print(value: unknown, depth: number): string {
    if (++this.count > MOST.values || depth > MOST.depth) throw new RangeError("Too large for a test.");
    const list = (items: Iterable<unknown>): string =>
      `[${Array.from(items, (item) => this.print(item, depth + 1)).join(", ")}]`;
    if (typeof value === "string") return JSON.stringify(value);
    if (typeof value === "bigint") return `${value}n`;
    if (typeof value === "function" || typeof value === "symbol") {
      this.isExact = false;
      return typeof value === "function" ? "() => {}" : "Symbol()";
    }
    if (typeof value !== "object" || value === null) return Object.is(value, -0) ? "-0" : String(value);
    if (Array.isArray(value)) return list(value);
    if (types.isDate(value)) return `new Date(${JSON.stringify(value.toJSON() ?? "invalid")})`;
    if (types.isRegExp(value)) return String(value);
    if (types.isMap(value)) return `new Map(${list(value)})`;
    if (types.isSet(value)) return `new Set(${list(value)})`;
    if (Buffer.isBuffer(value)) return `Buffer.from("${value.toString("base64")}", "base64")`;
    if (value instanceof URL) return `new URL(${JSON.stringify(value.href)})`;
    if (value === process.env) throw new RangeError("The environment is no value for a test.");

    const prototype: unknown = Object.getPrototypeOf(value);
    if (prototype === null || Object.getPrototypeOf(prototype) !== null) this.isExact = false;
    const entries = Object.entries(Object.getOwnPropertyDescriptors(value))
      .filter(([, field]) => field.enumerable && "value" in field)
      .map(
        ([key, field]) =>
          `${/^[A-Za-z_$][\w$]*$/.test(key) ? key : JSON.stringify(key)}: ${this.print(field.value, depth + 1)}`,
      );
    return entries.length > 0 ? `{ ${entries.join(", ")} }` : "{}";
  }
}
