import { mean, sum } from '../../core/statistics.ts';
import type { Deeds, Spirits } from '../../team/conduct.ts';
import type { ReckoningNote } from '../../team/notes.ts';
import { halfWidth, jackknife } from '../../tournament/intervals.ts';
import type { Trial } from './team-trials.ts';

/** A value, and half the width of its 95% interval. Both are NaN if what it counts never happened. */
export interface Measured {
  readonly value: number;
  readonly interval: number;
}

/** A figure from any number of battles. */
export type Statistic = (trials: readonly Trial[]) => number;

/** Tanks learn and keep their esteem from round to round, so the jackknife leaves out whole battles. */
export function measure(statistic: Statistic, trials: readonly Trial[], control?: readonly Trial[]): Measured {
  const without = (left: number): number => {
    const of = (all: readonly Trial[]): number => statistic(all.filter((_, place) => place !== left));
    return of(trials) - (control === undefined ? 0 : of(control));
  };
  const value = without(-1);
  return { value, interval: halfWidth([jackknife(trials.map((_, place) => without(place) - value))]) };
}

export const share: Statistic = (trials) => mean(trials.map((trial) => trial.share));

type Count = (reckoning: ReckoningNote) => number;

function ratio(part: Count, whole: Count, scale = 100): Statistic {
  return (trials) => {
    const reckonings = trials.flatMap((trial) => trial.reckonings);
    return (scale * sum(reckonings.map(part))) / sum(reckonings.map(whole));
  };
}

const turns: Count = ({ conduct }) => conduct.turns;

/** The percentage of turns spent in panic. */
export const timeInPanic: Statistic = ratio(({ panicTurns }) => panicTurns, turns);
/** The mean distance from the target, in px. */
export const rangeKept: Statistic = ratio(({ conduct }) => conduct.range, turns, 1);

/** `part` as a percentage of `whole`, among deeds done in these spirits. */
export function rateOf(part: keyof Deeds, whole: keyof Deeds, spirits: readonly Spirits[]): Statistic {
  const count =
    (deed: keyof Deeds): Count =>
    ({ conduct }) =>
      sum(spirits.map((kind) => conduct.deeds[kind][deed]));
  return ratio(count(part), count(whole));
}

/** The percentage of verdicts that mates chose to follow. */
export const verdictsFollowed: Statistic = rateOf('followed', 'verdicts', ['stressed', 'uneasy', 'level', 'elated']);
