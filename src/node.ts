import { catalogue } from '../bots/index.ts';
import type { BattleResult } from './battle/outcome.ts';
import { type NodeBattleOptions, runNodeBattle } from './node/run-battle.ts';

export { type BattleFile, formatBattleFile, parseBattleFile } from './formats/battle-file.ts';
export type { ParseOptions } from './formats/properties.ts';
export { formatResults } from './formats/results-text.ts';
export { formatTeamFile, parseTeamFile, type TeamFile } from './formats/team-file.ts';
export * from './index.ts';
export { readBattleFile, readTeamFile } from './node/input-files.ts';
export type { NodeBattleOptions } from './node/run-battle.ts';

/**
 * Plays a battle whose contestants may be files, which are sandboxed unless `trusted`. Bad options, and files that do
 * not compile, reject with an `InputError`; a bot's misbehaviour is listed in the result's `faults`.
 *
 * @example
 * const { results } = await runBattle({ contestants: ['bots/hunter.ts', 'Walls'], rounds: 35, seed: 1 });
 */
export function runBattle(options: NodeBattleOptions): Promise<BattleResult> {
  return runNodeBattle(catalogue, options);
}
