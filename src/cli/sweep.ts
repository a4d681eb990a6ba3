import { counted } from '../core/counted.ts';
import { InputError, quote } from '../core/input-error.ts';
import { clamp } from '../core/maths.ts';
import { measuresOf, titleOf } from '../experiments/behaviour.ts';
import type { Difference } from '../experiments/differences.ts';
import { labelOf, type SweepResult, type SweepRow, tellingMeasures } from '../experiments/sweep.ts';
import { planSweep, type SweepOptions } from '../node/runs/sweep.ts';
import type { Variation } from '../spec/spec.ts';
import { DIVISIONS } from '../tournament/divisions.ts';
import { describeInterval } from '../tournament/wording.ts';
import { type RunFlags, runCommand } from './flags/run.ts';
import { byName, numbersIn } from './flags/values.ts';
import { formatRunFaults } from './output/faults.ts';
import { type Column, formatTable } from './output/table.ts';
import { printable } from './output/terminal.ts';

const MOST_STEPS = 1000;
/** More would scroll the scores out of sight. */
const MOST_BEHAVIOUR_TABLES = 8;
const MOST_PLACES = 6;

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
  return byName(entries, 'List all of its values at once, with commas between.');
}

/** One value, or those of a range `FROM:TO:STEP`. */
function valuesIn(item: string): Variation['value'][] {
  const text = item.trim();
  if (text === 'true' || text === 'false') return [text === 'true'];
  const numbers = numbersIn(text);
  if (numbers === undefined) return [text];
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
  return [heading, formatTable(columns, rows), ...formatBehaviour(rows), ...formatRunFaults(faults)].join('\n\n');
}

function formatBehaviour(rows: readonly SweepRow[]): string[] {
  const [unchanged, ...variants] = rows;
  if (variants.length > MOST_BEHAVIOUR_TABLES)
    return ['For how so many variants behave, see --json or the files of --out.'];
  const measures = tellingMeasures(rows);
  const tables = variants.map(({ values, behaviour, others }) => {
    const shown = (measure: string, value: number | null | undefined): string =>
      typeof value === 'number' ? figureIn(value, unchanged?.behaviour[measure], behaviour[measure]) : '-';
    const differences = (heading: string, found: Readonly<Record<string, Difference>>): Column<string>[] => [
      [heading, (measure) => shown(measure, found[measure]?.difference)],
      [
        '95% interval',
        (measure) => {
          const { difference = null, differenceInterval: half = null } = found[measure] ?? {};
          if (difference === null || half === null) return '-';
          return `${shown(measure, difference - half)} to ${shown(measure, difference + half)}`;
        },
      ],
    ];
    const columns: Column<string>[] = [
      [printable(labelOf(values)), titleOf, 'left'],
      ['Unchanged', (measure) => shown(measure, unchanged?.behaviour[measure]?.mean)],
      ...differences('Difference', behaviour),
      ...(others === null ? [] : differences('In the others', others)),
    ];
    return formatTable(columns, measures);
  });
  const zeros = measuresOf(rows.map(({ behaviour }) => behaviour)).filter((measure) => !measures.includes(measure));
  return zeros.length === 0 ? tables : [...tables, printable(`Always 0, and so not shown: ${zeros.join(', ')}.`)];
}

/** A row's figures share their decimal places, which are enough for three digits of its mean and two of its change. */
function figureIn(value: number, unchanged: Difference | undefined, variant: Difference | undefined): string {
  const size = Math.abs(unchanged?.mean || variant?.mean || 1);
  const change = Math.abs(variant?.difference ?? 0) + (variant?.differenceInterval ?? 0) || size;
  const placesFor = (digits: number, number: number): number => digits - 1 - Math.floor(Math.log10(number));
  if (placesFor(3, Math.max(size, change)) > MOST_PLACES) return value === 0 ? '0' : value.toExponential(2);
  return value.toFixed(clamp(Math.max(placesFor(3, size), placesFor(2, change)), 1, MOST_PLACES));
}
