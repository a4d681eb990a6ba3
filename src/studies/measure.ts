import { halfWidth, jackknife } from '../tournament/intervals.ts';

/** A value, and half the width of its 95% interval. Both are NaN if what it counts never happened. */
export interface Measured {
  readonly value: number;
  readonly interval: number;
}

/** A statistic of independent runs, less that of the `control` runs at the same places. Its interval is a jackknife's. */
export function measure<Run>(
  statistic: (runs: readonly Run[]) => number,
  runs: readonly Run[],
  control?: readonly Run[],
): Measured {
  const without = (left: number): number => {
    const of = (all: readonly Run[]): number => statistic(all.filter((_, place) => place !== left));
    return of(runs) - (control === undefined ? 0 : of(control));
  };
  const value = without(-1);
  return { value, interval: halfWidth([jackknife(runs.map((_, place) => without(place) - value))]) };
}
