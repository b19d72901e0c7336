import path from "node:path";
import { parseJson } from "../../text.js";
import type { ProjectFiles } from "../project-files.js";
import type { Report, ReportedTest } from "../toolchain.js";

interface Event {
  Action?: string;
  Package?: string;
  Test?: string;
  Output?: string;
  Elapsed?: number;
}

interface Outcome {
  suite: string;
  name: string;
  status?: ReportedTest["status"];
  seconds?: number;
  output: string;
}

const STATUSES: Record<string, ReportedTest["status"]> = { pass: "passed", fail: "failed", skip: "skipped" };

/** Reads what `go test -json` prints. */
export function readGoTest(text: string, files: ProjectFiles): Report {
  const outcomes = new Map<string, Outcome>();
  for (const line of text.split("\n")) {
    const { Action = "", Package: suite = "", Test: name = "", Output = "", Elapsed } = parseJson<Event>(line) ?? {};
    const outcome = outcomes.get(`${suite} ${name}`) ?? { suite, name, output: "" };
    outcomes.set(`${suite} ${name}`, outcome);
    outcome.output += Output.replace(/^\s*(=== |--- ).*\n/, "");
    if (STATUSES[Action] && outcome.status !== "failed")
      Object.assign(outcome, { status: STATUSES[Action], seconds: Elapsed });
  }

  // A test that never ends was running when its package's program did. A benchmark has no end of its own.
  const all = [...outcomes.values()].filter(({ name }) => name !== "" && !name.startsWith("Benchmark"));
  const isFailed = ({ status = "failed" }: Outcome): boolean => status === "failed";
  const parentsOf = (some: Outcome[]): Set<string> =>
    new Set(
      some.flatMap(({ suite, name }) =>
        [...name.matchAll(/\/|$/g)].map(({ index }) => `${suite} ${index === name.length ? "" : name.slice(0, index)}`),
      ),
    );
  const parents = parentsOf(all);
  const explained = parentsOf(all.filter(isFailed));
  const isOwnFailure = (one: Outcome): boolean => isFailed(one) && !explained.has(`${one.suite} ${one.name}`);

  const tests = all
    .filter((one) => !parents.has(`${one.suite} ${one.name}`) || isOwnFailure(one))
    .map((one): ReportedTest => {
      const { suite, name, status = "failed", seconds = 0 } = one;
      const titles = name.split("/");
      const file = fileOf(suite, titles[0] ?? "", files);
      // A subtest's panic is printed under the test around it.
      const around = titles.length > 1 ? (outcomes.get(`${suite} ${titles[0]}`)?.output ?? "") : "";
      const error = isFailed(one)
        ? errorOf(one.output + (/^panic: /m.test(around) ? around : ""), file, files)
        : undefined;
      return { suite, titles, name, file, status, durationMs: 1000 * seconds, error };
    });
  const broken = [...outcomes.values()].filter(
    (one) => one.name === "" && one.status === "failed" && isOwnFailure(one),
  );
  return { tests, errors: broken.map(({ output }) => output.trim()) };
}

function fileOf(suite: string, test: string, files: ProjectFiles): string | null {
  const [folder] = files.called("go.mod").flatMap((manifest) => {
    const module = /^module\s+"?([^\s"]+)/m.exec(files.text(manifest))?.[1] ?? "";
    return `${suite}/`.startsWith(`${module}/`)
      ? path.posix.join(manifest, "..", `.${suite.slice(module.length)}`)
      : [];
  });
  return (
    files.in(folder ?? "").find((file) => file.endsWith("_test.go") && files.text(file).includes(`func ${test}(`)) ??
    null
  );
}

/** A test's log names its file without the folder. */
function errorOf(output: string, file: string | null, files: ProjectFiles): ReportedTest["error"] {
  const folder = path.join(files.root, path.dirname(file ?? ""));
  const stack = output.replace(/^\s+([\w.-]+\.go:\d+):/gm, (_line, place: string) => `${folder}/${place}:`);
  const panic = /^panic: (.*)/m.exec(output)?.[1];
  const message = panic ?? output.replace(/^\s+[\w.-]+\.go:\d+: /gm, "").trim();
  return { type: panic ? "Panic" : "Failure", message, stack };
}
