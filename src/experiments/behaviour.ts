/** What is measured of each tank in a battle, with its unit. Those from `range` on need an affective tank. */
const MEASURES = {
  score: 'points a round',
  survival: '% of rounds',
  shots: 'a round',
  enemyDamage: 'energy a round',
  friendlyFire: 'energy a round',
  nearestEnemy: 'px',
  range: 'px from the target',
  panic: '% of turns',
  panics: 'a round',
  verdicts: 'heard a round',
  followed: '% of verdicts',
  referendums: 'counted a round',
  overruled: '% of counts',
  elections: 'won a round',
  oustings: 'leaders unseated a round',
  liesFound: 'a round',
  shunnings: 'a round',
  pleasure: 'mood, -1 to 1',
  arousal: 'mood, -1 to 1',
  dominance: 'mood, -1 to 1',
  mateEsteem: '-1 to 1',
  enemyEsteem: '-1 to 1',
} as const;

/** A bot may make up new names in every battle. */
const MOST_REPORTED = 1000;

export type StandardMeasure = keyof typeof MEASURES;
export const STANDARD_MEASURES = Object.keys(MEASURES);

/** What one tank did in one battle, by measure. It lacks those that had no occasion, as `overruled` does if it never led. */
export type Behaviour = Readonly<Record<string, number>>;

/** Undefined if the tank had no occasion for it. A battle cannot list the notes that were never made, so those count 0 here. */
export function measureIn(tank: Behaviour, measure: string): number | undefined {
  return tank[measure] ?? (measure.startsWith('count.') ? 0 : undefined);
}

/** A measure's name with its unit, if that is known. */
export function titleOf(measure: string): string {
  if (measure.startsWith('count.')) return `${measure} (a round)`;
  return Object.hasOwn(MEASURES, measure) ? `${measure} (${MEASURES[measure as StandardMeasure]})` : measure;
}

/** The measures that any of these tanks has: the standard ones in their order, and then those that bots report. */
export function measuresOf(tanks: Iterable<object>): string[] {
  const names = new Set<string>();
  for (const tank of tanks) for (const name of Object.keys(tank)) names.add(name);
  const standard = STANDARD_MEASURES.filter((name) => names.delete(name));
  return [...standard, ...[...names].sort().slice(0, MOST_REPORTED)];
}
