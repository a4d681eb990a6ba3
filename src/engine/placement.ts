import { TWO_PI } from '../core/angles.ts';
import type { Point } from '../core/outline.ts';
import { TANK_SIZE } from '../rules/tanks.ts';
import { isInland, poseInBorder } from './border.ts';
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
  for (let tries = 0; tries < PLACEMENT_TRIES; tries++) {
    if (tryPose(world, tank, tank.isSentry ? poseInBorder(world) : poseInland(world))) return true;
  }
  return false;
}

// As in Robocode, tanks keep clear of the border only if a sentry lived through the last round, or this is the first.
function poseInland({ chance, rules, livingSentries }: World): Pose {
  const margin = TANK_SIZE + (livingSentries > 0 ? rules.sentryBorderSize : 0);
  const x = margin + chance.draw() * (rules.width - 2 * margin);
  const y = margin + chance.draw() * (rules.height - 2 * margin);
  return { x, y, heading: TWO_PI * chance.draw() };
}

// As in Robocode, tanks not yet placed still stand where the last round left them.
function tryPose(world: World, tank: Tank, pose: Pose): boolean {
  tank.moveTo(pose);
  return !world.tanks.some((other) => other !== tank && boxesOverlap(tank, other));
}

/** On a field too crowded for chance, where Robocode would let tanks overlap, each gets a random cell of a grid. */
function parkInRows({ tanks, chance, rules }: World): void {
  const { width, height } = rules;
  const columns = tanksAlong(width);
  const rows = tanksAlong(height);
  const cells = Array.from({ length: columns * rows }, (_, cell) => ({
    x: Math.floor((((cell % columns) + 0.5) * width) / columns),
    y: Math.floor(((Math.floor(cell / columns) + 0.5) * height) / rows),
  }));
  chance.shuffle(cells);
  // Sentries take their cells from the border's end of the list, and the others from the inland end.
  if (tanks.some((tank) => tank.isSentry))
    cells.sort((a, b) => Number(isInland(rules, b)) - Number(isInland(rules, a)));
  for (const tank of tanks) {
    tank.moveTo({ ...((tank.isSentry ? cells.pop() : cells.shift()) as Point), heading: TWO_PI * chance.draw() });
  }
}
