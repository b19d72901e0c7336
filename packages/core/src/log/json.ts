import type { Key, Redactor } from "../redact/redactor.js";
import { REDACTED } from "../redact/spans.js";
import { plainForm, type Fields } from "./plain-form.js";

const HIDDEN = `"${REDACTED}"`;
const UNREADABLE = '"[Unreadable]"';
const TRUNCATED = '"[Truncated]"';
const HEADER = /^(?:authorization|cookie|apikey|[a-z]+-[a-z-]+)$/i;
const FIRST_HEADER = /^(?:host|date|content-type|:[a-z]+)$/i;
const DEEPEST = 200;
// Objects that all refer to each other have more paths than could ever be written, though none is a cycle.
const MOST_VALUES = 100_000;

/**
 * Writes the values of one record as JSON, without their secrets. Redacting while writing needs no copy, leaves the
 * caller's objects alone, and reads each field once, so that a getter cannot show one value and write another.
 */
export class JsonWriter {
  private readonly ancestors: object[] = [];
  private remaining = MOST_VALUES;

  constructor(private readonly redactor: Redactor) {}

  /** Gives `undefined` for what JSON leaves out. Never throws. */
  value(value: unknown): string | undefined {
    if (typeof value === "string") return this.redactor.quote(value);
    if (typeof value === "number") return Number.isFinite(value) ? `${value}` : "null";
    if (typeof value === "object") return value === null ? "null" : this.object(value);
    if (typeof value === "boolean") return value ? "true" : "false";
    // As text, because most readers would round so large a number.
    if (typeof value === "bigint") return this.redactor.quote(`${value}`);
    return undefined;
  }

  /** A flag or an absent value gives nothing away, and is often the very thing that the reader is looking for. */
  secret(value: unknown): string | undefined {
    return value === undefined || value === null || typeof value === "boolean" ? this.value(value) : HIDDEN;
  }

  /** The second case is `{ name: "DB_PASSWORD", value }`, the form of container settings, tags and HAR files. */
  hides(key: Key, fields: Fields): boolean {
    return key.isSecret || (key.namedBy !== undefined && key.namedBy.some((name) => this.namesSecret(fields[name])));
  }

  private object(value: object): string | undefined {
    const { ancestors } = this;
    const depth = ancestors.length;
    for (let index = 0; index < depth; index++) if (ancestors[index] === value) return '"[Circular]"';
    if (depth >= DEEPEST) return TRUNCATED;

    ancestors.push(value);
    let json: string | undefined;
    try {
      const form = plainForm(value, ancestors);
      if (typeof form !== "object" || form === null) json = this.value(form);
      else json = Array.isArray(form) ? this.array(form) : this.fields(form as Fields);
    } catch {
      json = UNREADABLE;
    }
    ancestors.pop();
    return json;
  }

  private array(items: unknown[]): string {
    let json = "[";
    for (let index = 0; index < items.length; index++) {
      if (index > 0) json += ",";
      if (--this.remaining < 0) return `${json}${TRUNCATED}]`;
      const item = items[index];
      const isSecret = typeof item === "string" && index > 0 && this.followsSecretName(items, index);
      json += isSecret ? HIDDEN : (this.item(item) ?? "null");
    }
    return `${json}]`;
  }

  /** Names and values alternate in `rawHeaders` and in a command's arguments, but not in `["password", "email"]`. */
  private followsSecretName(items: unknown[], index: number): boolean {
    const name = items[index - 1];
    if (typeof name !== "string") return false;
    if (name.startsWith("--")) return !/[=\s]|^--no-/.test(name) && this.namesSecret(name);
    if (index % 2 === 0 || items.length % 2 === 1) return false;
    const isHeader = HEADER.test(name) || (typeof items[0] === "string" && FIRST_HEADER.test(items[0]));
    return isHeader && this.namesSecret(name);
  }

  /** An item may be a name with its value, as in `[["X-Api-Key", key]]`. */
  private item(item: unknown): string | undefined {
    if (!Array.isArray(item) || item.length !== 2 || !this.namesSecret(item[0])) return this.value(item);
    return `[${this.value(item[0])},${this.secret(item[1]) ?? "null"}]`;
  }

  private fields(fields: Fields): string {
    if (this.remaining < 0) return TRUNCATED;
    let json = "";
    for (const name in fields) {
      if (!Object.prototype.hasOwnProperty.call(fields, name)) continue;
      this.remaining--;
      const key = this.redactor.key(name);
      let text: string | undefined;
      try {
        text = this.hides(key, fields) ? this.secret(fields[name]) : this.value(fields[name]);
      } catch {
        text = UNREADABLE;
      }
      if (text !== undefined) json += (json === "" ? key.first : key.next) + text;
    }
    return json === "" ? "{}" : `${json}}`;
  }

  private namesSecret(name: unknown): boolean {
    return typeof name === "string" && this.redactor.key(name).isSecret;
  }
}
