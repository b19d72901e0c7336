import { Places } from "@dbg/repair";
import type { TestResult } from "@dbg/runner";
import { failed, messagesOf, type Observation } from "../../session/observe.js";
import type { ChangeRunner } from "./change-runner.js";

/** The tests that fail in the same way before and after a change, and are not seen to run a line of it. */
export async function oldFailuresOf(
  before: Observation,
  after: Observation,
  runner: ChangeRunner | null,
): Promise<TestResult[]> {
  const said = messagesOf(before);
  const says = messagesOf(after);
  const same = failed(after).filter(({ id }) => said.get(id) === says.get(id));
  if (same.length === 0 || !runner || runner.lines.length === 0) return same;

  const reach = await runner.measureCoverage(new Places(runner.sources), same);
  const messageIn = ({ failingTests }: Observation, { name }: TestResult): string | undefined =>
    failingTests.find((test) => test.name === name)?.symptom.message;
  // A constant is set before any test runs. Whoever runs code of its file may read it, or now fails with other numbers.
  const usersOf = (source: ChangeRunner["sources"][number]): TestResult[] =>
    reach.failing.filter(
      (test) =>
        reach.places.numbersIn(source).some((place) => test.hits.has(place)) ||
        messageIn(before, test) !== messageIn(after, test),
    );
  const reaching = runner.lines.flatMap(({ source, nodes }) =>
    nodes.flatMap((node) => {
      const { failing, outside } = reach.of(node);
      return outside && /^(number|string|boolean|regex)$/.test(node.kind) ? usersOf(source) : failing;
    }),
  );
  return same.filter(({ id }) => !reaching.some((test) => test.id === id));
}
