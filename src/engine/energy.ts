import { DEATH } from '../rules/events.ts';
import { ZAP } from '../rules/tanks.ts';
import type { Tank } from './tank.ts';
import type { World } from './world.ts';

/** The tanks must lose this much energy between them to put off the zap. */
const ACTIVITY_QUOTA = 10;
const LEAST_ENERGY = 0.01;
const CAPTAIN_DEATH_PENALTY = 30;

export function changeEnergy(world: World, tank: Tank, change: number): void {
  if (change > 0 && tank.cutOff) return;
  const energy = tank.energy + change;
  const loss = tank.energy - energy;
  if (loss > 0) countActivity(world, loss);
  setEnergy(tank, energy);
}

/** Sets the energy without counting a loss as activity. Below `least`, the tank is disabled. */
export function setEnergy(tank: Tank, energy: number, least: number = LEAST_ENERGY): void {
  tank.energy = energy;
  if (energy >= least) return;
  tank.energy = 0;
  tank.orders.distance = 0;
  tank.orders.bodyTurn = 0;
}

function countActivity(world: World, amount: number): void {
  world.activity += amount;
  while (world.activity >= ACTIVITY_QUOTA) {
    world.activity -= ACTIVITY_QUOTA;
    world.quietTurns = 0;
  }
}

/** Drains a tank in a round where too little happens. */
export function zap(world: World, tank: Tank): void {
  if (tank.energy === 0) kill(world, tank);
  else setEnergy(tank, tank.energy - ZAP, ZAP);
}

export function kill(world: World, tank: Tank): void {
  countActivity(world, ACTIVITY_QUOTA);
  tank.tell(DEATH, null);
  const survivors = tank.side.tanks.filter((mate) => mate.alive && mate !== tank);
  if (tank.isCaptain) for (const mate of survivors) changeEnergy(world, mate, -CAPTAIN_DEATH_PENALTY);
  changeEnergy(world, tank, -tank.energy);
  tank.alive = false;
  tank.state = 'DEAD';
  world.dying.push(tank);
  world.livingTanks--;
  if (tank.isSentry) world.livingSentries--;
  if (survivors.length === 0) world.livingSides--;
}
