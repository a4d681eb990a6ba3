import { sum } from '../core/statistics.ts';
import { mapScores, POINT_COLUMNS, type Scores, type Standing } from '../rules/scores.ts';

const noScores = (): Scores => mapScores(() => 0);

/** One tank's points. */
export class ScoreCard {
  /** Points of this round. Those earned after `bank` never count. */
  round = noScores();
  /** Banked points, and all placings. */
  readonly total = noScores();
  /** Damage dealt this round, by the victim's index. */
  private readonly tally = new Map<number, number>();

  startRound(): void {
    this.round = noScores();
    this.tally.clear();
  }

  damageTo(victim: number): number {
    return this.tally.get(victim) ?? 0;
  }

  addDamage(victim: number, damage: number): void {
    this.tally.set(victim, this.damageTo(victim) + damage);
  }

  /** A sentry's damage is listed, but adds up to no score. */
  bank(isSentry: boolean): void {
    const { total } = this;
    for (const column of POINT_COLUMNS) total[column] += this.round[column];
    total.score = isSentry ? 0 : totalPoints(total);
  }
}

export function totalPoints(points: Scores): number {
  const { bulletDamage, ramDamage, survival, ramDamageBonus, bulletDamageBonus, lastSurvivorBonus } = points;
  return bulletDamage + ramDamage + survival + ramDamageBonus + bulletDamageBonus + lastSurvivorBonus;
}

export function sumScores(parts: readonly Scores[]): Scores {
  return mapScores((column) => sum(parts.map((part) => part[column])));
}

/** Best first. Of two with equal scores the later comes first, as in Robocode. */
export function ranked<T>(items: readonly T[], scoreOf: (item: T) => number): T[] {
  return items.toSorted((a, b) => scoreOf(a) - scoreOf(b)).reverse();
}

export function standing(name: string, rank: number, scores: Scores): Standing {
  return { name, rank, ...mapScores((column) => Math.trunc(scores[column] + 0.5)) };
}
