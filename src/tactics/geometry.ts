import { atan2, hypot } from '../core/maths.ts';
import type { Point } from '../core/outline.ts';
import { HULL_RADIUS } from '../rules/arena-map.ts';
import { NEAR_DELTA } from '../rules/nearness.ts';
import { HALF_TANK_SIZE } from '../rules/tanks.ts';

export type { Point };

/** The size of the battlefield in px. */
export interface FieldSize {
  readonly width: number;
  readonly height: number;
  /** What stands on it, if anything does. A `Situation`'s field has this on a map with obstacles or crates. */
  readonly cover?: Cover | null;
  /** A quick estimate of the cover's `getClearance`. */
  readonly roughClearance?: ((x: number, y: number) => number) | null;
}

/** Questions about obstacles and crates, which every robot can answer. */
export interface Cover {
  getMap(): { readonly obstacles: readonly (readonly Point[])[] };
  hasLineOfSight(x: number, y: number, fromX: number, fromY: number): boolean;
  getClearance(x: number, y: number, limit: number): number;
}

/** A hull that turns sticks out this much further than a classic tank. */
const OVERHANG = HULL_RADIUS - HALF_TANK_SIZE;
/** The least `distanceToWall` at which a tank fits. */
export const STANDING_ROOM = HALF_TANK_SIZE - NEAR_DELTA;

/** The distance between two points, in px. */
export function distanceBetween(a: Point, b: Point): number {
  return hypot(b.x - a.x, b.y - a.y);
}

/** The direction from one point to another, in radians clockwise from north. */
export function directionTo(from: Point, to: Point): number {
  return atan2(to.x - from.x, to.y - from.y);
}

/** How far (`x`, `y`) is from the nearest wall; negative outside the field. On a map, obstacles and crates count as walls, and all as a little nearer. */
export function distanceToWall(x: number, y: number, { width, height, cover }: FieldSize): number {
  const distance = Math.min(x, y, width - x, height - y);
  return cover && distance > 0 ? cover.getClearance(x, y, distance) - OVERHANG : distance;
}

/** `distanceToWall`, which on a map is rough but far quicker. */
export function roomAt(x: number, y: number, field: FieldSize): number {
  const { width, height, roughClearance } = field;
  if (!roughClearance) return distanceToWall(x, y, field);
  const distance = Math.min(x, y, width - x, height - y);
  return distance > 0 ? Math.min(roughClearance(x, y), distance) - OVERHANG : distance;
}

/** Whether the straight way from `from` to (`x`, `y`) is free of obstacles and crates. */
export function isInSight(from: Point, x: number, y: number, { cover }: FieldSize): boolean {
  return !cover || cover.hasLineOfSight(x, y, from.x, from.y);
}

/** Whether a tank fits with its centre at (`x`, `y`). */
export function canStand(x: number, y: number, field: FieldSize): boolean {
  return distanceToWall(x, y, field) >= STANDING_ROOM;
}
