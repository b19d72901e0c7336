import { EXIT, type Answer, type Context } from "../commands/command.js";
import { UsageError } from "../parse.js";
import { flagFor } from "../settings/table.js";
import { word, type ValueType } from "../settings/values.js";

/** An answer whose exit status says only whether it is good news. */
export function answer<Json extends object>(json: Json, text: () => string, isSuccess = true): Answer<Json> {
  return { status: isSuccess ? EXIT.success : EXIT.negative, json, text };
}

/** Wrong usage, with one of the command's examples as the hint. */
export function misuse({ command }: Pick<Context, "command">, message: string, example = 0): UsageError {
  return new UsageError(message, `For example: \`${command.examples[example]}\``);
}

/** The value of a flag that is no setting, by its name in camel case. */
export function flagOf<T>({ flags }: Context, name: string, type: ValueType<T>): T | undefined {
  const typed = flags[name];
  return typeof typed === "string" ? read(typed, name, type) : undefined;
}

/** The values of a repeatable flag. */
export function flagsOf<T>({ flags }: Context, name: string, type: ValueType<T>): T[] {
  return ((flags[name] ?? []) as string[]).map((typed) => read(typed, name, type));
}

/** The values of a repeatable flag such as `--field ROLE=NAME`, each split at its first `=`. */
export function pairsOf(context: Context, name: string): [key: string, value?: string][] {
  return flagsOf(context, name, word).map((text) => text.split(/=(.*)/s, 2) as [string, string?]);
}

function read<T>(typed: string, name: string, type: ValueType<T>): T {
  const value = type.fromText(typed);
  if (value !== undefined) return value;
  throw new UsageError(`${flagFor(name)} cannot be \`${typed}\`.`, `Expected ${type.expected}.`);
}
