/** What `work` gives, or `fallback` if it throws. Reading the user's values runs the user's code, which may. */
export function orElse<Value, Fallback = undefined>(work: () => Value, fallback?: Fallback): Value | Fallback {
  try {
    return work();
  } catch {
    return fallback as Fallback;
  }
}
