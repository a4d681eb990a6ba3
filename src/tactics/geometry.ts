import { atan2, hypot } from '../core/maths.ts';
import { NEAR_DELTA } from '../rules/nearness.ts';
import { HALF_TANK_SIZE } from '../rules/tanks.ts';

/** A place on the field, in px from its bottom left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The size of the battlefield in px. */
export interface FieldSize {
  readonly width: number;
  readonly height: number;
}

/** The distance between two points, in px. */
export function distanceBetween(a: Point, b: Point): number {
  return hypot(b.x - a.x, b.y - a.y);
}

/** The direction from one point to another, in radians clockwise from north. */
export function directionTo(from: Point, to: Point): number {
  return atan2(to.x - from.x, to.y - from.y);
}

/** How far (`x`, `y`) is from the nearest wall; negative outside the field. */
export function distanceToWall(x: number, y: number, field: FieldSize): number {
  return Math.min(x, y, field.width - x, field.height - y);
}

/** Whether a tank fits with its centre at (`x`, `y`). */
export function canStand(x: number, y: number, field: FieldSize): boolean {
  return distanceToWall(x, y, field) >= HALF_TANK_SIZE - NEAR_DELTA;
}
