import type { ScenarioDefinition } from '../scenarios/define.ts';
import { playHere, runScenarioOn, type ScenarioOptions, type ScenarioResult } from '../scenarios/run.ts';

export { type Shape, shapesOf } from '../core/pen.ts';
export type { Metrics, Plot, Row } from '../core/simulation.ts';
export type { Questionnaire, Respondent } from '../scenarios/crossroad/study.ts';
export { parseStudy } from '../scenarios/crossroad/study-file.ts';
export { CROWD_METHODS, type CrowdMapping, type Gait, type UnitTraits } from '../scenarios/crowd/mapping.ts';
export type { CrowdWeights } from '../scenarios/crowd/own-mapping.ts';
export { defineScenario, type RunDefinition, type ScenarioDefinition } from '../scenarios/define.ts';
export { bundledWorld, formatWorld, parseWorld, type World, type WorldSpec } from '../scenarios/dogs/index.ts';
export { scenarios } from '../scenarios/index.ts';
export {
  type Character,
  checkedValues,
  type DataParameter,
  type Parameter,
  type Parameters,
  type Values,
} from '../scenarios/parameters.ts';
export { parsePhraseBank } from '../scenarios/phrase-file.ts';
export { type ScenarioOptions, type ScenarioResult, type Spread, startRun } from '../scenarios/run.ts';
export type { Actor, Run, RunSpec, Scenario, Scene, Verdict } from '../scenarios/scenario.ts';
export type { Provocation, Situation, Strategy } from '../scenarios/strategy.ts';
export type { Finding } from '../studies/judge.ts';

/**
 * Plays a scenario in this thread: one of ours by its name, or your own. Bad parameters reject with an `InputError` that names the field and its range.
 *
 * @example
 * const { summary } = await runScenario('crossroad', { cars: 60, seed: 1, repeats: 10 });
 */
export function runScenario(name: string | ScenarioDefinition, options?: ScenarioOptions): Promise<ScenarioResult> {
  return runScenarioOn(playHere, name, options);
}
