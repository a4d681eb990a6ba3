import type { Metrics, Plot, Series } from '../core/simulation.ts';
import type { Player } from '../scenarios/run.ts';
import type { RunSpec } from '../scenarios/scenario.ts';
import type { Judged } from './judge.ts';
import type { TrialPlayer } from './team/measures.ts';

/** What a study is handed. */
export interface Bench {
  /** Derive every run's seed from this. */
  readonly seed: string;
  /** Whether to take a smaller sample. */
  readonly quick: boolean;
  readonly play: Player;
  readonly playTrials: TrialPlayer;
}

/** A paper's results, computed again and judged. */
export type Study = (bench: Bench) => Promise<{ readonly rows: readonly Judged[]; readonly plots: readonly Plot[] }>;

/** Of 40 runs, the central 90% reach from the second lowest to the second highest. */
const RUNS = { full: 40, quick: 5 };

/** Plays each case many times. Cases that have the same `seed` get the same seeds, so their runs can be paired. */
export async function playCases(bench: Bench, cases: readonly RunSpec[]): Promise<Metrics[][]> {
  const count = RUNS[bench.quick ? 'quick' : 'full'];
  const specs = cases.flatMap((one) =>
    Array.from({ length: count }, (_, run) => ({ ...one, seed: `${bench.seed}/${one.seed}/${run + 1}` })),
  );
  const runs: Metrics[] = [];
  await bench.play(specs, (metrics, place) => {
    runs[place] = metrics;
  });
  return cases.map(() => runs.splice(0, count));
}

/** Each run's value of this name, or `missing`. */
export function valuesOf(runs: readonly Metrics[], name: string, missing = Number.NaN): number[] {
  return runs.map(({ values }) => values[name] ?? missing);
}

/** A line through `values`, at the whole numbers from `first` on. */
export function seriesOf(name: string, values: readonly number[], first = 1): Series {
  return { name, points: values.map((value, index) => [first + index, value]) };
}
