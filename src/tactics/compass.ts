import { HALF_PI } from '../core/angles.ts';

// The engine's trigonometry must match Robocode's to the last bit, and pays for that. Tactics only guess where tanks
// are going, so they use these short polynomials, which are as portable and several times quicker.

/** A little less than the 1/15! of Taylor's series, so that the sine of a right angle is exactly 1. */
const LAST_TERM = 7.578291e-13;

/** The sine of a heading, to within 1e-11. */
export function eastward(heading: number): number {
  const halfTurns = Math.floor(heading / Math.PI + 0.5);
  const angle = heading - halfTurns * Math.PI;
  const square = angle * angle;
  const tail = 1 / 362880 - square * (1 / 39916800 - square * (1 / 6227020800 - square * LAST_TERM));
  const sine = angle * (1 - square * (1 / 6 - square * (1 / 120 - square * (1 / 5040 - square * tail))));
  return (1 - 2 * (halfTurns & 1)) * sine;
}

/** The cosine of a heading, to within 1e-11. */
export function northward(heading: number): number {
  return eastward(heading + HALF_PI);
}

/** The heading of a vector, to within 0.002 radians: enough to point a radar. */
export function roughHeading(east: number, north: number): number {
  // The tangent of the angle from the nearest diagonal, which lies between -1 and 1.
  const tangent = (Math.abs(east) - Math.abs(north)) / (Math.abs(east) + Math.abs(north) || 1);
  const square = tangent * tangent;
  const fromAxis = Math.PI / 4 + tangent * (0.995354 - square * (0.288679 - square * 0.079331));
  const fromNorth = north < 0 ? Math.PI - fromAxis : fromAxis;
  return east < 0 ? -fromNorth : fromNorth;
}
