import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PatternView } from "../../src/api/shapes.js";
import { count, moment, number } from "../text/text.js";

/** A pattern's course. The pointer or the arrow keys read off one bar. */
export function Chart({ pattern: { series, range, type, impact } }: { pattern: PatternView }): JSX.Element {
  const [chosen, choose] = useState<number | null>(null);
  const peak = Math.max(0, ...series);
  const top = roundUp(peak);
  const at = chosen ?? series.lastIndexOf(peak);

  const start = Date.parse(range.start);
  const end = Date.parse(range.end);
  const timeAt = (share: number): string =>
    moment(start + share * (end - start), end - start < 3_600_000 ? "2-digit" : undefined);
  const value = series[at] ?? 0;
  const slowdown = value === 0 ? "No samples" : `Typical value ${number(value)}`;
  const amount = type === "performance_degradation" ? slowdown : count(value, "occurrence");
  const during = `${timeAt(at / series.length)} to ${timeAt((at + 1) / series.length)}`;

  function onKeyDown(event: KeyboardEvent): void {
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: series.length - 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    choose(Math.max(0, Math.min(series.length - 1, to)));
  }

  return (
    <figure class={`card chart ${impact.toLowerCase()}`}>
      <figcaption>
        <strong>{amount}</strong>
        <span class="muted">
          {chosen === null && "at its peak, "}
          {during}
        </span>
      </figcaption>
      <div class="scale" aria-hidden="true">
        {[top, top / 2, 0].map((tick) => (
          <span>{number(tick)}</span>
        ))}
      </div>
      <div
        class="bars"
        tabIndex={0}
        role="slider"
        aria-label="Course over time"
        aria-valuemin={0}
        aria-valuemax={series.length - 1}
        aria-valuenow={at}
        aria-valuetext={`${amount}, ${during}`}
        onKeyDown={onKeyDown}
        onMouseLeave={() => choose(null)}
        onBlur={() => choose(null)}
      >
        {series.map((height, index) => (
          <div class={index === chosen ? "chosen" : undefined} onMouseEnter={() => choose(index)}>
            {height > 0 && <span style={{ height: `${(100 * height) / top}%` }} />}
          </div>
        ))}
      </div>
      <div class="axis" aria-hidden="true">
        {[0, 0.5, 1].map((share) => (
          <span>{timeAt(share)}</span>
        ))}
      </div>
    </figure>
  );
}

/** A round number at or above `peak` whose half is round too. */
function roundUp(peak: number): number {
  if (peak <= 0) return 2;
  const unit = 10 ** Math.floor(Math.log10(peak));
  const steps = unit === 1 ? [2, 4, 6, 8] : [1, 2, 3, 4, 6, 8];
  return unit * (steps.find((step) => step * unit >= peak) ?? 10);
}

export function Sparkline({ pattern: { series, impact } }: { pattern: PatternView }): JSX.Element {
  const peak = Math.max(...series) || 1;
  return (
    <svg
      class={`sparkline ${impact.toLowerCase()}`}
      viewBox={`0 0 ${series.length} 24`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      {series.map((value, at) => {
        const height = value > 0 ? Math.max(2, (24 * value) / peak) : 1;
        return <rect x={at} y={24 - height} width="0.72" height={height} opacity={value > 0 ? 1 : 0.3} />;
      })}
    </svg>
  );
}
