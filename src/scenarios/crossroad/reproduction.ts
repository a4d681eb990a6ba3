import type { Metrics, Plot } from '../../core/simulation.ts';
import { median } from '../../core/statistics.ts';
import type { Finding, Reproduction } from '../scenario.ts';
import { fadingPlot, politenessPlot } from './curves.ts';
import { Driver, politenessOf } from './driver.ts';
import { PROTOTYPES } from './population.ts';

type Result = Omit<Finding, 'study'>;

/** The paper made ten. A median of so few strays outside one band or another for about one seed in twenty. */
const RUNS = 30;
const KINDS = { RB: 'rules', PB: 'personality', EB: 'emotion' } as const;
const FLOWING = ['PB 30', 'EB 30', 'PB 60', 'EB 60'] as const;
const LOCKING = ['RB 30', 'RB 60'] as const;
const CASES = [...LOCKING, ...FLOWING];
type Case = (typeof CASES)[number];
/** The runs of each case: rule-, personality- or emotion-based drivers, and the number of cars. */
export type Results = Readonly<Record<Case, readonly Metrics[]>>;

const MEASURES = {
  longestWaitSeconds: 'Longest wait, s',
  mostConsecutiveYields: 'Most yields in a row',
  topYielderPercent: "Busiest yielder's share, %",
  meanWaitSeconds: 'Mean wait, s',
  meanWorstWaitSeconds: "Mean of each driver's worst wait, s",
} as const;
type Measure = keyof typeof MEASURES;

/** Bands for the median of the runs. Where the paper's figure lies outside, they only hold this junction to its order of size. */
const BANDS: readonly (readonly [Measure, Case, paper: string, low: number, high: number, remark?: string])[] = [
  ['longestWaitSeconds', 'PB 30', 'about 150', 95, 190],
  ['longestWaitSeconds', 'PB 60', 'up to 480', 175, 350, "the paper's is an extreme"],
  ['longestWaitSeconds', 'EB 30', 'never over 90', 65, 105, 'typical run only'],
  ['longestWaitSeconds', 'EB 60', 'never over 90', 75, 125, 'a little high'],
  ['mostConsecutiveYields', 'PB 30', '5 to 7', 7, 15, 'order only'],
  ['mostConsecutiveYields', 'PB 60', '8 to 19', 16, 32, 'order only'],
  ['mostConsecutiveYields', 'EB 30', '2 to 3', 4, 9, 'order only'],
  ['mostConsecutiveYields', 'EB 60', '2 to 3', 4, 9, 'order only'],
  ['topYielderPercent', 'PB 30', '25 (one run)', 18, 37],
  ['topYielderPercent', 'PB 60', '40 (one run)', 17, 33, "the paper's is not typical"],
  ['topYielderPercent', 'EB 30', '11 (one run)', 12, 20, 'order only'],
  ['topYielderPercent', 'EB 60', '6 (one run)', 7, 14, 'order only'],
];

/** The paper's real claim: the least that each measure falls by, as a factor, when drivers have emotions. */
const GAINS: readonly (readonly [Measure, cars: 30 | 60, atLeast: number])[] = [
  ['longestWaitSeconds', 30, 1.1],
  ['longestWaitSeconds', 60, 1.6],
  ['mostConsecutiveYields', 30, 1.25],
  ['mostConsecutiveYields', 60, 2.3],
  ['topYielderPercent', 30, 1.2],
  ['topYielderPercent', 60, 1.6],
];

const rounded = (value: number): number | null => (Number.isFinite(value) ? Math.round(value * 100) / 100 : null);

/** A figure that is missing, and so NaN, fails every band. */
function judged(
  measure: string,
  paper: string | number,
  ours: number,
  band: string,
  holds: (ours: number) => boolean,
): Result {
  return { measure, paper, ours: rounded(ours), band, holds: holds(ours) };
}

function politenessFindings(): Result[] {
  const printed = { resilient: 0.75, overcontrolled: 0.45, undercontrolled: 0.22 };
  return PROTOTYPES.flatMap((type) => {
    const driver = new Driver(type, type.name, true);
    for (let second = 0; second < 60; second++) driver.passSecond(true);
    const [paper, calm] = [printed[type.name], politenessOf(type.personality)];
    return [
      judged(
        `Politeness, ${type.name}`,
        paper,
        calm,
        'exact; the prototype was chosen for it',
        (ours) => Math.abs(ours - paper) < 1e-9,
      ),
      judged(
        `Politeness after 60 s of waiting, ${type.name}`,
        'falls',
        driver.politeness,
        `under ${paper}`,
        (ours) => ours < calm,
      ),
    ];
  });
}

function valuesOf(runs: readonly Metrics[], measure: string): number[] {
  return runs.map(({ values }) => values[measure] ?? Number.NaN);
}

function resilientShare({ tables }: Metrics): number {
  return Number(tables.types?.find(({ type }) => type === 'resilient')?.percentOfYields ?? Number.NaN);
}

/** Every band, comparison and invariant, judged on these runs. */
function findingsOf(results: Results): Result[] {
  const typical = (measure: string, name: Case): number => median(valuesOf(results[name], measure));
  const gain = (measure: Measure, cars: 30 | 60): number =>
    typical(measure, `PB ${cars}`) / typical(measure, `EB ${cars}`);
  const all = CASES.flatMap((name) => results[name]);
  const flowing = FLOWING.flatMap((name) => results[name]);
  const unreached = (measure: string, paper: string, ours: number, reason: string): Result => ({
    measure,
    paper,
    ours: rounded(ours),
    band: reason,
    holds: null,
  });
  return [
    ...politenessFindings(),
    ...LOCKING.flatMap((name) => [
      judged(
        `First deadlock, s, ${name}`,
        'within minutes',
        typical('firstDeadlockSeconds', name),
        'under 120',
        (ours) => ours < 120,
      ),
      judged(
        `Last crossing of any run, s, ${name}`,
        'every run stops',
        Math.max(...results[name].map(({ values }) => values.lastCrossingSeconds ?? 0)),
        'within 600',
        (ours) => ours <= 600,
      ),
    ]),
    ...BANDS.map(([measure, name, paper, low, high, remark]) =>
      judged(
        `${MEASURES[measure]}, ${name}`,
        paper,
        typical(measure, name),
        `${low} to ${high}${remark ? ` (${remark})` : ''}`,
        (ours) => ours >= low && ours <= high,
      ),
    ),
    ...FLOWING.map((name) =>
      judged(
        `Yields by the resilient, %, ${name}`,
        'by far the most',
        median(results[name].map(resilientShare)),
        'over 80',
        (ours) => ours > 80,
      ),
    ),
    ...GAINS.map(([measure, cars, least]) =>
      judged(
        `${MEASURES[measure]}, PB / EB, ${cars} cars`,
        'over 1',
        gain(measure, cars),
        `at least ${least}`,
        (ours) => ours >= least,
      ),
    ),
    judged(
      'Longest wait, EB 60 / EB 30',
      'barely changes',
      typical('longestWaitSeconds', 'EB 60') / typical('longestWaitSeconds', 'EB 30'),
      'at most 1.55',
      (ours) => ours <= 1.55,
    ),
    ...([30, 60] as const).flatMap((cars) => [
      judged(
        `Mean wait, PB / EB, ${cars} cars, in this model`,
        'see the next row',
        gain('meanWaitSeconds', cars),
        '0.85 to 1.15',
        (ours) => ours >= 0.85 && ours <= 1.15,
      ),
      unreached(
        `A lower mean wait with emotions, PB / EB, ${cars} cars`,
        'over 1',
        gain('meanWaitSeconds', cars),
        'emotion changes who waits, not how many cars get through',
      ),
      judged(
        `${MEASURES.meanWorstWaitSeconds}, PB / EB, ${cars} cars`,
        'over 1, if Fig. 5b shows this',
        gain('meanWorstWaitSeconds', cars),
        'over 1',
        (ours) => ours > 1,
      ),
      unreached(
        `At most 3 yields in a row with waits under 90 s, EB ${cars}`,
        '2 to 3',
        typical('mostConsecutiveYields', `EB ${cars}`),
        'politeness falls too slowly: fewer yields need slower deadlocks, which lengthen the waits',
      ),
    ]),
    judged(
      'Smallest gap in any run, m',
      'no crash',
      Math.min(...valuesOf(all, 'smallestGapMetres')),
      'at least 0',
      (ours) => ours >= 0,
    ),
    judged(
      'Steps with conflicting cars in the junction, worst run',
      'no crash',
      Math.max(...valuesOf(all, 'conflicts')),
      '0',
      (ours) => ours === 0,
    ),
    judged(
      'Earliest last crossing of any PB or EB run, s',
      'traffic flows',
      Math.min(...valuesOf(flowing, 'lastCrossingSeconds')),
      'in the last minute, after 3540',
      (ours) => ours > 3540,
    ),
  ];
}

/** Figs. 1, 4, 5 and 6. */
function plotsOf(results: Results): Plot[] {
  const byRun = (name: string, measure: Measure): Plot => ({
    name,
    title: MEASURES[measure],
    kind: 'lines',
    x: 'Run',
    y: 'Seconds first in line',
    series: FLOWING.map((label) => ({
      name: label,
      points: valuesOf(results[label], measure).map((value, run) => [run + 1, value] as const),
    })),
  });
  const yields = FLOWING.flatMap((label) =>
    (results[label][0]?.plots ?? [])
      .filter(({ name }) => name === 'yields')
      .map((plot) => ({
        ...plot,
        name: `yields-${label.toLowerCase().replace(' ', '-')}`,
        title: `${plot.title}, ${label}`,
      })),
  );
  return [
    fadingPlot(),
    politenessPlot(PROTOTYPES, true),
    byRun('longest-waits', 'longestWaitSeconds'),
    byRun('mean-waits', 'meanWaitSeconds'),
    byRun('mean-worst-waits', 'meanWorstWaitSeconds'),
    ...yields,
  ];
}

export const reproduction: Reproduction = {
  name: 'crossroad',
  async run({ seed, play }) {
    const specs = CASES.flatMap((name) => {
      const [kind, cars] = name.split(' ') as [keyof typeof KINDS, string];
      const parameters = { drivers: KINDS[kind], cars: Number(cars) };
      // The three kinds of driver meet the same people in the same places.
      return Array.from({ length: RUNS }, (_, run) => ({
        scenario: 'crossroad',
        parameters,
        seed: `${seed}/${cars}/${run + 1}`,
      }));
    });
    const runs = await play(specs);
    const results = Object.fromEntries(
      CASES.map((name, index) => [name, runs.slice(index * RUNS, (index + 1) * RUNS)]),
    ) as Record<Case, Metrics[]>;
    return { findings: findingsOf(results), plots: plotsOf(results) };
  },
};
