import { stripVTControlCharacters } from "node:util";

/** Keeps the start and the end of a run's output: the first error is at one, the summary at the other. */
export class OutputBuffer {
  readonly #half: number;
  #head = "";
  #tail = "";
  #length = 0;

  constructor(keptCharacters: number = 1_000_000) {
    this.#half = Math.ceil(keptCharacters / 2);
  }

  add(text: string): void {
    this.#length += text.length;
    const room = this.#half - this.#head.length;
    this.#head += text.slice(0, room);
    this.#tail += text.slice(room);
    if (this.#tail.length > 2 * this.#half) this.#tail = this.#tail.slice(-this.#half);
  }

  text(): string {
    const tail = this.#tail.slice(-this.#half);
    const cut = this.#length - this.#head.length - tail.length;
    return stripVTControlCharacters(this.#head + (cut > 0 ? `\n[${cut} characters cut]\n` : "") + tail);
  }
}
