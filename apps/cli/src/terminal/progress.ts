import type { ProgressEvent } from "@dbg/loop";
import type { Env } from "../commands/command.js";
import { plural } from "../report/words.js";
import { paintFor, type Output } from "./output.js";
import { printable } from "./controls.js";
import { keepStart } from "./width.js";

export interface Progress {
  update(event: ProgressEvent): void;
  /** Leaves the cursor at the start of an empty line. */
  stop(): void;
}

const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_MS = 100;
const ERASE_LINE = "\r\x1b[K";
/** Often enough to show life in a CI log, and seldom enough not to fill it. */
const PLAIN_INTERVAL_MS = 5000;

/** One live line on a terminal, and plain lines elsewhere. */
export function showProgress(output: Output, env: Env): Progress {
  return output.isTerminal && env.TERM !== "dumb" ? liveLine(output, env) : plainLines(output);
}

export const progressText = (event: ProgressEvent): string =>
  event.type === "tried"
    ? `Tried ${plural(event.candidates, "candidate")}, ${event.passing} passing`
    : printable(event.message);

// The cursor is never hidden, so a kill leaves the terminal as it was.
function liveLine(output: Output, env: Env): Progress {
  const paint = paintFor(output, env);
  const started = Date.now();
  let stage = "Starting";
  let count = "";
  let frame = 0;
  let printedLines = false;

  const draw = (): void => {
    // A line that wraps cannot be erased, so room is left for the spinner, the echo of a Ctrl-C and the cursor.
    const room = (output.columns ?? 80) - 5;
    const figures = keepStart(`  ${count}${Math.floor((Date.now() - started) / 1000)}s`, room);
    const spinner = SPINNER.charAt(frame % SPINNER.length);
    output.write(`${ERASE_LINE}${paint.cyan(spinner)} ${keepStart(stage, room - figures.length)}${paint.dim(figures)}`);
  };
  const timer = setInterval(() => {
    frame++;
    draw();
  }, FRAME_MS).unref();

  return {
    update(event) {
      if (event.type === "tried" || event.type === "tests") {
        count = event.type === "tests" ? `${event.message}, ` : `${event.candidates} tried, ${event.passing} passing, `;
        return;
      }
      if (event.type === "stage") {
        stage = printable(event.message);
        if (event.stage !== "search") count = "";
      } else {
        output.write(`${ERASE_LINE}${paint.dim(printable(event.message))}\n`);
        printedLines = true;
      }
      draw();
    },
    stop() {
      clearInterval(timer);
      output.write(printedLines ? `${ERASE_LINE}\n` : ERASE_LINE);
    },
  };
}

function plainLines(output: Output): Progress {
  const started = Date.now();
  const stagesSeen = new Set<string>();
  let lastLineAt = started;

  return {
    update(event) {
      const now = Date.now();
      // Each iteration goes through the stages again, so only a stage's first start is news.
      const isNews = event.type === "found" || (event.type === "stage" && !stagesSeen.has(event.stage));
      if (!isNews && now - lastLineAt < PLAIN_INTERVAL_MS) return;
      if (event.type === "stage") stagesSeen.add(event.stage);
      lastLineAt = now;
      output.write(`[${((now - started) / 1000).toFixed(1)}s] ${progressText(event)}\n`);
    },
    stop() {},
  };
}
