import { work } from './work.ts';

export const HALF_PI = Math.PI / 2;
export const TWO_PI = 2 * Math.PI;

/** Degrees to radians, rounded as Java's `Math.toRadians` rounds. */
export function toRadians(degrees: number): number {
  return degrees * 0.017453292519943295;
}

/** Radians to degrees, rounded as Java's `Math.toDegrees` rounds. */
export function toDegrees(radians: number): number {
  return radians * 57.29577951308232;
}

/** `angle % fullTurn`. The operator calls into C on floats, and most angles are within one turn already. */
function remainder(angle: number, fullTurn: number): number {
  if (angle < fullTurn && angle > -fullTurn) return angle;
  // Through `paid`, which V8 does not inline on so rare a path, every result would be boxed.
  work.done += 16;
  return angle % fullTurn;
}

/** The same direction on [0, `fullTurn`]; rounding can give the upper bound. */
export function absoluteAngle(angle: number, fullTurn: number = TWO_PI): number {
  const rest = remainder(angle, fullTurn);
  return rest >= 0 ? rest : rest + fullTurn;
}

/** The same direction within half a turn of 0: on [-π, π) for radians. */
export function relativeAngle(angle: number, fullTurn: number = TWO_PI): number {
  const rest = remainder(angle, fullTurn);
  const half = fullTurn / 2;
  return rest >= half ? rest - fullTurn : rest < -half ? rest + fullTurn : rest;
}
