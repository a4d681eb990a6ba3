import type { Fault } from '../../api/fault.ts';
import { wholePercent } from '../../formats/results-text.ts';
import type { BattleResult } from '../../spec/outcome.ts';
import { formatTable } from './table.ts';
import { printable } from './terminal.ts';

const FAULTS_SHOWN = 20;

export function formatScores({ results }: BattleResult): string {
  const allPoints = results.reduce((sum, row) => sum + row.score, 0);
  return formatTable(
    [
      ['#', (row) => row.rank],
      ['Name', (row) => row.name, 'left'],
      ['Score', (row) => row.score],
      ['Share', (row) => (allPoints === 0 ? '-' : `${wholePercent(row.score / allPoints)}%`)],
      ['Survival', (row) => row.survival],
      ['Bonus', (row) => row.lastSurvivorBonus],
      ['Bullets', (row) => row.bulletDamage],
      ['Bonus', (row) => row.bulletDamageBonus],
      ['Rams', (row) => row.ramDamage],
      ['Bonus', (row) => row.ramDamageBonus],
      ['1sts', (row) => row.firsts],
      ['2nds', (row) => row.seconds],
      ['3rds', (row) => row.thirds],
    ],
    results,
  );
}

/** A line for each different fault, with a count of its repeats. */
export function formatFaults(faults: readonly Fault[]): string {
  const groups = new Map<string, { first: Fault; count: number }>();
  for (const fault of faults) {
    const key = `${fault.bot}\n${fault.message}`;
    const group = groups.get(key) ?? { first: fault, count: 0 };
    group.count++;
    groups.set(key, group);
  }
  const lines = [...groups.values()].slice(0, FAULTS_SHOWN).map(({ first: { bot, round, turn, message }, count }) => {
    return printable(`${bot}, round ${round}, turn ${turn}: ${message}${count > 1 ? ` (${count} times in all)` : ''}`);
  });
  if (groups.size > FAULTS_SHOWN) lines.push(`… and ${groups.size - FAULTS_SHOWN} more, which --json lists.`);
  return ['Faults', ...lines].join('\n  ');
}
