import type { ScenarioDefinition } from '../scenarios/define.ts';
import type { ScenarioOptions, ScenarioResult } from '../scenarios/run.ts';

export * from '../../bots/index.ts';
export { type MindView, mindFromReadings, READING } from '../affect/readings.ts';
export type { Fault, FaultKind } from '../api/fault.ts';
export { defineTeam, type Entrant, type Team } from '../api/team.ts';
export type { SteppedBattle } from '../battle/battle.ts';
export { type BattleOptions, runBattle, startBattle } from '../battle/start-battle.ts';
export { InputError } from '../core/input-error.ts';
export type { Shape } from '../core/pen.ts';
export type * from '../recording/frame.ts';
export { checkRecordingSize, parseRecording, Recording } from '../recording/recording.ts';
export type { ArenaMap, Obstacle } from '../rules/arena-map.ts';
export type { Scores, Standing } from '../rules/scores.ts';
export { checkedMap, MAP_NAMES } from '../spec/map-check.ts';
export type { BattleResult, LogLine, Observers, RoundResult, StampedNote } from '../spec/outcome.ts';
export type { RuleSet, StartPosition } from '../spec/settings.ts';
export {
  type BattleSpec,
  battleSpec,
  type ContestantSpec,
  type PersonalitySpec,
  type Variation,
} from '../spec/spec.ts';
export { Story } from '../team/story/story.ts';

/** Plays a side scenario in this thread. Their code is loaded on the first call; `affect-arena/scenarios` has the rest of it. */
export async function runScenario(
  name: string | ScenarioDefinition,
  options?: ScenarioOptions,
): Promise<ScenarioResult> {
  return (await import('./scenarios.ts')).runScenario(name, options);
}
