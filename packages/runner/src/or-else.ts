/** What `work` gives, or `fallback` if it throws. For reading what may be missing, unreadable or damaged. */
export function orElse<Value, Fallback = undefined>(work: () => Value, fallback?: Fallback): Value | Fallback {
  try {
    return work();
  } catch {
    return fallback as Fallback;
  }
}
