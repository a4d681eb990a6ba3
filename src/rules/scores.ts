/** The columns of Robocode's results table. */
export interface Scores {
  /** The sum of the six kinds of points below. */
  score: number;
  /** 50 for each enemy outlived. */
  survival: number;
  /** For each survivor of a won round, 10 per enemy. */
  lastSurvivorBonus: number;
  /** A point per point of energy shot off an enemy. */
  bulletDamage: number;
  /** For a kill by bullet, 20% of the team's damage to that enemy. */
  bulletDamageBonus: number;
  /** 1.2 per ram. */
  ramDamage: number;
  /** For a kill by ramming, 30% of the team's damage to that enemy. */
  ramDamageBonus: number;
  /** Rounds finished first. */
  firsts: number;
  /** Rounds finished second. */
  seconds: number;
  /** Rounds finished third. */
  thirds: number;
}

/** A row of the results table, with points rounded to whole numbers. */
export interface Standing extends Scores {
  name: string;
  /** The place in the table, from 1. */
  rank: number;
}

export const POINT_COLUMNS = [
  'survival',
  'lastSurvivorBonus',
  'bulletDamage',
  'bulletDamageBonus',
  'ramDamage',
  'ramDamageBonus',
] as const;
/** The place of a side that falls with so many others still standing. */
export const PLACES = ['firsts', 'seconds', 'thirds'] as const;
const COLUMNS = ['score', ...POINT_COLUMNS, ...PLACES] as const;

/** A record with a value for each column, in the table's order. */
export function mapScores<T>(valueFor: (column: keyof Scores) => T): Record<keyof Scores, T> {
  const record = {} as Record<keyof Scores, T>;
  for (const column of COLUMNS) record[column] = valueFor(column);
  return record;
}
