import type { JSX } from "preact";
import type { RunEventView } from "../../src/api/shapes.js";
import { count, duration, label, number } from "../text/format.js";
import { Prose } from "../text/text.js";
import { Dot, type IconName } from "../ui/icon.js";
import { Loading } from "../ui/notice.js";

type Event<Type> = Extract<RunEventView, { type: Type }>;

/** A stage or a change of status, with what was learnt during it. */
interface Step {
  head: Event<"status" | "stage">;
  found: string[];
  count?: Event<"tried" | "tests">;
}

/** A stage that is over has not thereby succeeded, so only the end of a run gets a sign. */
const ENDS: Partial<Record<string, { tone: string; icon: IconName }>> = {
  done: { tone: "info", icon: "check" },
  failed: { tone: "bad", icon: "cross" },
  cancelled: { tone: "plain", icon: "dash" },
};

export function Timeline({ events, isLive }: { events: RunEventView[]; isLive: boolean }): JSX.Element {
  const steps = stepsOf(events);
  if (!steps[0]) return <Loading />;
  const start = Date.parse(steps[0].head.at);
  return (
    <div class="card" role="log" aria-label="Timeline">
      <ol class="timeline">
        {steps.map(({ head, found, count: latest }, index) => {
          const isCurrent = isLive && index === steps.length - 1;
          const mark = isCurrent
            ? { tone: "current" }
            : (head.type === "status" && ENDS[head.status]) || { tone: "past" };
          return (
            <li key={head.number} aria-current={isCurrent ? "step" : undefined}>
              <Dot {...mark} />
              <div>
                <strong>{label(head.type === "stage" ? head.stage : head.status)}</strong>
                <p class="muted">
                  <Prose>{head.message}</Prose>
                </p>
                {found.map((message) => (
                  <Prose as="p">{message}</Prose>
                ))}
                {/* It changes every second, which is too often to read aloud. */}
                {latest && (
                  <p aria-live="off">
                    {latest.type === "tests"
                      ? latest.message
                      : `${count(latest.candidates, "candidate")} tried, ${number(latest.passing)} passing the quick checks`}
                  </p>
                )}
              </div>
              <time dateTime={head.at}>{duration(Date.parse(head.at) - start)}</time>
            </li>
          );
        })}
      </ol>
    </div>
  );
}

function stepsOf(events: RunEventView[]): Step[] {
  const steps: Step[] = [];
  for (const event of events) {
    const last = steps.at(-1);
    if (event.type === "status" || event.type === "stage") steps.push({ head: event, found: [] });
    else if (event.type === "found") last?.found.push(event.message);
    else if (last) last.count = event;
  }
  return steps;
}
