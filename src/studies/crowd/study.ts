import { linePlot, type Metrics, type Plot } from '../../core/simulation.ts';
import { correlation, mean, median } from '../../core/statistics.ts';
import { checkOfEvery, claim, figure, type Judged, shown, unmeasured } from '../judge.ts';
import { type Measured, measure } from '../measure.ts';
import { playCases, type Study, seriesOf, valuesOf } from '../study.ts';
import { type Column, EVACUATIONS, type Published, TOURS } from './published.ts';

const METHODS = ['D', 'F'] as const;

/** Our name for each column of the tables, and the decimal places that they print. */
const COLUMNS = {
  time: { value: 'timeSeconds', title: 'time (s)', places: 0 },
  groups: { value: 'mostGroups', title: 'most groups', places: 0 },
  speed: { value: 'speedMetresPerSecond', title: 'speed (m/s)', places: 2 },
  angle: { value: 'angleDegrees', title: 'angle (°)', places: 2 },
  distance: { value: 'distanceMetres', title: 'distance (m)', places: 2 },
} as const;

/** A published row, and our runs of it. */
interface Replayed extends Published {
  readonly runs: readonly Metrics[];
}

/** A run that never ended counts as the slowest. */
function columnOf({ runs }: Pick<Replayed, 'runs'>, column: Column): number[] {
  return valuesOf(runs, COLUMNS[column].value, column === 'time' ? Infinity : Number.NaN);
}

const ours = (row: Pick<Replayed, 'runs'>, column: Column): number => median(columnOf(row, column));
const ofMethod = (rows: readonly Replayed[], method: string): Replayed[] =>
  rows.filter(({ parameters }) => parameters.method === method);

function figures(row: Replayed): Judged[] {
  return (Object.entries(row.figures) as [Column, number][]).map(([column, oneRun]) => {
    const { title, places } = COLUMNS[column];
    return figure(`${row.label}: ${title}`, { oneRun, places }, columnOf(row, column));
  });
}

/** The mean of a column in the rows whose profile fits `these`, less that in those that fit `others`. */
function contrast(rows: readonly Replayed[], column: Column, these: RegExp, others: RegExp): Measured {
  const means = (profiles: RegExp): number[] => {
    const all = rows.filter(({ parameters }) => profiles.test(parameters.profile)).map((row) => columnOf(row, column));
    return (all[0] ?? []).map((_, run) => mean(all.map((values) => values[run] as number)));
  };
  return measure(mean, means(these), means(others));
}

/** §4.2: Pink and Blue are the two extremes, and the two methods behave alike. */
function evacuationRows(rows: readonly Replayed[]): Judged[] {
  const correlations = (['speed', 'angle'] as const).map((column) => {
    const [d = [], f = []] = METHODS.map((method) => ofMethod(rows, method).map((row) => columnOf(row, column)));
    // The paper correlates one run of each row, and so does each of these.
    const table = (all: readonly number[][], run: number): number[] => all.map((values) => values[run] as number);
    const runs = (d[0] ?? []).map((_, run) => correlation(table(d, run), table(f, run)));
    return figure(`evacuation: correlation of D and F in ${column}`, { least: 0.98 }, runs);
  });
  const extremes = METHODS.flatMap((method) =>
    (['time', 'speed', 'angle'] as const).flatMap((column) =>
      ['pink', 'blue'].map((profile) => {
        const isHighest = (profile === 'pink') === (column === 'speed');
        const gap = contrast(ofMethod(rows, method), column, new RegExp(profile), /neutral/);
        const name = `evacuation ${method}, ${COLUMNS[column].title}: ${profile} less neutral`;
        return claim(name, `${profile} is ${isHighest ? 'highest' : 'lowest'}`, gap, isHighest ? 'over' : 'under');
      }),
    ),
  );
  const reason = 'The paper neither defines nor prints the speed deviation that it saw.';
  return [...correlations, ...extremes, unmeasured('evacuation: speed deviation', 'pink highest, blue lowest', reason)];
}

/** §4.1, whose Table 3 makes simulations 1, 2, 5 and 6 the cohesive ones, and lets 5 to 8 wander. */
function tourClaims(rows: readonly Replayed[]): Judged[] {
  return [
    ...METHODS.map((method) => {
      const gap = contrast(ofMethod(rows, method), 'distance', /[3478]/, /[1256]/);
      return claim(`goal seeking ${method}, distance (m): loose less cohesive`, 'cohesion keeps close', gap);
    }),
    claim(
      'goal seeking D, most groups: 5 and 6 less 1 and 2',
      'wandering splits',
      contrast(rows, 'groups', /D[56]/, /D[12]/),
    ),
  ];
}

/** The paper's Figure 2, with our lines beside its own. */
function tourPlot(column: Column, rows: readonly Replayed[], baseline: Pick<Replayed, 'runs'>): Plot {
  const series = METHODS.flatMap((method) => {
    const sims = ofMethod(rows, method);
    const printed = sims.map((row) => row.figures[column] as number);
    const measured = sims.map((row) => ours(row, column));
    return [seriesOf(`${method}, paper`, printed), seriesOf(`${method}, ours`, measured)];
  });
  series.push({ name: 'baseline, ours', points: [1, 8].map((sim) => [sim, ours(baseline, column)] as const) });
  return linePlot(`goal-seeking-${column}`, `Goal seeking: ${column}`, 'simulation', COLUMNS[column].title, series);
}

function evacuationPlot(column: Column, rows: readonly Replayed[]): Plot {
  const [d, f] = [ofMethod(rows, 'D'), ofMethod(rows, 'F')];
  const pair = (row: Replayed): (number | null)[] => [row.figures[column] ?? null, shown(ours(row, column))];
  return {
    kind: 'grid',
    name: `evacuation-${column}`,
    title: `Evacuation: ${column}`,
    y: COLUMNS[column].title,
    rows: d.map(({ parameters }) => `${parameters.profile} ${parameters.people}`),
    columns: ['D, paper', 'D, ours', 'F, paper', 'F, ours'],
    cells: d.map((row, index) => [...pair(row), ...pair(f[index] as Replayed)]),
  };
}

/** Tables 5 to 8 and Figure 2 of Knob et al. (2018). */
export const crowdStudy: Study = async (bench) => {
  const published = [...EVACUATIONS, ...TOURS];
  const cases = [{ label: 'baseline', parameters: { method: 'baseline' } }, ...published];
  const [plain = [], ...runs] = await playCases(
    bench,
    cases.map(({ label, parameters }) => ({ scenario: 'crowd', parameters, seed: label })),
  );
  const rows = published.map((row, place) => ({ ...row, runs: runs[place] as Metrics[] }));
  const [evacuations, tours] = [rows.slice(0, EVACUATIONS.length), rows.slice(EVACUATIONS.length)];
  const arrivals = rows.flatMap((row) => valuesOf(row.runs, 'arrived').map((count) => count === row.parameters.people));
  return {
    rows: [
      ...rows.flatMap(figures),
      ...evacuationRows(evacuations),
      ...tourClaims(tours),
      checkOfEvery('runs in which everyone arrives', '-', arrivals),
    ],
    plots: [
      ...(['time', 'speed', 'angle'] as const).map((column) => evacuationPlot(column, evacuations)),
      ...(['time', 'speed', 'angle', 'distance'] as const).map((column) => tourPlot(column, tours, { runs: plain })),
    ],
  };
};
