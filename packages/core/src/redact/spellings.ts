/** One way to write a secret. */
export interface Spelling {
  text: string;
  kind: "plain" | "base64" | "numbers";
  /** So many characters of it in a row may give the secret away. */
  least: number;
}

/** Fewer bytes of a secret give little away, and could be any text. */
const LONG_PART = 8;
const SHORTEST_ENCODED = 6;

/** What many secrets and much other text have in common: a key's armour, and the server in an address. */
const COMMON = /-----[A-Z ]+-----|^\w+:\/\/[^/@]+(?=\/)/g;

/** A secret as it is, escaped, and in base64 and hex. Text with `%` escapes is decoded instead: it has too many forms. */
export function spellingsOf(secret: string): Spelling[] {
  if (secret.trim() === "") return [];
  const own = secret.replace(COMMON, "").trim() || secret;
  const bytes = Buffer.from(own);
  const spelt = (texts: string[], kind: Spelling["kind"], least: number): Spelling[] =>
    [...new Set(texts)].map((text) => ({ text, kind, least: Math.min(least, text.length) }));
  const plain = [
    ...spelt(own === secret ? [] : [secret], "plain", Infinity),
    ...spelt(
      [
        own,
        JSON.stringify(own).slice(1, -1),
        own.replace(/['\\]/g, "\\$&"),
        bytes.toString("latin1"),
        bytes.toString("latin1").replaceAll(" ", "+"),
      ],
      "plain",
      LONG_PART,
    ),
  ];
  if (bytes.length < SHORTEST_ENCODED) return plain;
  const hex = bytes.toString("hex");
  return [
    ...plain,
    ...spelt(inBase64(bytes), "base64", Math.floor((LONG_PART * 4) / 3)),
    ...spelt([hex, hex.toUpperCase()], "numbers", LONG_PART * 2),
    // The two ways in which Node prints a Buffer. It may show only the first eight bytes.
    ...spelt([bytes.join(", ")], "numbers", LONG_PART * 4 - 2),
    ...spelt([hex.replace(/..(?!$)/g, "$& ")], "numbers", LONG_PART * 3 - 1),
  ];
}

/** At each of the three alignments, the characters that do not depend on what comes before or after. */
function inBase64(bytes: Buffer): string[] {
  return [0, 1, 2].flatMap((shift) => {
    const shifted = Buffer.concat([Buffer.alloc(shift), bytes]);
    return (["base64", "base64url"] as const).map((alphabet) =>
      shifted.toString(alphabet).slice(Math.ceil((shift * 4) / 3), Math.floor((shifted.length * 4) / 3)),
    );
  });
}
