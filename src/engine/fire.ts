import { affordablePower, gunHeat } from '../rules/bullets.ts';
import type { Shot } from '../rules/controller.ts';
import { changeEnergy } from './energy.ts';
import { Shell } from './shell.ts';
import type { Tank } from './tank.ts';
import type { World } from './world.ts';

/** Fires the shots that were asked for. Even a dead tank's last request counts. */
export function fireGuns(world: World): void {
  const { tanks } = world;
  for (let place = 0; place < tanks.length; place++) {
    const tank = tanks[place] as Tank;
    if (tank.shot === null) continue;
    fire(world, tank, tank.shot);
    tank.shot = null;
  }
}

function fire(world: World, tank: Tank, { bullet, assistedHeading }: Shot): void {
  if (tank.gunHeat > 0 || tank.energy === 0 || Number.isNaN(bullet.power)) return;
  const power = affordablePower(bullet.power, tank.energy);
  changeEnergy(world, tank, -power);
  tank.gunHeat += gunHeat(power);
  const isAssisted = assistedHeading !== null && Number.isFinite(assistedHeading) && tank.radarFollowedGun;
  bullet.heading = isAssisted ? assistedHeading : tank.gunHeading;
  const shell = new Shell(tank, bullet, power, bullet.heading);
  for (const other of world.shells) {
    if (other.owner === tank || !shell.mayMeet(other)) continue;
    addRival(shell, other);
    addRival(other, shell);
  }
  world.shells.push(shell);
  world.shellWatcher?.fired(shell);
}

function addRival(shell: Shell, rival: Shell): void {
  shell.rivals ??= [];
  shell.rivals.push(rival);
}
