import { toRadians } from '../core/angles.ts';
import * as bullets from '../rules/bullets.ts';
import * as tanks from '../rules/tanks.ts';

function turnRate(velocity: number): number {
  return tanks.MAX_TURN_RATE - 0.75 * Math.abs(velocity);
}

/** The constants and formulas of the game. Distances are in pixels and time is in turns. */
export const Rules = Object.freeze({
  /** The speed that a tank can gain in a turn: 1. */
  ACCELERATION: tanks.ACCELERATION,
  /** The speed that a tank can lose in a turn: 2. */
  DECELERATION: tanks.DECELERATION,
  /** A tank's top speed: 8. */
  MAX_VELOCITY: tanks.MAX_VELOCITY,
  /** How far a radar sees: 1200. */
  RADAR_SCAN_RADIUS: tanks.RADAR_SCAN_RADIUS,
  /** The weakest shot: 0.1. */
  MIN_BULLET_POWER: bullets.MIN_BULLET_POWER,
  /** The strongest shot: 3. */
  MAX_BULLET_POWER: bullets.MAX_BULLET_POWER,
  /** The energy that each tank loses in a collision: 0.6. */
  ROBOT_HIT_DAMAGE: tanks.ROBOT_HIT_DAMAGE,
  /** The points for ramming an enemy: 1.2. */
  ROBOT_HIT_BONUS: tanks.ROBOT_HIT_BONUS,
  /** The degrees that a standing body can turn in a turn: 10. */
  MAX_TURN_RATE: tanks.MAX_TURN_RATE,
  /** `MAX_TURN_RATE` in radians. */
  MAX_TURN_RATE_RADIANS: tanks.MAX_TURN_RATE_RADIANS,
  /** The degrees that a gun can turn in a turn: 20. */
  GUN_TURN_RATE: tanks.GUN_TURN_RATE,
  /** `GUN_TURN_RATE` in radians. */
  GUN_TURN_RATE_RADIANS: tanks.GUN_TURN_RATE_RADIANS,
  /** The degrees that a radar can turn in a turn: 45. */
  RADAR_TURN_RATE: tanks.RADAR_TURN_RATE,
  /** `RADAR_TURN_RATE` in radians. */
  RADAR_TURN_RATE_RADIANS: tanks.RADAR_TURN_RATE_RADIANS,
  /** The speed of a bullet: `20 - 3 * power`. */
  getBulletSpeed: bullets.bulletSpeed,
  /** The energy that a bullet takes: `4 * power`, and `2 * (power - 1)` more above power 1. */
  getBulletDamage: bullets.bulletDamage,
  /** The energy that a hit gives back to the shooter: `3 * power`. */
  getBulletHitBonus: bullets.bulletHitBonus,
  /** The heat of a shot: `1 + power / 5`. */
  getGunHeat: bullets.gunHeat,
  /** The energy that an advanced robot loses by hitting a wall at `velocity`. */
  getWallHitDamage: tanks.wallDamage,
  /** The degrees that a body can turn in a turn at `velocity`. */
  getTurnRate: turnRate,
  /** The radians that a body can turn in a turn at `velocity`. */
  getTurnRateRadians: (velocity: number): number => toRadians(turnRate(velocity)),
});
