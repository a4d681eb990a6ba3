import { work } from '../core/work.ts';
import { fireGuns } from './fire.ts';
import { flyBullets } from './flight.ts';
import { postMessages } from './post.ts';
import { judgeRound } from './round-end.ts';
import { scanField } from './scan.ts';
import { scoreDeaths } from './scoring.ts';
import { wakeBots } from './wake.ts';
import type { World } from './world.ts';

/** Sets up the next round and plays its turn 0, in which the bots give their first orders. */
export function startRound(world: World): void {
  // Only a bot's own turn is ever read from the count. Left to outgrow 31 bits, it would make V8 compile everything again.
  work.done = 0;
  world.round++;
  world.time = 0;
  world.quietTurns = 0;
  world.decided = world.halted = false;
  world.livingTanks = world.tanks.length;
  world.livingSides = world.sides.length;
  world.movers = [...world.tanks];
  world.shells = [];
  world.physics.placeTanks(world);
  world.livingSentries = world.sentries.length;
  for (const tank of world.tanks) tank.startRound();
  wakeBots(world);
}

export function playTurn(world: World): void {
  world.time++;
  world.totalTurns++;
  fireGuns(world);
  flyBullets(world);
  world.physics.moveTanks(world);
  scanField(world);
  postMessages(world);
  scoreDeaths(world);
  judgeRound(world);
  world.quietTurns++;
  wakeBots(world);
}
