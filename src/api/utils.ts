import { absoluteAngle, relativeAngle, TWO_PI } from '../core/angles.ts';
import { isNear, NEAR_DELTA, snappedAngle } from '../rules/nearness.ts';
import { javaRandom } from './java-random.ts';

const COMPASS = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'] as const;

function assertTrue(message: string, holds: boolean): void {
  if (!holds) throw new Error(message);
}

/** Helpers for angles, chance and checks. */
export const Utils = Object.freeze({
  /** The difference below which `isNear` holds. */
  NEAR_DELTA,
  /** Whether two numbers differ by less than `NEAR_DELTA`. */
  isNear,
  /** The same direction in radians from 0 to 2π. */
  normalAbsoluteAngle: (radians: number): number => absoluteAngle(radians),
  /** The same direction in degrees from 0 to 360. */
  normalAbsoluteAngleDegrees: (degrees: number): number => absoluteAngle(degrees, 360),
  /** The same direction in radians from -π to π: the shorter way to turn. */
  normalRelativeAngle: (radians: number): number => relativeAngle(radians),
  /** The same direction in degrees from -180 to 180: the shorter way to turn. */
  normalRelativeAngleDegrees: (degrees: number): number => relativeAngle(degrees, 360),
  /** Like `normalAbsoluteAngle`, but exactly north, east, south or west when near one of them. */
  normalNearAbsoluteAngle: (radians: number): number => snappedAngle(radians),
  /** Like `normalAbsoluteAngleDegrees`, but exactly 0, 90, 180 or 270 when near one of them. */
  normalNearAbsoluteAngleDegrees: (degrees: number): number => snappedAngle(degrees, 360),
  /** The nearest of the eight points of the compass. */
  angleToApproximateDirection: (radians: number): string =>
    COMPASS[Math.round(absoluteAngle(radians) / (TWO_PI / COMPASS.length)) % COMPASS.length] ?? 'N',
  /** This tank's seeded random numbers, under the names of Java's `Random`. */
  getRandom: javaRandom,
  /** Throws `message` unless `holds`. */
  assertTrue,
  /** Throws `message` if `value` is null or undefined. */
  assertNotNull: (message: string, value: unknown): void => assertTrue(message, value !== null && value !== undefined),
  /** Throws `message` unless the two are the same. */
  assertEquals: (message: string, expected: unknown, actual: unknown): void => assertTrue(message, expected === actual),
  /** Throws `message` unless the two are near. */
  assertNear: (message: string, expected: number, actual: number): void =>
    assertTrue(message, isNear(expected, actual)),
});
