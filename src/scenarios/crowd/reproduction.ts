import type { Metrics, Plot } from '../../core/simulation.ts';
import { correlation, median, sum } from '../../core/statistics.ts';
import type { Bench, Finding, Reproduction, RunSpec } from '../scenario.ts';
import { EVACUATIONS, type Figure, type Published, TOURS } from './published.ts';

const SEEDS = 10;
// In these slow, loose groups the least of ten speed draws decides the run, so a median of ten runs is mostly chance.
const MORE_SEEDS: Readonly<Record<string, number>> = { D4: 100, D8: 200 };
const LEAST_CORRELATION = 0.98;
/** In metres: cohesive groups keep closer than this, and loose ones do not. */
const CLOSE = 1.55;

const FIGURES: Readonly<Record<Figure, { readonly value: string; readonly title: string }>> = {
  time: { value: 'timeSeconds', title: 'time (s)' },
  groups: { value: 'mostGroups', title: 'most groups' },
  speed: { value: 'speedMetresPerSecond', title: 'speed (m/s)' },
  angle: { value: 'angleDegrees', title: 'angle (°)' },
  distance: { value: 'distanceMetres', title: 'distance (m)' },
};

const OUT_OF_REACH: Readonly<Record<string, string>> = {
  F4: 'not reproduced: its printed traits give 0.38 m/s and 32°, but its result is that of D4 (0.24 m/s, 9°)',
  F8: 'not reproduced: the slowest of ten speed draws decides it, and the paper ran it once',
};

type Claim = Omit<Finding, 'study'>;

/** A published row, and the values of our runs of it. */
export interface Replayed extends Published {
  readonly runs: readonly Metrics['values'][];
}

/** Plays each row on seeds of its own. */
export async function replay(bench: Bench, rows: readonly Published[]): Promise<Replayed[]> {
  const seedsOf = ({ parameters }: Published): number => MORE_SEEDS[parameters.profile] ?? SEEDS;
  const specs = rows.flatMap((row) => runsOf(row.parameters, `${bench.seed}/${row.label}`, seedsOf(row)));
  const values = (await bench.play(specs)).map((metrics) => metrics.values);
  return rows.map((row) => ({ ...row, runs: values.splice(0, seedsOf(row)) }));
}

function runsOf(parameters: object, seed: string, count: number): RunSpec[] {
  return Array.from({ length: count }, (_, run) => ({ scenario: 'crowd', parameters, seed: `${seed}/${run}` }));
}

// A run that never ended counts as the slowest.
const ours = ({ runs }: Pick<Replayed, 'runs'>, figure: Figure): number =>
  median(runs.map((values) => values[FIGURES[figure].value] ?? Infinity));

const shown = (value: number): number | null => (Number.isFinite(value) ? Number(value.toPrecision(4)) : null);

function bandOf({ parameters: { scene, profile } }: Published, figure: Figure): readonly [number, '%' | '°' | ''] {
  if (figure === 'groups') return [1, ''];
  if (figure === 'angle') return [scene === 'evacuation' ? 7 : 5, '°'];
  if (figure !== 'time') return [20, '%'];
  if (scene === 'evacuation') return [profile === 'blue' ? 30 : 15, '%'];
  return [profile === 'D4' || profile === 'D8' ? 45 : 20, '%'];
}

/** Each of a row's figures beside the median of ours. */
export function compareFigures(row: Replayed): Claim[] {
  const excuse = OUT_OF_REACH[row.parameters.profile];
  return (Object.entries(row.figures) as [Figure, number][]).map(([figure, paper]) => {
    const [width, unit] = bandOf(row, figure);
    const value = ours(row, figure);
    return {
      measure: `${row.label}: ${FIGURES[figure].title}`,
      paper,
      ours: shown(value),
      band: excuse ?? `within ${width}${unit}, median of ${row.runs.length}`,
      holds: excuse === undefined ? Math.abs(value - paper) <= (unit === '%' ? (paper * width) / 100 : width) : null,
    };
  });
}

/** The claim that these rows take ever longer. */
function slowerInTurn(measure: string, rows: readonly Replayed[]): Claim {
  const times = rows.map((row) => ours(row, 'time'));
  return {
    measure,
    paper: rows.map(({ figures }) => figures.time).join(', '),
    ours: times.map((time) => time.toFixed(1)).join(', '),
    band: 'rising',
    holds: times.slice(1).every((time, index) => time > (times[index] as number)),
  };
}

function evacuationClaims(rows: readonly Replayed[]): Claim[] {
  const ofMethod = (method: string): Replayed[] => rows.filter(({ parameters }) => parameters.method === method);
  const profiles = ['pink', 'neutral', 'blue'];
  const orders = ['D', 'F'].flatMap((method) => {
    const find = (profile: string, people: number): Replayed[] =>
      ofMethod(method).filter(({ parameters }) => parameters.profile === profile && parameters.people === people);
    return [
      ...[50, 100, 200].map((people) =>
        slowerInTurn(
          `evacuation ${method}, ${people}: times of pink, neutral, blue`,
          profiles.flatMap((profile) => find(profile, people)),
        ),
      ),
      ...profiles.map((profile) =>
        slowerInTurn(`evacuation ${method}, ${profile}: times of 50, 200`, [
          ...find(profile, 50),
          ...find(profile, 200),
        ]),
      ),
    ];
  });
  const correlations = (['speed', 'angle'] as const).map((figure) => {
    const column = (method: string): number[] => ofMethod(method).map((row) => ours(row, figure));
    const value = correlation(column('D'), column('F'));
    const band = `above ${LEAST_CORRELATION}`;
    const measure = `evacuation: correlation of D and F in ${figure}`;
    return { measure, paper: band, ours: shown(value), band, holds: value > LEAST_CORRELATION };
  });
  return [...orders, ...correlations];
}

/** That cohesion keeps a group close, and that everyone arrives. */
export function tourClaims(row: Replayed): Claim[] {
  const { label, parameters, figures, runs } = row;
  const isCohesive = /[1256]/.test(parameters.profile);
  const distance = ours(row, 'distance');
  const arrived = sum(runs.map((values) => values.arrived ?? 0));
  const everyone = parameters.people * runs.length;
  return [
    {
      measure: `${label}: keeps ${isCohesive ? 'close' : 'apart'} (m)`,
      paper: figures.distance as number,
      ours: shown(distance),
      band: `${isCohesive ? 'under' : 'above'} ${CLOSE}`,
      holds: isCohesive ? distance < CLOSE : distance > CLOSE,
    },
    {
      measure: `${label}: arrivals`,
      paper: 'all',
      ours: arrived,
      band: `all ${everyone}`,
      holds: arrived === everyone,
    },
  ];
}

/** The paper's Figure 2, with our lines beside its own. */
function tourPlot(figure: Figure, rows: readonly Replayed[], baseline: Pick<Replayed, 'runs'>): Plot {
  const series = ['D', 'F'].flatMap((method) => {
    const sims = rows.filter(({ parameters }) => parameters.method === method);
    return [
      { name: `${method}, paper`, points: sims.map((row, sim) => [sim + 1, row.figures[figure] as number] as const) },
      { name: `${method}, ours`, points: sims.map((row, sim) => [sim + 1, ours(row, figure)] as const) },
    ];
  });
  series.push({ name: 'baseline, ours', points: [1, 8].map((sim) => [sim, ours(baseline, figure)] as const) });
  const y = FIGURES[figure].title;
  return {
    kind: 'lines',
    name: `goal-seeking-${figure}`,
    title: `Goal seeking: ${figure}`,
    x: 'simulation',
    y,
    series,
  };
}

function evacuationPlot(figure: Figure, rows: readonly Replayed[]): Plot {
  const [d, f] = [rows.slice(0, rows.length / 2), rows.slice(rows.length / 2)];
  const pair = (row: Replayed): (number | null)[] => [row.figures[figure] ?? null, shown(ours(row, figure))];
  return {
    kind: 'grid',
    name: `evacuation-${figure}`,
    title: `Evacuation: ${figure}`,
    y: FIGURES[figure].title,
    rows: d.map(({ parameters }) => `${parameters.profile} ${parameters.people}`),
    columns: ['D, paper', 'D, ours', 'F, paper', 'F, ours'],
    cells: d.map((row, index) => [...pair(row), ...pair(f[index] as Replayed)]),
  };
}

/** Tables 5 to 8 and Figure 2 of Knob et al. (2018). */
export const crowdReproduction: Reproduction = {
  name: 'crowd',
  async run(bench) {
    const evacuations = await replay(bench, EVACUATIONS);
    const tours = await replay(bench, TOURS);
    const plain = await bench.play(runsOf({ method: 'baseline' }, `${bench.seed}/baseline`, SEEDS));
    const baseline = { runs: plain.map(({ values }) => values) };
    return {
      findings: [
        ...evacuations.flatMap(compareFigures),
        ...evacuationClaims(evacuations),
        ...tours.flatMap((row) => [...compareFigures(row), ...tourClaims(row)]),
      ],
      plots: [
        ...(['time', 'speed', 'angle'] as const).map((figure) => evacuationPlot(figure, evacuations)),
        ...(['time', 'speed', 'angle', 'distance'] as const).map((figure) => tourPlot(figure, tours, baseline)),
      ],
    };
  },
};
