import type { CatalogueEntry } from '../api/team.ts';
import { Battle, type BattleResult, type Observers } from './battle.ts';
import { type Contestant, lineUp } from './lineup.ts';
import { checkedSettings, type SettingsInput } from './settings.ts';

/** What to play, and how to follow it. */
export interface BattleOptions extends SettingsInput, Observers {
  /** Bots' classes, teams from `defineTeam`, or the names of bundled ones. */
  readonly contestants: readonly Contestant[];
}

/** `runBattle`, with the catalogue that gives names their meaning. */
export async function runBattleWith(
  catalogue: readonly CatalogueEntry[],
  options: BattleOptions,
): Promise<BattleResult> {
  const { contestants, onRound, onNote, onLog, ...input } = { ...options };
  const entries = lineUp(contestants, catalogue);
  const settings = checkedSettings(input, entries.flatMap((entry) => entry.members).length);
  return new Battle(entries, settings, { onRound, onNote, onLog }).play();
}
