import { mean } from '../core/statistics.ts';
import { intervalOfMean, type Sample } from '../tournament/intervals.ts';
import { type Played, shareOf } from '../tournament/played.ts';

/** A measure of a variant, beside the unchanged entrant's. Intervals are half the width of a 95% one, or null. */
export interface Difference {
  readonly mean: number;
  readonly interval: number | null;
  /** Less the unchanged entrant's, on the same seeds. Null if no seed gave both a value. */
  readonly difference: number | null;
  readonly differenceInterval: number | null;
  /** The pairs of battles that the difference rests on. */
  readonly battles: number;
}

/** A battle with one opponent, and the value that each of the two has on its seed. NaN is none. */
export interface Pair {
  readonly battle: Played;
  readonly value: number;
  readonly unchanged: number;
}

/** `strata` holds the pairs for each opponent, and each opponent counts alike. Undefined if there are no values. */
export function differenceOf(strata: readonly (readonly Pair[])[]): Difference | undefined {
  const samplesOf = (pick: (pair: Pair) => number): Sample[] =>
    strata.flatMap((pairs) => {
      const known = pairs.filter((pair) => !Number.isNaN(pick(pair)));
      return known.length === 0 ? [] : { battles: known.map(({ battle }) => battle), values: known.map(pick) };
    });
  const meanOf = (samples: Sample[]): number => mean(samples.map(({ values }) => mean(values)));
  const own = samplesOf(({ value }) => value);
  const gains = samplesOf(({ value, unchanged }) => value - unchanged);
  if (own.length === 0) return undefined;
  return {
    mean: meanOf(own),
    interval: intervalOfMean(own),
    difference: gains.length === 0 ? null : meanOf(gains),
    differenceInterval: intervalOfMean(gains),
    battles: new Set(gains.flatMap(({ battles }) => battles)).size,
  };
}

/** The battles of one variant. Those of all variants have the same seeds, seats and order. */
export interface Showing<Battle extends Played = Played> {
  readonly name: string;
  readonly battles: readonly Battle[];
}

/** For each opponent, the pairs of what `valueIn` finds in the battles with it. */
export function pairsOf<Battle extends Played>(
  [variant, unchanged]: readonly [Showing<Battle>, Showing<Battle>],
  opponents: readonly string[],
  valueIn: (battle: Battle, name: string, opponent: string) => number,
): Pair[][] {
  return opponents.map((opponent) =>
    variant.battles.flatMap((battle, at) => {
      if (!battle.entrants.includes(opponent)) return [];
      const twin = unchanged.battles[at] as Battle;
      return {
        battle,
        value: valueIn(battle, variant.name, opponent),
        unchanged: valueIn(twin, unchanged.name, opponent),
      };
    }),
  );
}

/** The variant's percentage of the points, and its gain. */
export function shareDifference(showings: readonly [Showing, Showing], opponents: readonly string[]) {
  return differenceOf(pairsOf(showings, opponents, shareOf)) as Difference & { readonly difference: number };
}

/** Whom `name` met in a battle, and the mean of its shares against them. Only a melee has more than one. */
export function shareAgainstAll(battle: Played, name: string): { opponent: string; share: number } {
  const rivals = battle.entrants.filter((one) => one !== name).sort();
  return { opponent: rivals.join(' + '), share: mean(rivals.map((rival) => shareOf(battle, name, rival))) };
}
