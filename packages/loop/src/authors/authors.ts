import type { Attempt, Usage } from "@dbg/proposal";
import type { Ending } from "../breakers.js";
import type { Solution } from "../solution.js";
export function checkAuthors(_options: unknown): void {}
export class Authors {
  ending: Ending | null = null;
  solution: Solution | null = null;
  solutions: Solution[] = [];
  usage?: Usage;
  static async of(..._a: unknown[]): Promise<Authors | null> {
    return null;
  }
  async iterate(_a: unknown): Promise<Attempt[]> {
    return [];
  }
}
