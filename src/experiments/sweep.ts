import { mean } from '../core/statistics.ts';
import type { Variation } from '../spec/spec.ts';
import { meanShare, type Played } from '../tournament/played.ts';
import type { RunResult, Venue } from '../tournament/result.ts';
import { type Behaviour, measureIn, measuresOf } from './behaviour.ts';
import { type Difference, differenceOf, pairsOf, type Showing, shareDifference } from './differences.ts';

/** New values for traits and settings, by name. A name such as `Jitters:neuroticism` is one member's. */
export type Values = Readonly<Record<string, Variation['value']>>;

/** How one variant did. Intervals are half the width of a 95% one, or null after a single battle. */
export interface SweepRow {
  /** By name, as in `vary`. The first row has none: it is the team unchanged. */
  readonly values: Values;
  /** Its mean percentage of the points, over all opponents. */
  readonly share: number;
  readonly interval: number | null;
  /** Its share less the unchanged team's, on the same seeds. */
  readonly difference: number;
  readonly differenceInterval: number | null;
  /** Its mean share against each opponent. */
  readonly opponents: readonly { readonly name: string; readonly share: number }[];
  /** By measure, such as `panic` or `reading.heat`, the mean of its tanks. */
  readonly behaviour: Readonly<Record<string, Difference>>;
  /** The same for the members that the sweep leaves alone. Null if it varies them all. */
  readonly others: Readonly<Record<string, Difference>> | null;
}

/** The outcome of a sweep. */
export interface SweepResult extends RunResult, Venue {
  readonly team: string;
  readonly rows: readonly SweepRow[];
}

/** A variant's battles, each with what the variant's own tanks did, and the names that they had as `bots` there. */
export interface Variant
  extends Showing<Played & { readonly tanks: readonly Behaviour[]; readonly bots: readonly string[] }> {
  readonly values: Values;
}

/** A variant's values, as `name=value` pairs. */
export function labelOf(values: Values): string {
  const pairs = Object.entries(values).map(([name, value]) => `${name}=${value}`);
  return pairs.join(' ') || 'unchanged';
}

/** The measures that any tank of any variant has. */
export function measuresOfAll(variants: readonly Variant[]): string[] {
  return measuresOf(variants.flatMap(({ battles }) => battles.flatMap(({ tanks }) => tanks)));
}

/** Measures each variant against the first. `isSwept` says of each member whether the sweep changes it. */
export function sweepRows(
  variants: readonly Variant[],
  opponents: readonly string[],
  isSwept: readonly boolean[],
): SweepRow[] {
  const measures = measuresOfAll(variants);
  return variants.map((variant) => {
    const showings = [variant, variants[0] as Variant] as const;
    const behaviourOf = (counts: (place: number) => boolean) => {
      const entries = measures.flatMap((measure) => {
        const pairs = pairsOf(showings, opponents, ({ tanks }) =>
          mean(tanks.flatMap((tank, place) => (counts(place) ? (measureIn(tank, measure) ?? []) : []))),
        );
        const found = differenceOf(pairs);
        return found === undefined ? [] : [[measure, found] as const];
      });
      return Object.fromEntries(entries);
    };
    const { mean: share, interval, difference, differenceInterval } = shareDifference(showings, opponents);
    return {
      ...{ values: variant.values, share, interval, difference, differenceInterval },
      opponents: opponents.map((name) => ({ name, share: meanShare(variant.battles, variant.name, name) })),
      behaviour: behaviourOf(() => true),
      others: isSwept.every(Boolean) ? null : behaviourOf((place) => !isSwept[place]),
    };
  });
}

/** The measures that are worth showing: those that are not 0 throughout, as a lone bot's friendly fire is. */
export function tellingMeasures(rows: readonly SweepRow[]): string[] {
  const all = measuresOf(rows.map(({ behaviour }) => behaviour));
  return all.filter((measure) => rows.some(({ behaviour }) => behaviour[measure]?.mean));
}
