import { TWO_PI } from '../core/angles.ts';
import { TANK_SIZE } from '../rules/tanks.ts';
import { boxesOverlap } from './box.ts';
import type { Pose, Tank } from './tank.ts';
import type { World } from './world.ts';

const PLACEMENT_TRIES = 1000;

/** How many tanks stand side by side along `length` pixels. */
function tanksAlong(length: number): number {
  return Math.floor(length / TANK_SIZE);
}

/** The most tanks that a field can hold. */
export function fieldCapacity(width: number, height: number): number {
  return tanksAlong(width) * tanksAlong(height);
}

export function placeTanks(world: World): void {
  if (!world.tanks.every((tank) => place(world, tank))) parkInRows(world);
}

function place(world: World, tank: Tank): boolean {
  if (tank.seat.start !== null && tryPose(world, tank, tank.seat.start)) return true;
  const { chance, rules } = world;
  for (let tries = 0; tries < PLACEMENT_TRIES; tries++) {
    const x = TANK_SIZE + chance.draw() * (rules.width - 2 * TANK_SIZE);
    const y = TANK_SIZE + chance.draw() * (rules.height - 2 * TANK_SIZE);
    if (tryPose(world, tank, { x, y, heading: TWO_PI * chance.draw() })) return true;
  }
  return false;
}

// As in Robocode, tanks not yet placed still stand where the last round left them.
function tryPose(world: World, tank: Tank, pose: Pose): boolean {
  tank.moveTo(pose);
  return !world.tanks.some((other) => other !== tank && boxesOverlap(tank, other));
}

/** On a field too crowded for chance, where Robocode would let tanks overlap, each gets a random cell of a grid. */
function parkInRows({ tanks, chance, rules: { width, height } }: World): void {
  const columns = tanksAlong(width);
  const rows = tanksAlong(height);
  const cells = Array.from({ length: columns * rows }, (_, cell) => cell);
  chance.shuffle(cells);
  for (const tank of tanks) {
    const cell = cells[tank.index] as number;
    tank.moveTo({
      x: Math.floor((((cell % columns) + 0.5) * width) / columns),
      y: Math.floor(((Math.floor(cell / columns) + 0.5) * height) / rows),
      heading: TWO_PI * chance.draw(),
    });
  }
}
