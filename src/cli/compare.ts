import { counted } from '../core/counted.ts';
import { planComparison } from '../node/runs/tournament.ts';
import type { Comparison } from '../tournament/comparison.ts';
import { FEWEST_FOR_ANYTIME } from '../tournament/intervals.ts';
import { describeInterval, describeVenue } from '../tournament/wording.ts';
import { type RunFlags, runCommand } from './flags/run.ts';
import { formatRunFaults } from './output/faults.ts';
import { formatTable } from './output/table.ts';
import { printable } from './output/terminal.ts';

export function compare(a: string, b: string, flags: RunFlags & { readonly against: string[] }): Promise<void> {
  return runCommand(flags, (options) => planComparison({ ...options, a, b }), { text: formatComparison });
}

const signed = (value: number): string => `${value > 0 ? '+' : ''}${value.toFixed(2)}`;

function formatComparison(comparison: Comparison): string {
  const { a, b, division, battlesPerPairing, rounds, seed, opponents, faults } = comparison;
  const size = `${counted(battlesPerPairing, 'battle')} of ${counted(rounds, 'round')} against each opponent`;
  const table = formatTable<Comparison['opponents'][number]>(
    [
      ['Share against', (row) => row.name, 'left'],
      [printable(a), (row) => row.a.toFixed(2)],
      [printable(b), (row) => row.b.toFixed(2)],
      ['Difference', (row) => signed(row.a - row.b)],
    ],
    opponents,
  );
  return [
    `${division}: ${size}, seed ${printable(seed)}\n${printable(describeVenue(comparison))}`,
    ...(opponents.length > 0 ? [table] : []),
    ...formatRunFaults(faults),
    conclusion(comparison).map(printable).join('\n'),
  ].join('\n\n');
}

function conclusion({ a, b, difference, interval, verdict, better }: Comparison): string[] {
  if (difference === null) return [`Forfeits left nothing to play. Verdict: ${verdict}.`];
  const lead = `APS of ${a} less that of ${b}: ${signed(difference)}`;
  if (interval === null) {
    const needed = `A verdict needs at least ${FEWEST_FOR_ANYTIME} battles against each opponent, and often dozens`;
    return [`${lead}, with too few battles for an interval.`, `Verdict: ${verdict}. ${needed}: raise --battles.`];
  }
  const isOnScale = Math.abs(difference) + interval <= 100;
  const margin = isOnScale ? ` ± ${interval.toFixed(2)}` : `, from ${describeInterval(difference, interval, 2, -100)}`;
  const advice = better === null && interval !== 0 ? ' A higher --battles may settle it.' : '';
  return [`${lead}${margin} (95%).`, `Verdict: ${verdict}.${advice}`];
}
