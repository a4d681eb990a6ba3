import { Battle, type Staging } from './battle.ts';
import type { Entry } from './lineup.ts';
import type { BattleSettings } from './settings.ts';

/** Sets up a battle under either rules. The rigid ones, and matter-js with them, are loaded only when asked for. */
export async function startBattle(
  entries: readonly Entry[],
  settings: BattleSettings,
  staging: Staging = {},
): Promise<Battle> {
  if (settings.map === null) return new Battle(entries, settings, staging);
  const { RigidPhysics } = await import('../rigid/physics.ts');
  return new Battle(entries, settings, { ...staging, physics: new RigidPhysics(settings.map) });
}
