import { catalogue } from '../bots/index.ts';
import type { BattleResult } from './battle/outcome.ts';
import { type BattleOptions, runBattleWith } from './battle/run-battle.ts';
import type { ScenarioOptions, ScenarioResult } from './scenarios/run.ts';

export * from '../bots/index.ts';
export { type MindView, mindFromReadings, READING } from './affect/readings.ts';
export type { Fault, FaultKind } from './api/fault.ts';
export { defineTeam, type Entrant, type Team } from './api/team.ts';
export type { Contestant } from './battle/lineup.ts';
export { checkedMap, MAP_NAMES } from './battle/map-check.ts';
export type { BattleResult, LogLine, Observers, RoundResult, StampedNote } from './battle/outcome.ts';
export type {
  BulletFrame,
  Frame,
  Incident,
  Mark,
  RecordingHeader,
  TankFrame,
  TankHeader,
  TimedIncident,
} from './battle/recording/frame.ts';
export { checkRecordingSize, parseRecording, Recording } from './battle/recording/recording.ts';
export type { BattleOptions } from './battle/run-battle.ts';
export type { RuleSet, StartPosition } from './battle/settings.ts';
export {
  type BattleSpec,
  battleSpec,
  type ContestantSpec,
  type PersonalitySpec,
  type Variation,
} from './battle/spec.ts';
export { InputError } from './core/input-error.ts';
export type { Shape } from './core/pen.ts';
export type { ArenaMap, Obstacle } from './rules/arena-map.ts';
export type { Scores, Standing } from './rules/scores.ts';
export { Story } from './team/story.ts';

/**
 * Plays a battle in this process. Bad options reject with an `InputError` before anything runs; a bot's misbehaviour
 * is listed in the result's `faults`.
 *
 * @example
 * const { results } = await runBattle({ contestants: ['Walls', MyBot], rounds: 35, seed: 1 });
 */
export function runBattle(options: BattleOptions): Promise<BattleResult> {
  return runBattleWith(catalogue, options);
}

/** Plays a side scenario in this thread. Their code is loaded on the first call; `affect-arena/scenarios` has the rest of it. */
export async function runScenario(name: string, options?: ScenarioOptions): Promise<ScenarioResult> {
  return (await import('./scenarios.ts')).runScenario(name, options);
}
