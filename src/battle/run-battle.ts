import type { CatalogueEntry } from '../api/team.ts';
import { type Contestant, lineUp, sizesOf } from './lineup.ts';
import type { BattleResult, Observers } from './outcome.ts';
import { checkedSettings, checkRoom, type SettingsInput } from './settings.ts';
import { startBattle } from './start-battle.ts';

/** What to play, and how to follow it. */
export interface BattleOptions extends SettingsInput, Omit<Observers, 'onRestart'> {
  /** Bots' classes, teams from `defineTeam`, or the names of bundled ones. */
  readonly contestants: readonly Contestant[];
}

/** `runBattle`, with the catalogue that gives names their meaning. */
export async function runBattleWith(
  catalogue: readonly CatalogueEntry[],
  options: BattleOptions,
): Promise<BattleResult> {
  const { contestants, onRound, onNote, onLog, onRecord, ...input } = { ...options };
  const entries = lineUp(contestants, catalogue);
  const settings = checkedSettings(input);
  checkRoom(settings, sizesOf(entries));
  return (await startBattle(entries, settings, { onRound, onNote, onLog, onRecord })).play();
}
