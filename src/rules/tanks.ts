import { toRadians } from '../core/angles.ts';

/** The side of a tank's square, in pixels. */
export const TANK_SIZE = 36;
export const HALF_TANK_SIZE = TANK_SIZE / 2;

export const ACCELERATION = 1;
export const DECELERATION = 2;
export const MAX_VELOCITY = 8;

/** Degrees per turn. */
export const MAX_TURN_RATE = 10;
export const GUN_TURN_RATE = 20;
export const RADAR_TURN_RATE = 45;
export const MAX_TURN_RATE_RADIANS = toRadians(MAX_TURN_RATE);
export const GUN_TURN_RATE_RADIANS = toRadians(GUN_TURN_RATE);
export const RADAR_TURN_RATE_RADIANS = toRadians(RADAR_TURN_RATE);

export const RADAR_SCAN_RADIUS = 1200;

/** Energy each tank loses in a collision, and the points the rammer scores. */
export const ROBOT_HIT_DAMAGE = 0.6;
export const ROBOT_HIT_BONUS = 1.2;

/** Energy that every tank loses each turn in a round where too little happens. */
export const ZAP = 0.1;

/** With this much road left, a tank at top speed need not brake yet. */
export const TOP_SPEED_DISTANCE = 20;

/** A captain has 100 more, a droid 20 more and a sentry 400 more. */
export function startEnergy(isCaptain: boolean, hasRadar: boolean, isSentry: boolean): number {
  return 100 + (isCaptain ? 100 : 0) + (hasRadar ? 0 : 20) + (isSentry ? 400 : 0);
}

/** Energy an advanced robot loses by hitting a wall at `velocity` px/turn. Robocode: `Rules.getWallHitDamage`. */
export function wallDamage(velocity: number): number {
  return Math.max(Math.abs(velocity) / 2 - 1, 0);
}

/** Radians a body can turn at `velocity`, in the form Robocode's engine computes it: the last bit matters. */
export function bodyTurnLimit(velocity: number): number {
  return (0.4 + 0.6 * (1 - Math.abs(velocity) / MAX_VELOCITY)) * MAX_TURN_RATE_RADIANS;
}

/** Next turn's velocity for a tank with `distance` left to drive (negative is backwards). */
export function nextVelocity(velocity: number, distance: number, maxVelocity: number): number {
  return distance < 0
    ? -nextForwards(-velocity, -distance, maxVelocity)
    : nextForwards(velocity, distance, maxVelocity);
}

function nextForwards(velocity: number, distance: number, maxVelocity: number): number {
  const goal = Math.min(speedToStopWithin(distance), maxVelocity);
  return velocity >= 0
    ? Math.max(velocity - DECELERATION, Math.min(goal, velocity + ACCELERATION))
    : Math.max(velocity - ACCELERATION, Math.min(goal, velocity + reversal(-velocity)));
}

function speedToStopWithin(distance: number): number {
  if (distance >= TOP_SPEED_DISTANCE) return MAX_VELOCITY;
  if (distance <= DECELERATION) return distance;
  const turns = Math.ceil((Math.sqrt(4 * distance + 1) - 1) / 2);
  return (turns - 1) * DECELERATION + (distance - turns * (turns - 1)) / turns;
}

/** The change of speed in a turn spent partly braking and partly accelerating the other way. */
function reversal(speed: number): number {
  const brakingShare = speed / DECELERATION;
  return Math.min(1, brakingShare) * DECELERATION + Math.max(0, 1 - brakingShare) * ACCELERATION;
}

/** Pixels a tank at `velocity` still rolls if it brakes from the next turn on. */
export function brakingDistance(velocity: number): number {
  let distance = 0;
  for (let speed = Math.abs(velocity) - DECELERATION; speed > 0; speed -= DECELERATION) distance += speed;
  return distance;
}
