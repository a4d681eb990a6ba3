import { absoluteAngle, TWO_PI } from '../core/angles.ts';

export const NEAR_DELTA = 0.00001;

/** Robocode: `Utils.isNear`. */
export function isNear(a: number, b: number): boolean {
  return Math.abs(a - b) < NEAR_DELTA;
}

/** The absolute angle, made exact when it is near north, east, south or west. */
export function snappedAngle(angle: number, fullTurn: number = TWO_PI): number {
  const absolute = absoluteAngle(angle, fullTurn);
  const quarter = fullTurn / 4;
  const nearest = Math.round(absolute / quarter);
  return isNear(absolute, nearest * quarter) ? (nearest % 4) * quarter : absolute;
}
