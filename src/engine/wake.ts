import type { Intent } from '../rules/controller.ts';
import { changeEnergy } from './energy.ts';
import type { Tank } from './tank.ts';
import type { World } from './world.ts';

/** Lets each controller act. They cannot affect each other here, so their order cannot matter. */
export function wakeBots(world: World): void {
  const { tanks } = world;
  for (let place = 0; place < tanks.length; place++) {
    const tank = tanks[place] as Tank;
    const intent = tank.seat.controller.act(tank);
    if (intent !== null) accept(world, tank, intent);
    if (!tank.alive || world.halted) tank.cutOff = true;
  }
}

function accept(world: World, tank: Tank, intent: Intent): void {
  tank.orders.adopt(intent.orders);
  tank.shot = intent.shot;
  tank.letters = intent.letters;
  if (intent.scan) tank.wantsScan = true;
  if (intent.forfeit) {
    changeEnergy(world, tank, -tank.energy);
    tank.cutOff = true;
  }
}
