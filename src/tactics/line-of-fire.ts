import { clamp, cos, hypot, sin } from '../core/maths.ts';
import { HALF_TANK_SIZE } from '../rules/tanks.ts';
import type { Contact } from './contact.ts';
import type { Point } from './geometry.ts';

/** From a tank's centre to its corner: a bullet that passes further off cannot touch it. */
export const TANK_RADIUS = HALF_TANK_SIZE * Math.SQRT2;
/** A mate may change course, so its margin grows by this many px for each turn it is guessed ahead, up to a limit. */
const DOUBT_PER_TURN = 2;
const MOST_DOUBT = 60;
/** A bullet that misses flies on, so a line of fire counts as this many px longer than the way to the target. */
export const OVERSHOT = 500;

/** The path of a bullet that might be fired from (`x`, `y`). */
export interface LineOfFire extends Point {
  /** In radians. */
  readonly heading: number;
  /** The bullet's speed in px a turn. */
  readonly speed: number;
  /** How far it is followed, in px. */
  readonly reach: number;
}

/** A bullet that was ordered on the turn `time`, from (`x`, `y`). Plain data, so it can go in a message. */
export interface FiredShot extends Point {
  /** In radians. */
  readonly heading: number;
  /** The bullet's `hashCode`. */
  readonly id: number;
  readonly power: number;
  readonly time: number;
}

/** Whether one of `mates` stands in the line, or will cross it as the bullet goes by. */
export function isMateInLine(line: LineOfFire, mates: readonly Contact[]): boolean {
  const bulletX = line.speed * sin(line.heading);
  const bulletY = line.speed * cos(line.heading);
  for (const mate of mates) {
    const ifItStops = comesClose(line, mate, bulletX, bulletY);
    if (ifItStops || comesClose(line, mate, bulletX - mate.velocityX, bulletY - mate.velocityY)) return true;
  }
  return false;
}

/** The closest approach of a bullet whose velocity, as the mate sees it, is (`closingX`, `closingY`). */
function comesClose(line: LineOfFire, mate: Contact, closingX: number, closingY: number): boolean {
  const dx = mate.x - line.x;
  const dy = mate.y - line.y;
  const closest = (dx * closingX + dy * closingY) / (closingX * closingX + closingY * closingY);
  const turns = clamp(closest, 0, line.reach / line.speed);
  const doubt = Math.min((mate.age + turns) * DOUBT_PER_TURN, MOST_DOUBT);
  return hypot(dx - closingX * turns, dy - closingY * turns) < TANK_RADIUS + doubt;
}

/** How far (`x`, `y`) is from the line along which `shooter` fires at its target; infinite if it has none. */
export function distanceToLineOfFire(x: number, y: number, shooter: Contact): number {
  const { target } = shooter;
  if (!target?.alive) return Number.POSITIVE_INFINITY;
  return distanceToLine(x, y, shooter, target);
}

/** How far (`x`, `y`) is from the path of a bullet fired from `shooter` straight at `target`. */
export function distanceToLine(x: number, y: number, shooter: Point, target: Point): number {
  const range = Math.max(hypot(target.x - shooter.x, target.y - shooter.y), 1);
  const aimX = (target.x - shooter.x) / range;
  const aimY = (target.y - shooter.y) / range;
  const along = clamp((x - shooter.x) * aimX + (y - shooter.y) * aimY, 0, range + OVERSHOT);
  return hypot(x - shooter.x - aimX * along, y - shooter.y - aimY * along);
}
