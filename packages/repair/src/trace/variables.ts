import { cached } from "../collections.js";
import { functionAround } from "../syntax/queries.js";
import { lastOf } from "./heap.js";
import type { Frame, Step } from "./step.js";

/**
 * Finds the write that a variable's value came from. A read is recorded with its value, so the name and that value
 * tell it without each language's rules of scope: closures, imports and class attributes all go the same way.
 */
export class Variables {
  private readonly byFrame = new Map<Frame, Map<string, Step>>();
  private readonly byName = new Map<string, Step[]>();

  write(name: string, step: Step): void {
    step.writes = name;
    cached(this.byFrame, step.frame, () => new Map()).set(name, step);
    cached(this.byName, name, () => []).push(step);
  }

  /** `value` is 0 where the read is known only from the text. */
  writerOf(name: string, { frame, site }: Step, value: number): Step | undefined {
    const fits = (write: Step): boolean => value === 0 || write.value === 0 || write.value === value;
    const own = this.byFrame.get(frame)?.get(name);
    if (own && fits(own)) return own;
    const isVisible = (write: Step): boolean =>
      write.site.source === site.source || (write.value === value && !functionAround(write.site.node));
    return lastOf(this.byName.get(name), (write) => fits(write) && isVisible(write)) ?? own;
  }

  /** A module's constant or a class's attribute, read as a field. */
  constantOf(name: string, value: number): Step | undefined {
    return lastOf(this.byName.get(name), (write) => write.value === value && !functionAround(write.site.node));
  }
}
