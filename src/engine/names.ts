import type { Tank } from './tank.ts';
import type { World } from './world.ts';

/** The name by which `viewer` knows `tank`. */
export function nameSeenBy(world: World, viewer: Tank, tank: Tank): string {
  return world.rules.hideEnemyNames && viewer.side !== tank.side ? `#${tank.index}` : tank.name;
}

/** The name that a tank's victims learn. Robocode hides it only if the tank fights alone, whoever is told. */
export function attackerName(world: World, attacker: Tank): string {
  return world.rules.hideEnemyNames && !attacker.side.isTeam ? `#${attacker.index}` : attacker.name;
}
