/** A measured value with its standard error. */
export interface Estimate {
  readonly value: number;
  readonly standardError: number;
}

/** The total of `values`; 0 if there are none. */
export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The arithmetic mean; NaN if there are no values. */
export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** `part` over `whole`; null if the whole is 0. */
export function ratio(part: number, whole: number): number | null {
  return whole === 0 ? null : part / whole;
}

/** The middle value, or the mean of the middle two; NaN if there are no values. */
export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return mean(sorted.slice(Math.floor((sorted.length - 1) / 2), Math.floor(sorted.length / 2) + 1));
}

/** The sample standard deviation, with n - 1 degrees of freedom; NaN for fewer than two values. */
export function standardDeviation(values: readonly number[]): number {
  if (values.length < 2) return Number.NaN;
  const centre = mean(values);
  return Math.sqrt(sum(values.map((value) => (value - centre) * (value - centre))) / (values.length - 1));
}

/** The mean of independent `values`. */
export function estimateMean(values: readonly number[]): Estimate {
  return { value: mean(values), standardError: standardDeviation(values) / Math.sqrt(values.length) };
}

/** Pearson's correlation of paired values; NaN if either list is constant. */
export function correlation(xs: readonly number[], ys: readonly number[]): number {
  const [meanX, meanY] = [mean(xs), mean(ys)];
  const products = xs.map((x, index) => (x - meanX) * ((ys[index] as number) - meanY));
  return sum(products) / (xs.length - 1) / (standardDeviation(xs) * standardDeviation(ys));
}
