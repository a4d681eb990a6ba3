import { checked } from '../core/input-error.ts';
import { seedSchema } from '../core/seed.ts';
import type { Metrics, Plot } from '../core/simulation.ts';
import type { Player } from './run.ts';
import type { Bench, Finding, Reproduction } from './scenario.ts';

/** Fixed, so that a plain `reproduce` prints the same everywhere. No constant was tuned on it. */
const DEFAULT_SEED = 'reproduce';

/** Papers' figures beside ours. */
export interface ReproductionResult {
  readonly seed: string;
  readonly rows: readonly Finding[];
  /** Their names start with that of their study. */
  readonly plots: readonly Plot[];
}

export async function reproduceOn(
  player: Player,
  studies: readonly Reproduction[],
  givenSeed: string | number = DEFAULT_SEED,
): Promise<ReproductionResult> {
  const seed = checked(seedSchema, givenSeed, undefined, 'seed');
  const play: Bench['play'] = async (runs) => {
    const all: Metrics[] = [];
    await player(runs, (metrics, place) => {
      all[place] = metrics;
    });
    return all;
  };
  const rows: Finding[] = [];
  const plots: Plot[] = [];
  for (const study of studies) {
    const outcome = await study.run({ seed, play });
    rows.push(
      ...outcome.findings.map(({ measure, paper, ours, band, holds }) => ({
        study: study.name,
        measure,
        paper,
        ours,
        band,
        holds,
      })),
    );
    plots.push(...outcome.plots.map((plot) => ({ ...plot, name: `${study.name}-${plot.name}` })));
  }
  return { seed, rows, plots };
}
