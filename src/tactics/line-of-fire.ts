import { clamp, hypot } from '../core/maths.ts';
import { HALF_TANK_SIZE } from '../rules/tanks.ts';
import { eastward, northward } from './compass.ts';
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
  const bulletX = line.speed * eastward(line.heading);
  const bulletY = line.speed * northward(line.heading);
  for (let index = 0; index < mates.length; index++) {
    const mate = mates[index] as Contact;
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

/** How far `place` is from the path of a bullet fired from `shooter` straight at `target`, or `enough` if that is less. */
export function distanceToLine(place: Point, shooter: Point, target: Point, enough: number): number {
  const dx = place.x - shooter.x;
  const dy = place.y - shooter.y;
  const aimX = target.x - shooter.x;
  const aimY = target.y - shooter.y;
  const aside = dx * aimY - dy * aimX;
  const squaredRange = aimX * aimX + aimY * aimY;
  if (aside * aside > enough * enough * squaredRange) return enough;
  const range = Math.sqrt(squaredRange || 1);
  const along = clamp((dx * aimX + dy * aimY) / range, 0, range + OVERSHOT) / range;
  return Math.min(hypot(dx - aimX * along, dy - aimY * along), enough);
}
