import { randomInt } from "node:crypto";

// Without i, l, o and u, which are misread.
const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";
const LENGTH = 8;

/** Eight random letters and digits, such as `7f3ak2mq`. Any unique start of an id stands for it. */
export function newProposalId(): string {
  return Array.from({ length: LENGTH }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join("");
}
