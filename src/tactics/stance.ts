import { work } from '../core/work.ts';
import { TANK_SIZE } from '../rules/tanks.ts';
import type { Contact } from './contact.ts';
import type { Course } from './course.ts';
import { distanceBetween, type Point, roomAt } from './geometry.ts';
import { distanceToLine } from './line-of-fire.ts';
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
const CHECKED_STEPS = Int8Array.of(3, 7, 12, 18);
/** No tank further off than this many px can be met on a course. */
const MEETING_RANGE = 260;
const COST_PER_TANK = 20;

/** The risk of where `course` leads, by all the terms of `stance` but bullets, pull and whim. */
export function placeRisk(course: Course, stance: Stance, situation: Situation, target: Contact | undefined): number {
  const { self, field, mates, enemies } = situation;
  work.done += COST_PER_TANK * (mates.length + enemies.length);
  const { x, y } = course;
  const strideX = x - self.x;
  const strideY = y - self.y;
  const stride = Math.sqrt(strideX * strideX + strideY * strideY);
  let risk = stance.lingering * shortfall(stride, STRIDE);
  risk += stance.walls * shortfall(roomAt(x, y, field), WALL_ROOM);
  if (target) risk += (stance.range * Math.abs(distanceBetween(course, target) - stance.preferredRange)) / 100;

  let collisions = course.crashes ? 1 : 0;
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies[index] as Contact;
    const dx = enemy.x - x;
    const dy = enemy.y - y;
    const distance = Math.sqrt(dx * dx + dy * dy);
    const nearness = ENEMY_ROOM / Math.max(distance, TANK_SIZE);
    const alignment = ((strideX * dx + strideY * dy) * nearness) / ((stride + 1) * ENEMY_ROOM);
    risk += menace(enemy) * nearness * (stance.enemies * nearness + stance.headOn * alignment * alignment);
    if (mayMeet(self, enemy)) collisions += collision(course, enemy);
  }
  for (let index = 0; index < mates.length; index++) {
    const mate = mates[index] as Contact;
    if (mayMeet(self, mate)) collisions += collision(course, mate);
    risk += stance.mates * shortfall(distanceBetween(course, mate), MATE_ROOM);
    if (mate.target?.alive) risk += stance.linesOfFire * inLine(course, mate, mate.target);
    if (target) risk += stance.linesOfFire * inLine(mate, course, target);
  }
  return risk + stance.collisions * collisions;
}

/** 1 at no distance, easing to 0 at `room`. */
function shortfall(distance: number, room: number): number {
  const lack = 1 - distance / room;
  return lack > 0 ? lack * lack : 0;
}

function inLine(place: Point, shooter: Point, target: Point): number {
  return shortfall(distanceToLine(place, shooter, target, LINE_ROOM), LINE_ROOM);
}

/** 1 for an enemy with 100 energy, and less for one that has few shots left. */
function menace(enemy: Contact): number {
  return (1.2 * enemy.energy + 2) / (enemy.energy + 22);
}

function mayMeet(self: Contact, tank: Contact): boolean {
  const dx = tank.x - self.x;
  const dy = tank.y - self.y;
  return dx * dx + dy * dy <= MEETING_RANGE * MEETING_RANGE;
}

function collision({ xs, ys }: Course, tank: Contact): number {
  let risk = 0;
  for (let index = 0; index < CHECKED_STEPS.length; index++) {
    const step = CHECKED_STEPS[index] as number;
    const dx = tank.x + tank.velocityX * step - (xs[step] as number);
    const dy = tank.y + tank.velocityY * step - (ys[step] as number);
    if (dx * dx + dy * dy < BERTH * BERTH) risk += 1 - Math.sqrt(dx * dx + dy * dy) / BERTH;
  }
  return risk;
}
