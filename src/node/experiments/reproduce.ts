import { reproductions } from '../../scenarios/index.ts';
import { type ReproductionResult, reproduceOn } from '../../scenarios/reproduce.ts';
import { named } from '../../scenarios/run.ts';
import { type PoolOptions, withScenarioPool } from './scenario-pool.ts';
import { teamStudy } from './team-study.ts';

export interface ReproduceOptions extends PoolOptions {
  /** Fixed by default. */
  readonly seed?: string | number;
}

/** Runs the study called `name`, or all of them. */
export async function reproduceWith(
  name: string | undefined,
  options: ReproduceOptions = {},
): Promise<ReproductionResult> {
  const all = [teamStudy(options), ...reproductions];
  const studies = name === undefined ? all : [named(all, name, 'study')];
  return withScenarioPool(options, (play) => reproduceOn(play, studies, options.seed));
}
