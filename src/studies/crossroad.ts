import { linePlot, type Metrics, type Plot } from '../core/simulation.ts';
import { mean, standardDeviation } from '../core/statistics.ts';
import { fadingPlot, politenessPlot } from '../scenarios/crossroad/curves.ts';
import { Motorist, politenessOf } from '../scenarios/crossroad/motorist.ts';
import { PROTOTYPES } from '../scenarios/crossroad/population.ts';
import { check, checkOfEvery, checkOfLead, claim, claimOfEvery, figure, type Judged, type Printed } from './judge.ts';
import { measure } from './measure.ts';
import { playCases, type Study, seriesOf, valuesOf } from './study.ts';

const DRIVERS = { RB: 'rules', PB: 'personality', EB: 'emotion' } as const;
const FLOWING = ['PB 30', 'EB 30', 'PB 60', 'EB 60'] as const;
const LOCKING = ['RB 30', 'RB 60'] as const;
const CASES = [...LOCKING, ...FLOWING];
type Case = (typeof CASES)[number];
/** The runs of each case: rule-, personality- or emotion-based drivers, and the number of cars. */
type Results = Readonly<Record<Case, readonly Metrics[]>>;

const MEASURES = {
  longestWaitSeconds: 'Longest wait, s',
  mostConsecutiveYields: 'Most yields in a row',
  topYielderPercent: "Busiest yielder's share, %",
  meanWaitSeconds: 'Mean wait, s',
  meanWorstWaitSeconds: "Mean of each driver's worst wait, s",
} as const;
type Measure = keyof typeof MEASURES;

/** Every number in the paper's §5. */
const FIGURES: readonly (readonly [Measure, Case, Printed])[] = [
  ['longestWaitSeconds', 'PB 30', { about: 150 }],
  ['longestWaitSeconds', 'PB 60', { most: 480 }],
  ['longestWaitSeconds', 'EB 30', { most: 90 }],
  ['longestWaitSeconds', 'EB 60', { most: 90 }],
  ['mostConsecutiveYields', 'PB 30', { least: 5, most: 7 }],
  ['mostConsecutiveYields', 'PB 60', { least: 8, most: 19 }],
  ['mostConsecutiveYields', 'EB 30', { least: 2, most: 3 }],
  ['mostConsecutiveYields', 'EB 60', { least: 2, most: 3 }],
  ['topYielderPercent', 'PB 30', { oneRun: 25, places: 0 }],
  ['topYielderPercent', 'PB 60', { oneRun: 40, places: 0 }],
  ['topYielderPercent', 'EB 30', { oneRun: 11, places: 0 }],
  ['topYielderPercent', 'EB 60', { oneRun: 6, places: 0 }],
];

/** Our reading of "within only a few minutes". */
const FEW_MINUTES = 10;
/** Our reading of "barely changes": by less than figures may differ and still agree. */
const BARELY_PERCENT = 15;

function resilientShare({ tables }: Metrics): number {
  return Number(tables.types?.find(({ type }) => type === 'resilient')?.percentOfYields ?? Number.NaN);
}

/** How much a statistic of the runs falls when the drivers have emotions. */
function fall(results: Results, name: Measure, cars: 30 | 60, statistic = mean) {
  return measure(statistic, valuesOf(results[`PB ${cars}`], name), valuesOf(results[`EB ${cars}`], name));
}

function claims(results: Results): Judged[] {
  const lowered = ['longestWaitSeconds', 'meanWaitSeconds', 'mostConsecutiveYields', 'topYielderPercent'] as const;
  const sparse = valuesOf(results['EB 30'], 'longestWaitSeconds');
  const pairs = valuesOf(results['EB 60'], 'longestWaitSeconds').map((dense, run) => ({ dense, run }));
  const rise = measure(
    (some) => 100 * (mean(some.map(({ dense }) => dense)) / mean(some.map(({ run }) => sparse[run] as number)) - 1),
    pairs,
  );
  return [
    ...LOCKING.map((name) => {
      const stops = valuesOf(results[name], 'lastCrossingSeconds', 0).map((last) => last <= 60 * FEW_MINUTES);
      return claimOfEvery(`Runs that stop for good within ${FEW_MINUTES} minutes, ${name}`, 'every run', stops);
    }),
    ...([30, 60] as const).flatMap((cars) => [
      ...lowered.map((name) =>
        claim(`${MEASURES[name]}: PB less EB, ${cars} cars`, 'EB lower', fall(results, name, cars)),
      ),
      claim(
        `Longest wait's deviation over runs, s: PB less EB, ${cars} cars`,
        'EB more consistent',
        fall(results, 'longestWaitSeconds', cars, standardDeviation),
      ),
    ]),
    ...FLOWING.map((name) => {
      const percent = measure(mean, results[name].map(resilientShare));
      return claim(`Yields by the resilient, %, ${name}`, 'by far the most', percent, 'over', 50);
    }),
    claim('Rise in the longest wait from EB 30 to EB 60, %', 'barely changes', rise, 'under', BARELY_PERCENT),
  ];
}

function checks(results: Results): Judged[] {
  const printed = { resilient: 0.75, overcontrolled: 0.45, undercontrolled: 0.22 };
  const all = CASES.flatMap((name) => results[name]);
  const flowing = FLOWING.flatMap((name) => results[name]);
  const inEvery = (what: string, runs: readonly Metrics[], name: string, passes: (value: number) => boolean): Judged =>
    checkOfEvery(`Runs ${what}`, '-', valuesOf(runs, name).map(passes));
  return [
    ...PROTOTYPES.flatMap((type) => {
      const driver = new Motorist(type, type.name);
      for (let second = 0; second < 60; second++) driver.passSecond(true);
      const [paper, calm, worn] = [printed[type.name], politenessOf(type.personality), driver.politeness];
      return [
        check(`Politeness, ${type.name}`, paper, calm, 'exact, as it was chosen to be', Math.abs(calm - paper) < 1e-9),
        check(`Politeness after 60 s of waiting, ${type.name}`, 'falls', worn, `under ${paper}`, worn < calm),
      ];
    }),
    // Fig. 5b may show this and not the mean wait, but a claim gets one try.
    ...([30, 60] as const).map((cars) => {
      const gain = fall(results, 'meanWorstWaitSeconds', cars);
      return checkOfLead(`${MEASURES.meanWorstWaitSeconds}: PB less EB, ${cars} cars`, gain);
    }),
    inEvery('in which no cars overlap', all, 'smallestGapMetres', (gap) => gap >= 0),
    inEvery('with no conflicting cars in the junction', all, 'conflicts', (steps) => steps === 0),
    inEvery('of PB and EB that flow in the last minute', flowing, 'lastCrossingSeconds', (last) => last > 3540),
  ];
}

/** Figs. 1, 4, 5 and 6. */
function plotsOf(results: Results): Plot[] {
  const byRun = (name: string, shown: Measure): Plot => {
    const series = FLOWING.map((label) => seriesOf(label, valuesOf(results[label], shown)));
    return linePlot(name, MEASURES[shown], 'Run', 'Seconds first in line', series);
  };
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

/** Krueger et al. (2013), §5. */
export const crossroadStudy: Study = async (bench) => {
  const cases = CASES.map((name) => {
    const [kind, cars] = name.split(' ') as [keyof typeof DRIVERS, string];
    // The three kinds of driver meet the same people in the same places.
    return { scenario: 'crossroad', parameters: { drivers: DRIVERS[kind], cars: Number(cars) }, seed: cars };
  });
  const runs = await playCases(bench, cases);
  const results = Object.fromEntries(CASES.map((name, place) => [name, runs[place]])) as Record<Case, Metrics[]>;
  const figures = FIGURES.map(([name, setting, printed]) =>
    figure(`${MEASURES[name]}, ${setting}`, printed, valuesOf(results[setting], name)),
  );
  return { rows: [...figures, ...claims(results), ...checks(results)], plots: plotsOf(results) };
};
