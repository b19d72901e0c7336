export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

/** The half-width of the 95% interval for the difference between the means of two samples, by Welch's method. */
export function marginOfDifference(one: readonly number[], other: readonly number[]): number {
  const a = varianceOf(one) / one.length;
  const b = varianceOf(other) / other.length;
  if (a + b === 0) return 0;
  const freedom = (a + b) ** 2 / (a ** 2 / (one.length - 1) + b ** 2 / (other.length - 1));
  // Student's quantile as a series in 1 / freedom: within 2% from 2 degrees on.
  return (1.96 + 2.37 / freedom + 2.82 / freedom ** 2 + 3.5 / freedom ** 3) * Math.sqrt(a + b);
}

function varianceOf(values: readonly number[]): number {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  return values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1);
}
