import type { TestResult, TestRun } from "@dbg/runner";
import type { Build, Places } from "../build/places.js";
import type { SourceFile } from "../project/source-file.js";
import type { Node } from "../syntax/node.js";

/** Who runs a node. */
export interface Reached {
  readonly failing: readonly TestResult[];
  readonly passing: readonly TestResult[];
  /** Whether it runs outside any test, as when its module loads. */
  readonly outside: boolean;
}

const NOBODY: Reached = { failing: [], passing: [], outside: false };

/** The coverage of code that has not been run. */
export const NO_HITS = { hits: new Map<number, number>(), steps: 0, values: new Map<number, string>() };

/** Per-test coverage, by node. */
export class Reach {
  readonly failing: readonly TestResult[];
  readonly passing: readonly TestResult[];
  /** The files of which anything ran. */
  readonly sources: readonly SourceFile[];
  private readonly byPlace = new Map<number, { failing: TestResult[]; passing: TestResult[]; outside: boolean }>();

  constructor(
    readonly places: Places,
    { tests, outside }: Pick<TestRun, "tests" | "outside"> = { tests: [], outside: NO_HITS },
  ) {
    this.failing = tests.filter(({ status }) => status === "failed");
    this.passing = tests.filter(({ status }) => status === "passed");
    for (const place of [outside, ...tests].flatMap(({ hits }) => [...hits.keys()])) {
      if (!this.byPlace.has(place))
        this.byPlace.set(place, { failing: [], passing: [], outside: outside.hits.has(place) });
    }
    for (const test of this.failing) for (const place of test.hits.keys()) this.byPlace.get(place)?.failing.push(test);
    for (const test of this.passing) for (const place of test.hits.keys()) this.byPlace.get(place)?.passing.push(test);
    this.sources = [...new Set([...this.byPlace.keys()].flatMap((place) => places.sourceOf(place) ?? []))];
  }

  /** All code that the tests run, counting its steps: an edit may make a loop endless that lies in another file. */
  get build(): Build {
    return this.places.build(this.sources);
  }

  /** Who takes a branch's `then`, and who passes it by, at least once. */
  outcomesOf(branch: Node): Reached[] {
    const { failing, passing, outside } = this.of(branch);
    return this.waysOf(branch).map((goes) => {
      const takes = ({ hits }: TestResult): boolean => goes(hits);
      return { failing: failing.filter(takes), passing: passing.filter(takes), outside };
    });
  }

  /** For `then` and for the other way, a test of whether a run with these hits ever went there. */
  waysOf(branch: Node): ((hits: ReadonlyMap<number, number>) => boolean)[] {
    const then = branch.child("then");
    const first = then?.kind === "block" ? then.children[0] : then;
    const place = this.places.placeOf(branch);
    const taken = first && this.places.placeOf(first);
    if (place === undefined || taken === undefined) return [];
    return [(hits) => hits.has(taken), (hits) => (hits.get(taken) ?? 0) < (hits.get(place) ?? 0)];
  }

  of(node: Node): Reached {
    return this.byPlace.get(this.places.placeOf(node) ?? -1) ?? NOBODY;
  }
}
