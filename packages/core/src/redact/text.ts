import { connectionPasswords } from "./connections.js";
import { embeddedSecrets } from "./embedded.js";
import { encodedSecrets } from "./encoded.js";
import { isSecretKey, isSecretName } from "./keys.js";
import { KnownSecrets, knownSecrets } from "./known.js";
import { nestedSecrets } from "./nested.js";
import { isPlainWords } from "./ordinary.js";
import { looksRandom, pairedSecrets } from "./pairs.js";
import { shapedSecrets } from "./shapes.js";
import { hideSpans, occurrences, type Span } from "./spans.js";
import { passwordsIn } from "./values.js";

/**
 * Hides the given secrets and whatever looks like one, also in part or encoded. Ordinary code and every line break stay
 * as they are. In `titles`, such as the names of tests, words stay too, though they follow `password=` or `Bearer`.
 */
export function redactText(text: string, secrets: readonly string[] = [], titles: readonly string[] = []): string {
  const passwords = connectionPasswords(text);
  const learnt = passwordsIn(text, passwords);
  const known = learnt.length > 0 ? [knownSecrets(secrets), new KnownSecrets(learnt)] : [knownSecrets(secrets)];
  const guessed = [
    ...shapedSecrets(text),
    ...pairedSecrets(text),
    ...nestedSecrets(text, isSecretKey, "code"),
    ...embeddedSecrets(text, isSecretName, "code"),
  ];
  return hideSpans(text, [
    ...known.flatMap((one) => one.spansIn(text) ?? []),
    ...passwords,
    ...exceptWordsOf(titles, guessed, text),
    ...encodedSecrets(text, (decoded) => evidentSecrets(decoded, known)),
  ]);
}

/** The secrets that are beyond doubt even in text that was decoded on the chance. */
export function evidentSecrets(text: string, known: readonly KnownSecrets[]): Span[] {
  return [
    ...known.flatMap((one) => one.spansIn(text) ?? []),
    ...connectionPasswords(text),
    ...shapedSecrets(text),
    ...[...pairedSecrets(text)].filter((span) => looksRandom(text.slice(...span))),
  ];
}

function exceptWordsOf(titles: readonly string[], spans: Span[], text: string): Span[] {
  if (spans.length === 0) return spans;
  const places = titles.flatMap((title) => occurrences(text, title));
  return spans.filter(([start, end]) => {
    // The title must hold the name as well: a test that is called "admin" does not uncover `password=admin`.
    const title = places.find(([from, to]) => from < start && start < to);
    if (!title) return true;
    const value = text.slice(start, Math.min(end, title[1]));
    return looksRandom(value) && !isPlainWords(value);
  });
}
