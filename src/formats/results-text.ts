import type { Scores } from '../rules/scores.ts';
import type { BattleResult } from '../spec/outcome.ts';

/** The columns after the name and the total, under Robocode's headings, whose spaces matter. */
const COLUMNS: readonly (readonly [heading: string, column: keyof Scores])[] = [
  ['Survival', 'survival'],
  ['Surv Bonus', 'lastSurvivorBonus'],
  ['Bullet Dmg', 'bulletDamage'],
  ['Bullet Bonus', 'bulletDamageBonus'],
  ['Ram Dmg * 2', 'ramDamage'],
  ['Ram Bonus', 'ramDamageBonus'],
  [' 1sts ', 'firsts'],
  [' 2nds ', 'seconds'],
  [' 3rds ', 'thirds'],
];

/** The text of Robocode's `-results` file, byte for byte. As there, equal totals share the worst rank of their tie. */
export function formatResults({ rounds, results }: Pick<BattleResult, 'rounds' | 'results'>, lineEnd = '\n'): string {
  const allPoints = results.reduce((sum, row) => sum + row.score, 0);
  const headings = ['Robot Name', '    Total Score    ', ...COLUMNS.map(([heading]) => heading)];
  const rows = results.map((row) => [
    `${ordinal(results.findLastIndex(({ score }) => score === row.score) + 1)}: ${oneCell(row.name)}`,
    allPoints === 0 ? row.score : `${row.score} (${wholePercent(row.score / allPoints)}%)`,
    ...COLUMNS.map(([, column]) => row[column]),
  ]);
  const title = `Results for ${rounds} ${rounds === 1 ? 'round' : 'rounds'}`;
  return [title, ...[headings, ...rows].map((cells) => `${cells.join('\t')}\t`), ''].join(lineEnd);
}

/** As Robocode writes a name in its results: `Bj\u00F6rn`. */
export function inAscii(name: string): string {
  return name.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`,
  );
}

/** A share as a whole percentage. Halves go to the even side, as Java's percent format sends them. */
export function wholePercent(share: number): number {
  const percent = share * 100;
  return percent % 2 === 0.5 ? Math.floor(percent) : Math.round(percent);
}

function ordinal(rank: number): string {
  const isTeen = Math.floor(rank / 10) % 10 === 1;
  return `${rank}${(isTeen ? undefined : ['th', 'st', 'nd', 'rd'][rank % 10]) ?? 'th'}`;
}

/** A team chooses its own name, and must not forge cells or rows with it. */
function oneCell(name: string): string {
  return name.replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu, ' ');
}
