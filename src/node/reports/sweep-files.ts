import type { Panel } from '../../charts/difference-chart.ts';
import { counted } from '../../core/counted.ts';
import type { Row } from '../../core/simulation.ts';
import { sum } from '../../core/statistics.ts';
import { titleOf } from '../../experiments/behaviour.ts';
import { labelOf, type SweepResult, type SweepRow, tellingMeasures } from '../../experiments/sweep.ts';
import { describeVenue } from '../../tournament/wording.ts';

const MOST_PANELS = 48;
const MOST_VARIANTS_IN_PANELS = 100;

/** The rows of `sweep.csv`. */
export function shareTable({ rows }: SweepResult, varied: readonly string[]): Row[] {
  return rows.map(({ values, share, interval, difference, differenceInterval, opponents }) => {
    const against = Object.fromEntries(opponents.map(({ name, share }) => [`against ${name}`, share]));
    return withValues({ variant: labelOf(values) }, varied, values, {
      share,
      interval,
      difference,
      differenceInterval,
      ...against,
    });
  });
}

/** The rows of `behaviour.csv`. */
export function behaviourTable({ rows }: SweepResult, varied: readonly string[]): Row[] {
  return rows.flatMap(({ values, behaviour, others }) =>
    Object.entries({ all: behaviour, others }).flatMap(([tanks, measures]) =>
      Object.entries(measures ?? {}).map(([measure, found]) =>
        withValues({ variant: labelOf(values) }, varied, values, { tanks, measure, ...found }),
      ),
    ),
  );
}

/** A row with a column for each varied name between its own. */
export function withValues(before: Row, varied: readonly string[], values: Row, after: Row): Row {
  const isTaken = (name: string): boolean => Object.hasOwn(before, name) || Object.hasOwn(after, name);
  const cells = varied.map((name) => [isTaken(name) ? `setting.${name}` : name, values[name] ?? null]);
  return { ...before, ...Object.fromEntries(cells), ...after };
}

/** For a figure's caption. A figure travels without the printed faults, and a crash looks just like an effect. */
export function faultNotes(faults: SweepResult['faults']): string[] {
  const count = sum(faults.map((fault) => fault.count));
  return count === 0
    ? []
    : [`The bots had ${counted(count, 'fault')} in these battles, which may account for the differences.`];
}

/** `sweep.svg` and `behaviour.svg`, by name. */
export async function sweepFigures(result: SweepResult): Promise<Record<string, () => string>> {
  // The charts' library is slow to load.
  const [{ differenceChart }, { figureSvg }] = await Promise.all([
    import('../../charts/difference-chart.ts'),
    import('../../charts/figure.ts'),
  ]);
  const { team, battlesPerPairing, rounds, seed } = result;
  const [unchanged, ...variants] = result.rows as [SweepRow, ...SweepRow[]];
  const opponents = unchanged.opponents.map(({ name }) => name);
  const each = opponents.length > 1 ? ' against each opponent' : '';
  const notes = [
    `Against ${opponents.join(', ')}: ${counted(battlesPerPairing, 'battle')} of ${counted(rounds, 'round')} for each variant${each}; ${describeVenue(result)}; seed ${seed}.`,
    unchanged.interval === null
      ? 'One battle gives no 95% interval.'
      : "Lines are 95% confidence intervals (Student's t) of the difference from the unchanged entrant, paired by seed, with the battle as the unit.",
    ...faultNotes(result.faults),
  ];
  const labels = variants.map(({ values }) => labelOf(values));
  const figure =
    (title: string, panels: readonly Panel[], ...own: string[]) =>
    () =>
      figureSvg(differenceChart(labels, panels), title, [...notes, ...own]);
  const groups = unchanged.others === null ? (['behaviour'] as const) : (['behaviour', 'others'] as const);
  const measures = tellingMeasures(result.rows);
  const panels = measures.slice(0, MOST_PANELS).map((measure) => {
    const series = groups.map((group) => variants.map((row) => row[group]?.[measure]));
    const fewest = series.flat().reduce((least, mark) => Math.min(least, mark?.battles || least), Infinity);
    const isEmpty = fewest === Infinity;
    const isShort = isEmpty || fewest < (unchanged.behaviour.score?.battles ?? 0);
    const sample = isEmpty ? ', n = 0' : `, n ≥ ${fewest}`;
    return { title: titleOf(measure) + (isShort ? sample : ''), series, isShort };
  });
  const share = figure(
    `How variants of ${team} score`,
    [{ title: 'Difference in share (percentage points)', series: [variants] }],
    `Unchanged, ${team} takes ${unchanged.share.toFixed(1)}% of the points.`,
  );
  const behaviour = figure(
    `How variants of ${team} behave`,
    panels,
    `Dots are differences in the mean of all its tanks${unchanged.others === null ? '' : ', and squares in the mean of those that were not varied'}.`,
    ...(panels.some(({ isShort }) => isShort)
      ? ['Where a measure has no value in some battles, n counts the pairs that remain. One pair gives no line.']
      : []),
    ...(measures.length > panels.length
      ? [`These are the first ${panels.length} of ${measures.length} measures.`]
      : []),
  );
  const fits = panels.length > 0 && variants.length <= MOST_VARIANTS_IN_PANELS;
  return { 'sweep.svg': share, ...(fits && { 'behaviour.svg': behaviour }) };
}
