import type { CatalogueEntry } from '../api/team.ts';
import { reproductions } from '../scenarios/index.ts';
import { type ReproductionResult, reproduceOn } from '../scenarios/reproduce.ts';
import { named } from '../scenarios/run.ts';
import { type PoolOptions, withScenarioPool } from './scenario-pool.ts';

export interface ReproduceOptions extends PoolOptions {
  /** Fixed by default. */
  readonly seed?: string | number;
}

/** Runs the study called `name`, or all of them. */
export async function reproduceWith(
  _catalogue: readonly CatalogueEntry[],
  name: string | undefined,
  options: ReproduceOptions = {},
): Promise<ReproductionResult> {
  const studies = name === undefined ? reproductions : [named(reproductions, name, 'study')];
  return withScenarioPool(options, (play) => reproduceOn(play, studies, options.seed));
}
