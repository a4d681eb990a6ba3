import { counted } from '../core/counted.ts';
import { InputError, quote } from '../core/input-error.ts';
import type { Plot } from '../core/simulation.ts';
import { labelOf, runSweep, type SweepOptions, type SweepResult, type SweepRow } from '../node/runs/sweep.ts';
import type { Variation } from '../spec/spec.ts';
import { DIVISIONS } from '../tournament/divisions.ts';
import { describeInterval } from '../tournament/wording.ts';
import { outFolderFlag } from './flags/out.ts';
import { type ContestFlags, formatContestFaults, withFlags } from './flags/run.ts';
import { type Column, formatTable } from './output/table.ts';
import { printable, printJson } from './output/terminal.ts';

interface SweepFlags extends ContestFlags {
  readonly vary: readonly string[];
  readonly against: readonly string[];
}

const MOST_STEPS = 1000;

export async function sweep(team: string, flags: SweepFlags): Promise<void> {
  const { against } = flags;
  const vary = variedBy(flags.vary);
  const out = await outFolderFlag(flags.out, 'sweep');
  const reserve = (inputs: readonly string[]) => out?.reserve(['sweep.json', 'sweep.csv', 'sweep.svg'], inputs);
  const result = await withFlags(flags, (options) => runSweep({ ...options, team, vary, against }, reserve));
  if (flags.json) printJson(result);
  else console.log(formatSweep(result));
  if (out === undefined) return;
  const { writeMetrics } = await import('./output/metrics-files.ts');
  const rows = result.rows.map(({ values, opponents, ...measures }) => ({
    variant: labelOf(values),
    ...Object.fromEntries(Object.keys(vary).map((name) => [name, values[name] ?? null])),
    ...measures,
    ...Object.fromEntries(opponents.map(({ name, share }) => [`against ${name}`, share])),
  }));
  await writeMetrics(out, { sweep: rows }, [plotOf(result)], {
    'sweep.json': () => `${JSON.stringify(result, null, 2)}\n`,
  });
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
  return [heading, formatTable(columns, rows), ...formatContestFaults(faults)].join('\n\n');
}

function plotOf({ team, rows }: SweepResult): Plot {
  const bars = rows.slice(1).map((row) => {
    return { label: labelOf(row.values), value: row.difference, error: row.differenceInterval ?? undefined };
  });
  return {
    name: 'sweep',
    kind: 'bars',
    title: `Variants of ${team}`,
    y: 'Share, less that of the unchanged team',
    bars,
  };
}
