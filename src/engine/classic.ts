import { HALF_TANK_SIZE } from '../rules/tanks.ts';
import { Terrain } from '../rules/terrain.ts';
import { segmentMeetsBox } from './box.ts';
import { moveTanks } from './move.ts';
import { placeTanks } from './placement.ts';
import type { Shell } from './shell.ts';
import type { Tank } from './tank.ts';
import { firstInShuffledOrder, gather, type Physics, type World } from './world.ts';

/** Half a tank, and a pixel for the rounding of its box. */
const TANK_REACH = HALF_TANK_SIZE + 1;

/** Robocode's: an empty field, and tanks that are squares which never turn. */
export class ClassicPhysics implements Physics {
  readonly terrain = new Terrain();
  readonly placeTanks = placeTanks;
  readonly moveTanks = moveTanks;

  /** A wall comes first, even if the path crossed a tank. */
  strike(world: World, shell: Shell): Tank | 'wall' | null {
    if (shell.isAtWall(world.rules)) return 'wall';
    shell.clearance -= shell.speed + world.longestStep;
    return shell.clearance > 0 ? null : findVictim(world, shell);
  }

  canSee(): boolean {
    return true;
  }
}

/** Also measures the shell's clearance afresh. */
function findVictim(world: World, shell: Shell): Tank | null {
  let victims: Tank[] | null = null;
  let clearance = Number.POSITIVE_INFINITY;
  for (const tank of world.tanks) {
    if (!tank.alive || tank === shell.owner) continue;
    const gap = Math.max(Math.abs(tank.x - shell.x), Math.abs(tank.y - shell.y)) - TANK_REACH;
    if (gap < clearance) clearance = gap;
    if (gap <= shell.speed && segmentMeetsBox(shell.fromX, shell.fromY, shell.x, shell.y, tank)) {
      victims = gather(victims, tank);
    }
  }
  shell.clearance = clearance;
  return firstInShuffledOrder(world, victims);
}
