import { ErrorClassifier, type ErrorType } from "@dbg/core";
import type { LogAnalysis } from "@dbg/proposal";
import { likelyCommit, type ProposalInput } from "./input.js";

type Option = LogAnalysis["options"][number];

const unverified = (title: string, detail: string): Option => ({ title, detail, confidence: null });

const RETRY = [
  "Retry the call, and stop calling while the other side is down",
  "If the call is safe to repeat, wrap it in `RetryPolicy` and `CircuitBreaker` of `@dbg/core`.",
] as const;
const ENVIRONMENT = [
  "Check where the service runs",
  "Run `dbg diagnose` there: it checks versions, dependencies, disk and variables.",
] as const;

/** What helps with an error of a class, whatever the code. */
const BY_TYPE: Partial<Record<ErrorType, readonly [title: string, detail: string]>> = {
  NETWORK: RETRY,
  TIMEOUT: RETRY,
  UNAVAILABLE: RETRY,
  RATE_LIMIT: [
    "Slow the calls down",
    "Wait as long as the server's `Retry-After` says, as `RetryPolicy` of `@dbg/core` does, and bound the calls that run at once.",
  ],
  RESOURCE: ENVIRONMENT,
  DEPENDENCY: ENVIRONMENT,
  CONFIGURATION: ENVIRONMENT,
  PERMISSION: [
    "Check the service's credentials",
    "A retry will not help. Look for a key, role or file mode that changed at the first occurrence.",
  ],
};

/** What can be done, the best first. Where the cause is unknown, they say what would find it. */
export function optionsFor(input: ProposalInput): Option[] {
  const { findings, explanation, reproduced } = input;
  const [{ pattern, faults, rises }] = findings;
  const [fault] = faults;
  const since = `git log --since=${pattern.first_seen.slice(0, 10)}`;
  if (rises || !fault) {
    return [
      unverified(
        "Profile it",
        `Replay some of ${pattern.agent}'s work with \`dbg profile --output before.json -- COMMAND\` on the last good version, and \`--compare before.json\` on this one. That names the function that grew.`,
      ),
      unverified(
        "Look at what changed",
        `The recent time starts at ${pattern.first_seen}. Compare that with the deployments, \`${since}\`, and the traffic.`,
      ),
    ];
  }

  const { location } = explanation;
  const commit = likelyCommit(input);
  const suspects = reproduced?.suspects.slice(0, 3).map(({ file, line }) => `${file}:${line}`);
  const known =
    BY_TYPE[fault.isRateLimit ? "RATE_LIMIT" : ErrorClassifier.classify(`${fault.type}: ${fault.sample.message}`).type];
  const where = location && `${location.file}:${location.line}`;
  const options = [
    reproduced?.remedy && {
      title: "Apply the verified patch",
      detail: `${reproduced.remedy.claim}.`,
      confidence: reproduced.patchConfidence,
    },
    pattern.type === "correlated_errors" &&
      unverified(
        "Look for what the services share",
        `${pattern.agent} failed first, at ${pattern.first_seen}. Check what it and the others all depend on, and what was deployed then.`,
      ),
    known && unverified(known[0], where ? `${known[1]} It fails at ${where}.` : known[1]),
    where &&
      !reproduced &&
      unverified(
        "Reproduce it, and let dbg search for a patch",
        `Run \`dbg analyze --fix -- COMMAND\` with your tests. If they do not show the error, dbg tries to write one that fails at ${where}.`,
      ),
    where &&
      reproduced &&
      !reproduced.remedy &&
      unverified(
        "Go on from the diagnosis",
        `No patch was trusted. Start at ${suspects?.join(", ") || where}, or add \`--model\` or \`--agent\`.`,
      ),
    commit &&
      unverified(
        `Take back commit ${commit.hash}`,
        `"${commit.subject}" changed ${commit.changedLine ? "the failing line" : "that file"} shortly before the first occurrence. That is all that speaks against it: \`git show ${commit.hash}\`.`,
      ),
    !where &&
      fault.frames[0] &&
      unverified(
        "Analyse it beside its code",
        `No file here fits ${fault.frames[0].location}. Run \`dbg analyze\` in the repository of ${fault.service}.`,
      ),
    !where &&
      !fault.frames[0] &&
      unverified(
        "Log the stack trace",
        `${fault.service} logs this failure without one, so its line is unknown. Log the exception itself, or search the code for its message.`,
      ),
  ];
  return options.filter((option) => !!option);
}
