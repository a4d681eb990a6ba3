import { mean } from '../core/statistics.ts';
import { type Field, settle } from './forfeits.ts';
import { anytimeHalfWidth, onScale } from './intervals.ts';
import { type Held, meanShare, type Play } from './played.ts';
import type { RunResult, Venue } from './result.ts';
import { ANYONE, type Draw, type Fixture, season, seating } from './schedule.ts';
import { drawOf, type Terms } from './tournament.ts';

/** Which of two bots does better against the same opponents. */
export interface Comparison extends RunResult, Venue {
  /** The first one's name. */
  readonly a: string;
  /** The second one's name. */
  readonly b: string;
  /** The name of the better one, or null if it is too close to call. One that had to be killed is the worse. */
  readonly better: string | null;
  /** The same in a few words. */
  readonly verdict: string;
  /** `a`'s APS less `b`'s, or null if forfeits left nothing to play. */
  readonly difference: number | null;
  /** Half the width of the 95% interval of `difference`, or null if there are too few battles for one. */
  readonly interval: number | null;
  /** The mean shares of `a` and `b` against each opponent, by name. */
  readonly opponents: { readonly name: string; readonly a: number; readonly b: number }[];
}

/** It is fixed, so that the point of stopping does not depend on the number of workers. */
const SEASONS_PER_LOOK = 10;

/** One candidate's shares, by season and then by opponent. */
type Shares = number[][];

/** Plays `a` and `b` against the rest of the field, on the same seeds and seats, until one is clearly better. */
export async function holdComparison(
  field: Field,
  [a, b]: readonly [string, string],
  terms: Terms,
  play: Play,
): Promise<Held<Comparison>> {
  const { outcome, played, forfeited, faults } = await settle(field, play, async (names, play) => {
    const rest = names.filter((name) => name !== a && name !== b);
    const opponents = names.includes(a) && names.includes(b) ? rest : [];
    const ofA: Shares = [];
    const ofB: Shares = [];
    const differences = () => ofA.map((shares, index) => mean(shares) - mean(ofB[index] as number[]));
    while (opponents.length > 0 && ofA.length < terms.battles && !isClear(differences())) {
      const seasons = nextSeasons(opponents, drawOf(terms), ofA.length);
      const battles = await play([a, b].flatMap((name) => seasons.flat().map((fixture) => seating(name, fixture))));
      const sharesOf = (name: string): Shares =>
        seasons.map(({ length }) => {
          const fought = battles.splice(0, length);
          return opponents.map((opponent) => meanShare(fought, name, opponent));
        });
      ofA.push(...sharesOf(a));
      ofB.push(...sharesOf(b));
    }
    const against = (shares: Shares, index: number): number => mean(shares.map((row) => row[index] as number));
    return {
      differences: differences(),
      opponents: opponents.map((name, index) => ({ name, a: against(ofA, index), b: against(ofB, index) })),
    };
  });
  const { differences, opponents } = outcome;
  const standing = [a, b].filter((name) => !forfeited.includes(name));
  const leader = mean(differences) > 0 ? a : b;
  const better = standing.length === 1 ? (standing[0] as string) : isClear(differences) ? leader : null;
  const { seed, division, venue, rounds } = terms;
  const result = {
    ...{ seed, division, ...venue, rounds, battlesPerPairing: differences.length, a, b, better },
    verdict: better === null ? 'too close to call' : `${better} is better`,
    difference: differences.length === 0 ? null : mean(differences),
    interval: onScale(mean(differences), anytimeHalfWidth(differences), -100),
    opponents,
    faults,
  };
  return { result, played };
}

function isClear(differences: readonly number[]): boolean {
  return Math.abs(mean(differences)) > (anytimeHalfWidth(differences) ?? Number.POSITIVE_INFINITY);
}

function nextSeasons(opponents: readonly string[], draw: Draw, played: number): Fixture[][] {
  const length = Math.min(SEASONS_PER_LOOK, draw.battles - played);
  return Array.from({ length }, (_, index) => season(ANYONE, opponents, draw, played + index));
}
