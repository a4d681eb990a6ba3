import { counted } from '../core/counted.ts';
import type { Tie, TournamentResult, Venue } from './result.ts';

/** Such as `rigid rules, map pillars, field 800x600`. */
export function describeVenue({ rules, map, field, settings = {} }: Venue): string {
  const others = Object.entries(settings).map(([name, value]) => {
    const words = name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
    return value === true ? words : `${words} ${Array.isArray(value) ? 'given' : value}`;
  });
  return [
    `${rules} rules`,
    ...(map === null ? [] : [`map ${map}`]),
    `field ${field.width}x${field.height}`,
    ...others,
  ].join(', ');
}

/** Such as `duel round robin`. */
export function describeKind({ division, format }: TournamentResult): string {
  return `${division} ${format === 'fixed-opponents' ? 'against fixed opponents' : format.replace('-', ' ')}`;
}

export function describeSize({ standings, battles, rounds }: TournamentResult): string {
  return `${counted(standings.length, 'entrant')}, ${counted(battles, 'battle')} of ${counted(rounds, 'round')}`;
}

/** Who has a part of their own, such as `challenger Walls`. */
export function describeParts({ challenger, opponents, sentries }: TournamentResult): string[] {
  const parts = { challenger: challenger === null ? [] : [challenger], against: opponents, 'guarded by': sentries };
  return Object.entries(parts).flatMap(([part, names]) => (names.length === 0 ? [] : `${part} ${names.join(', ')}`));
}

/** What a reader of the standings must know to make sense of their order. */
export function rankingNotes({ format, rankBy, standings }: TournamentResult): string[] {
  const isUneven = new Set(standings.flatMap(({ battles }) => battles || [])).size > 1;
  const byScore = isUneven ? 'score per battle, since some played more battles than others' : 'total score';
  if (format !== 'knockout') return rankBy === 'score' ? [`Places go by ${byScore}.`] : [];
  const seeded = `the round robin that seeded it${rankBy === 'score' ? ` by ${byScore}` : ''}`;
  return [`Places go by the knockout; the measures are those of ${seeded}.`];
}

/** Such as `Semi-finals`. */
export function stageName(stage: number, bracket: readonly Tie[]): string {
  const toGo = (bracket.at(-1)?.stage ?? 0) - stage;
  return ['Final', 'Semi-finals', 'Quarter-finals'][toGo] ?? `Last ${2 << toGo}`;
}

/** Each set of entrants whose code is the same. */
export function copiesIn({ standings }: TournamentResult): string[][] {
  const sets = standings.flatMap(({ name, sameAs }) => (sameAs.length === 0 ? [] : [[name, ...sameAs].sort()]));
  return [...new Map(sets.map((names) => [names[0], names])).values()];
}

/** An interval by its ends, cut to the scale from `lowest` to 100, off which the true value cannot lie. */
export function describeInterval(centre: number, halfWidth: number, digits: number, lowest = 0): string {
  const ends = [Math.max(lowest, centre - halfWidth), Math.min(100, centre + halfWidth)];
  return ends.map((end) => end.toFixed(digits)).join(' to ');
}
