import type { Scores, Standing } from '../rules/scores.ts';

const POINT_COLUMNS = [
  'survival',
  'lastSurvivorBonus',
  'bulletDamage',
  'bulletDamageBonus',
  'ramDamage',
  'ramDamageBonus',
] as const;
const PLACE_COLUMNS = ['firsts', 'seconds', 'thirds'] as const;
const COLUMNS = ['score', ...POINT_COLUMNS, ...PLACE_COLUMNS] as const;

function noScores(): Scores {
  return {
    score: 0,
    survival: 0,
    lastSurvivorBonus: 0,
    bulletDamage: 0,
    bulletDamageBonus: 0,
    ramDamage: 0,
    ramDamageBonus: 0,
    firsts: 0,
    seconds: 0,
    thirds: 0,
  };
}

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

  bank(): void {
    const { total } = this;
    for (const column of POINT_COLUMNS) total[column] += this.round[column];
    total.score = totalPoints(total);
  }
}

export function totalPoints(points: Scores): number {
  const { bulletDamage, ramDamage, survival, ramDamageBonus, bulletDamageBonus, lastSurvivorBonus } = points;
  return bulletDamage + ramDamage + survival + ramDamageBonus + bulletDamageBonus + lastSurvivorBonus;
}

export function sumScores(parts: readonly Scores[]): Scores {
  const sum = noScores();
  for (const part of parts) for (const column of COLUMNS) sum[column] += part[column];
  return sum;
}

/** Best first. Of two with equal scores the later comes first, as in Robocode. */
export function ranked<T>(items: readonly T[], scoreOf: (item: T) => number): T[] {
  return items.toSorted((a, b) => scoreOf(a) - scoreOf(b)).reverse();
}

export function standing(name: string, rank: number, scores: Scores): Standing {
  const row = { name, rank, ...scores };
  for (const column of COLUMNS) row[column] = Math.trunc(row[column] + 0.5);
  return row;
}
