import { type Estimate, estimateMean, mean } from '../../src/core/statistics.ts';

/** The first side's percentage of all the points in independent pairs of scores, by the ratio estimator. */
export function estimateShare(scores: readonly (readonly [number, number])[]): Estimate {
  const meanTotal = mean(scores.map(([ours, theirs]) => ours + theirs));
  const share = mean(scores.map(([ours]) => ours)) / meanTotal;
  const residuals = scores.map(([ours, theirs]) => ours - share * (ours + theirs));
  return { value: 100 * share, standardError: (100 * estimateMean(residuals).standardError) / meanTotal };
}

/** `a` less `b`, in standard errors of the difference between two independent estimates. */
export function zScore(a: Estimate, b: Estimate): number {
  return (a.value - b.value) / Math.sqrt(a.standardError * a.standardError + b.standardError * b.standardError);
}
