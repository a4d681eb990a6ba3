import { counted } from '../core/counted.ts';
import { InputError, quote } from '../core/input-error.ts';
import { planSweep, type SweepOptions, type SweepResult, type SweepRow } from '../node/runs/sweep.ts';
import { labelOf } from '../node/runs/variants.ts';
import type { Variation } from '../spec/spec.ts';
import { DIVISIONS } from '../tournament/divisions.ts';
import { describeInterval } from '../tournament/wording.ts';
import { type RunFlags, runCommand } from './flags/run.ts';
import { formatRunFaults } from './output/faults.ts';
import { type Column, formatTable } from './output/table.ts';
import { printable } from './output/terminal.ts';

const MOST_STEPS = 1000;

export function sweep(team: string, flags: RunFlags & { vary: string[]; against: string[] }): Promise<void> {
  const vary = variedBy(flags.vary);
  return runCommand(flags, (options) => planSweep({ ...options, team, vary }), { text: formatSweep });
}

function variedBy(texts: readonly string[]): SweepOptions['vary'] {
  const entries = texts.map((text) => {
    const [, name, list] = /^([^=]+)=(.+)$/.exec(text) ?? [];
    if (name !== undefined && list !== undefined) return [name.trim(), list.split(',').flatMap(valuesIn)] as const;
    throw new InputError(`--vary is ${quote(text)}, but it must be a name and values, such as neuroticism=-1,0,1.`);
  });
  const vary = Object.fromEntries(entries);
  if (Object.keys(vary).length === entries.length) return vary;
  throw new InputError('--vary has one name twice. List all of its values at once, with commas between.');
}

/** One value, or those of a range `FROM:TO:STEP`. */
function valuesIn(item: string): Variation['value'][] {
  const text = item.trim();
  if (text === 'true' || text === 'false') return [text === 'true'];
  const numbers = text.split(':').map((part) => (part === '' ? Number.NaN : Number(part)));
  if (!numbers.every(Number.isFinite)) return [text];
  if (numbers.length === 1) return numbers;
  const [from = 0, to = 0, step = 0] = numbers;
  const rounded = (value: number): number => Number(value.toFixed(10));
  const steps = Math.floor(rounded((to - from) / step));
  if (numbers.length === 3 && steps >= 0 && steps <= MOST_STEPS) {
    return Array.from({ length: steps + 1 }, (_, index) => rounded(from + index * step) + 0);
  }
  throw new InputError(
    `--vary has the range ${quote(text)}, but a range is FROM:TO:STEP, such as -1:1:0.5, of up to ${MOST_STEPS} steps.`,
  );
}

function formatSweep({ team, division, battlesPerPairing, rounds, seed, rows, faults }: SweepResult): string {
  const size = `${counted(battlesPerPairing, 'battle')} of ${counted(rounds, 'round')} against each opponent`;
  const opponents = rows[0]?.opponents ?? [];
  const shown = (value: number | null | undefined): string => value?.toFixed(2) ?? '-';
  const ends = (centre: number, halfWidth: number | null, lowest: number): string =>
    halfWidth === null ? '-' : describeInterval(centre, halfWidth, 2, lowest);
  const columns: Column<SweepRow>[] = [
    [printable(team), (row) => labelOf(row.values), 'left'],
    ['Share', (row) => shown(row.share)],
    ['95% interval', (row) => ends(row.share, row.interval, 0)],
    ['Difference', (row) => (row === rows[0] ? '' : shown(row.difference))],
    ['95% interval', (row) => (row === rows[0] ? '' : ends(row.difference, row.differenceInterval, -100))],
    ...(opponents.length > 1 ? opponents : []).map(
      ({ name }, place): Column<SweepRow> => [printable(name), (row) => shown(row.opponents[place]?.share)],
    ),
  ];
  const { tanks } = DIVISIONS[division];
  const copies = tanks > 1 ? `. A lone bot plays as ${tanks} copies of itself.` : '';
  const heading = `${division} division: ${size}, seed ${printable(seed)}${copies}`;
  return [heading, formatTable(columns, rows), ...formatRunFaults(faults)].join('\n\n');
}
