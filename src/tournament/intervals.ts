import jStat from 'jstat';
import { pow } from '../core/maths.ts';
import { mean, sum } from '../core/statistics.ts';
import type { Played } from './played.ts';

const MISS_RATE = 0.05;
/** With fewer values, `anytimeHalfWidth` can rule out no mean at all. */
export const FEWEST_FOR_ANYTIME = 5;

/** An independent part of an estimate's variance, with the degrees of freedom that it was measured with. */
export interface VariancePart {
  readonly variance: number;
  readonly freedom: number;
}

const sumOfSquares = (values: readonly number[]): number => sum(values.map((value) => value * value));

/** The variance of an estimate, from how far it moves when each of its battles is left out in turn. */
export function jackknife(shifts: readonly number[]): VariancePart {
  const freedom = shifts.length - 1;
  return { variance: (sumOfSquares(shifts) * freedom) / shifts.length, freedom };
}

/**
 * Half the width of a 95% interval, by Student's t. Of the two usual forms of Welch's degrees of freedom, this is the
 * one that is not biased low when each part rests on two or three battles.
 */
export function halfWidth(parts: readonly VariancePart[]): number {
  const total = sum(parts.map(({ variance }) => variance));
  if (total === 0) return 0;
  const spread = sum(parts.map(({ variance, freedom }) => ((variance / total) * (variance / total)) / (freedom + 2)));
  const freedom = Math.min(1 / spread - 2, sum(parts.map((part) => part.freedom)));
  // The library uses native maths, whose last digits differ between platforms.
  return Number(jStat.studentt.inv(1 - MISS_RATE / 2, freedom).toFixed(4)) * Math.sqrt(total);
}

/** A value from each of the battles with one opponent. */
export interface Sample {
  readonly battles: readonly Played[];
  readonly values: readonly number[];
}

/**
 * Half the width of the interval of the mean of these samples' means; null if one has a lone battle. Duels of different
 * pairings are independent, so their variances add, as RoboRumble has it. A bad melee is bad against all nine opponents
 * at once, so there the battles are the only independent units.
 */
export function intervalOfMean(samples: readonly Sample[]): number | null {
  if (samples.length === 0 || samples.some(({ values }) => values.length < 2)) return null;
  const strata = samples.map(({ values }) => {
    const centre = mean(values);
    return values.map((value) => (value - centre) / (values.length - 1) / samples.length);
  });
  const battles = samples.flatMap((sample) => sample.battles);
  if (battles.every(({ entrants }) => entrants.length === 2)) return halfWidth(strata.map(jackknife));
  const byBattle = new Map<Played | undefined, number>();
  for (const [at, shift] of strata.flat().entries())
    byBattle.set(battles[at], (byBattle.get(battles[at]) ?? 0) + shift);
  return halfWidth([jackknife([...byBattle.values()])]);
}

/** Cuts a half width to the least that spans the whole scale, from `lowest` to 100. It covers what it did before. */
export function onScale(centre: number, width: number | null, lowest = 0): number | null {
  return width === null ? null : Math.min(width, Math.max(centre - lowest, 100 - centre));
}

/**
 * Half the width of an interval that holds the mean of normal `values` at every length of the series at once, 95% of
 * the time; null for fewer than five. It is the means whose Bayes factor, with a unit normal prior on the effect
 * size, is under 20. That factor is a martingale, so by Ville's inequality no rule for stopping can spoil it.
 */
export function anytimeHalfWidth(values: readonly number[]): number | null {
  const count = values.length;
  const reach = (count + 1) * (1 - pow((MISS_RATE * MISS_RATE) / (count + 1), 1 / count));
  if (!(reach < count)) return null;
  const centre = mean(values);
  const variance = sumOfSquares(values.map((value) => value - centre)) / count;
  return Math.sqrt((variance * reach) / (count - reach));
}
