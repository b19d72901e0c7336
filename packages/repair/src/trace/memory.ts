import { cached } from "../collections.js";
import { functionAround } from "../syntax/queries.js";
import { isObject, type Frame, type Step } from "./step.js";

/** A search for the step that wrote a value goes back over so many. */
const LOOKED_BACK = 200;

interface Contents {
  /** The first step that gave the object, unless that only read it from another. */
  creation?: Step;
  readonly fields: Map<string, Step>;
  /** The steps that put something into it or changed it, in their order. */
  readonly changes: Step[];
  /** The objects in it, and those that it is in. */
  readonly held: Set<number>;
  readonly holders: Set<number>;
  /** The calls that were given it, and so might have changed it. */
  readonly users: Frame[];
}

/** What a recording shows of the objects of a run, which it knows by their identity. */
export class Heap {
  private readonly objects = new Map<number, Contents>();

  of(object: number): Contents {
    return cached(this.objects, object, emptyContents);
  }

  put(object: number, key: string | null, step: Step): void {
    const { fields, changes } = this.of(object);
    if (key !== null) fields.set(key, step);
    changes.push(step);
    for (const part of key === null ? step.data : [step]) this.link(object, part);
  }

  link(holder: number, part: Step): void {
    if (!isObject(part) || part.value === holder) return;
    this.of(holder).held.add(part.value);
    this.of(part.value).holders.add(holder);
  }

  /** The step that put a value into an object: under this key, or else anywhere. */
  writerOf(object: number, key: string | null, value: number): Step | undefined {
    const { fields, changes } = this.of(object);
    const field = key === null ? undefined : fields.get(key);
    if (field && (field.value === value || field.value === 0)) return field;
    // A list's items move, but a name that was never written is no other field's.
    if (key !== null && !/^-?\d+$/.test(key)) return lastOf(changes, (one) => isArgument(one, value));
    return lastOf(changes, (one) => (isCall(one) ? isArgument(one, value) : one.value === value));
  }
}

const emptyContents = (): Contents => ({
  fields: new Map(),
  changes: [],
  held: new Set(),
  holders: new Set(),
  users: [],
});
const isCall = ({ receiver, writes }: Step): boolean => receiver !== undefined && writes === undefined;

const isArgument = (change: Step, value: number): boolean =>
  isCall(change) && change.data.some((argument) => argument.value === value);

const lastOf = (steps: readonly Step[] | undefined, fits: (step: Step) => boolean): Step | undefined =>
  steps?.slice(-LOOKED_BACK).findLast(fits);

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
