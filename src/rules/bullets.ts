import { clamp } from '../core/maths.ts';

export const MIN_BULLET_POWER = 0.1;
export const MAX_BULLET_POWER = 3;

/** The power that a gun fires when asked for `power` by a tank with `energy` left. */
export function affordablePower(power: number, energy: number): number {
  return Math.min(energy, clamp(power, MIN_BULLET_POWER, MAX_BULLET_POWER));
}

/** Pixels a bullet flies each turn. Robocode: `Rules.getBulletSpeed`. */
export function bulletSpeed(power: number): number {
  return 20 - 3 * clamp(power, MIN_BULLET_POWER, MAX_BULLET_POWER);
}

/** Energy a bullet takes from its victim. Robocode: `Rules.getBulletDamage`. */
export function bulletDamage(power: number): number {
  return power > 1 ? 4 * power + 2 * (power - 1) : 4 * power;
}

/** Energy a hit gives back to the shooter. Robocode: `Rules.getBulletHitBonus`. */
export function bulletHitBonus(power: number): number {
  return 3 * power;
}

/** Heat a shot adds to the gun. Robocode: `Rules.getGunHeat`. */
export function gunHeat(power: number): number {
  return 1 + power / 5;
}

/** A bullet as one tank knows it. */
export interface BulletFacts {
  readonly id: number;
  readonly owner: string;
  readonly power: number;
  victim: string | null;
  x: number;
  y: number;
  heading: number;
  active: boolean;
}
