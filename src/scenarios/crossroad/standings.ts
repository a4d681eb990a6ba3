import type { Row } from '../../core/simulation.ts';
import { mean, ratio, sum } from '../../core/statistics.ts';
import { type Duel, LINE_SECONDS } from './duel.ts';
import { politenessOf } from './motorist.ts';
import type { Side } from './sides.ts';

/** About what a car takes to clear the junction from rest. */
const CROSSING_SECONDS = 5;
/** The standard normal's 97.5th percentile. */
const Z = 1.959964;

const NO_TOTALS = { duels: 0, gaveWay: 0, secondsLost: 0, liking: 0, rudeness: 0, faults: 0 };
type Totals = typeof NO_TOTALS;

/** Gains and losses that cancel must come to 0, and equal shares must tie. Adding 0 turns -0 into 0. */
const rounded = (value: number): number => Math.round(value * 1e9) / 1e9 + 0;

/** A 95% interval for the percentage of independent duels that are won: Wilson's, with the correction for continuity. */
export function winInterval(wins: number, duels: number): [low: number, high: number] {
  const bound = (count: number, sign: number): number =>
    (100 * (count + (Z * Z) / 2 + sign * Z * Math.sqrt((count * (duels - count)) / duels + (Z * Z) / 4))) /
    (duels + Z * Z);
  return [wins === 0 ? 0 : bound(wins - 0.5, -1), wins === duels ? 100 : bound(wins + 0.5, 1)];
}

/** What each side has had of its duels with each other. Drivers are counted under the side that their `type` names. */
export class Standings {
  readonly sides: readonly Side[];
  /** By side, then by opponent. */
  readonly #totals = new Map<string, Map<string, Totals>>();

  constructor(sides: readonly Side[]) {
    this.sides = sides;
    for (const { name } of sides) this.#totals.set(name, new Map());
  }

  /** Counts a duel that has had its last word. */
  add({ sides: [first, second], yielder, remarks }: Duel): void {
    for (const [own, other] of [
      [first, second],
      [second, first],
    ] as const) {
      const opponents = this.#totals.get(own.driver.type) as Map<string, Totals>;
      const totals = opponents.get(other.driver.type) ?? { ...NO_TOTALS };
      opponents.set(other.driver.type, totals);
      const gaveWay = Number(own.driver === yielder);
      totals.duels++;
      totals.gaveWay += gaveWay;
      totals.secondsLost += (remarks.length - 1) * LINE_SECONDS + gaveWay * CROSSING_SECONDS;
      totals.liking += other.liking;
      totals.rudeness += other.rudenessHeard;
      totals.faults += Number(own.hasFaulted);
    }
  }

  between(name: string, opponent: string): Totals {
    return this.#totals.get(name)?.get(opponent) ?? NO_TOTALS;
  }

  /** The percentage of their duels in which one gave way to the other, if they have met. */
  share(name: string, opponent: string): number | null {
    const { gaveWay, duels } = this.between(name, opponent);
    return ratio(100 * gaveWay, duels);
  }

  /** Best first. A team has more duels than a lone entrant, so each opponent counts equally in a mean, and not each duel. */
  rows(): (Row & { name: string; gaveWayPercent: number | null })[] {
    const rows = this.sides.map(({ name, members }) => {
      const met = [...(this.#totals.get(name)?.values() ?? [])];
      const total = (key: keyof Totals): number => sum(met.map((totals) => totals[key]));
      const perDuel = (key: keyof Totals, scale = 1): number | null =>
        met.length === 0 ? null : rounded(mean(met.map((totals) => (scale * totals[key]) / totals.duels)));
      return {
        name,
        politeness: mean(members.map(({ personality }) => politenessOf(personality))),
        wentFirst: total('duels') - total('gaveWay'),
        gaveWay: total('gaveWay'),
        gaveWayPercent: perDuel('gaveWay', 100),
        secondsLost: perDuel('secondsLost'),
        liking: perDuel('liking'),
        rudeness: perDuel('rudeness'),
        faults: total('faults'),
      };
    });
    return rows.sort((one, other) => (one.gaveWayPercent ?? 101) - (other.gaveWayPercent ?? 101));
  }
}
