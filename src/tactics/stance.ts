import { hypot } from '../core/maths.ts';
import { TANK_SIZE } from '../rules/tanks.ts';
import type { Contact } from './contact.ts';
import type { Course } from './course.ts';
import { distanceBetween, distanceToWall, type Point } from './geometry.ts';
import { distanceToLine, distanceToLineOfFire } from './line-of-fire.ts';
import type { Situation } from './situation.ts';

/** What a `Navigator` cares about. All but `preferredRange` are weights, and 0 switches a term off. */
export interface Stance {
  /** The distance to keep from the target, in px. */
  preferredRange: number;
  /** For each 100 px nearer to the target or further from it than that. */
  range: number;
  /** For each healthy enemy 300 px off; it grows with the inverse square of the distance. */
  enemies: number;
  /** For driving straight at or away from enemies, which makes their aim easy. */
  headOn: number;
  /** For each point of damage expected from enemies' bullets. */
  bullets: number;
  /** For each point of damage expected from mates' bullets. */
  mateBullets: number;
  /** For crowding a mate. */
  mates: number;
  /** For standing in a mate's line of fire, or having a mate in one's own. */
  linesOfFire: number;
  /** For running into a tank or a wall. */
  collisions: number;
  /** For being near a wall. */
  walls: number;
  /** For each 100 px from the navigator's `anchor`. A negative weight pushes away from it. */
  pull: number;
  /** For staying where it is. */
  lingering: number;
  /** The most that chance adds to a course, so that guns cannot learn the choice. */
  whim: number;
}

/** The stance that `Skirmishers` fight in. */
export const SKIRMISHING: Readonly<Stance> = Object.freeze({
  preferredRange: 300,
  range: 0.3,
  enemies: 0.7,
  headOn: 0.5,
  bullets: 1,
  mateBullets: 1,
  mates: 2,
  linesOfFire: 0.5,
  collisions: 5,
  walls: 0.5,
  pull: 0.5,
  lingering: 0.3,
  whim: 0.2,
});

/** The distances, in px, at which the terms start to count. */
const ENEMY_ROOM = 300;
const MATE_ROOM = 180;
const LINE_ROOM = 70;
const WALL_ROOM = 120;
const BERTH = 1.8 * TANK_SIZE;
const STRIDE = 150;
/** The turns of a course on which it is checked for collisions. */
const CHECKED_STEPS = [3, 7, 12, 18];
/** No tank further off than this many px can be met on a course. */
const MEETING_RANGE = 260;

/** The risk of where `course` leads, by all the terms of `stance` but bullets, pull and whim. */
export function placeRisk(course: Course, stance: Stance, situation: Situation, target: Contact | undefined): number {
  const { self, field, mates, enemies } = situation;
  const { x, y } = course;
  const stride = distanceBetween(self, course);
  let risk = stance.lingering * shortfall(stride, STRIDE);
  if (course.crashes) risk += stance.collisions;
  risk += stance.walls * shortfall(distanceToWall(x, y, field), WALL_ROOM);
  if (target) risk += (stance.range * Math.abs(distanceBetween(course, target) - stance.preferredRange)) / 100;

  for (const enemy of enemies) {
    const distance = Math.max(distanceBetween(course, enemy), TANK_SIZE);
    const nearness = ENEMY_ROOM / distance;
    const alignment = ((x - self.x) * (enemy.x - x) + (y - self.y) * (enemy.y - y)) / ((stride + 1) * distance);
    risk += menace(enemy) * nearness * (stance.enemies * nearness + stance.headOn * alignment * alignment);
    risk += stance.collisions * collision(course, self, enemy);
  }
  for (const mate of mates) {
    risk += stance.mates * shortfall(distanceBetween(course, mate), MATE_ROOM);
    risk += stance.linesOfFire * shortfall(distanceToLineOfFire(x, y, mate), LINE_ROOM);
    if (target) risk += stance.linesOfFire * shortfall(distanceToLine(mate.x, mate.y, course, target), LINE_ROOM);
    risk += stance.collisions * collision(course, self, mate);
  }
  return risk;
}

/** 1 at no distance, easing to 0 at `room`. */
function shortfall(distance: number, room: number): number {
  const lack = Math.max(1 - distance / room, 0);
  return lack * lack;
}

/** 1 for an enemy with 100 energy, and less for one that has few shots left. */
function menace(enemy: Contact): number {
  return (1.2 * enemy.energy + 2) / (enemy.energy + 22);
}

function collision(course: Course, self: Point, tank: Contact): number {
  if (distanceBetween(self, tank) > MEETING_RANGE) return 0;
  let risk = 0;
  for (const step of CHECKED_STEPS) {
    const dx = tank.x + tank.velocityX * step - (course.xs[step] as number);
    const dy = tank.y + tank.velocityY * step - (course.ys[step] as number);
    risk += Math.max(1 - hypot(dx, dy) / BERTH, 0);
  }
  return risk;
}
