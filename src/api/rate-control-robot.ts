import { toDegrees, toRadians } from '../core/angles.ts';
import { aNumber } from './slips.ts';
import { TeamRobot } from './team-robot.ts';
import type { Turns } from './turns.ts';

/** A robot steered by rates, which hold until you change them. Each `execute` turns them into orders. */
export class RateControlRobot extends TeamRobot {
  #velocity = 0;
  #bodyRate = 0;
  #gunRate = 0;
  #radarRate = 0;

  /** Applies the rates for one turn. No other blocking call does. */
  override execute(): Turns {
    this.setMaxVelocity(this.#velocity);
    this.setAhead(Math.abs(this.#velocity) > 0 ? this.#velocity * Number.POSITIVE_INFINITY : 0);
    this.setTurnRightRadians(this.#bodyRate);
    this.setTurnGunRightRadians(this.#gunRate);
    this.setTurnRadarRightRadians(this.#radarRate);
    return super.execute();
  }

  /** Sets the velocity to reach, in pixels per turn; negative is backward. */
  setVelocityRate(velocity: number): void {
    this.#velocity = aNumber('setVelocityRate', velocity);
  }

  /** The velocity that was set. */
  getVelocityRate(): number {
    return this.#velocity;
  }

  /** Sets how fast the body turns clockwise, in degrees per turn. */
  setTurnRate(degrees: number): void {
    this.#bodyRate = toRadians(aNumber('setTurnRate', degrees));
  }

  /** Sets how fast the body turns clockwise, in radians per turn. */
  setTurnRateRadians(radians: number): void {
    this.#bodyRate = aNumber('setTurnRateRadians', radians);
  }

  /** The rate set for the body, in degrees per turn. */
  getTurnRate(): number {
    return toDegrees(this.#bodyRate);
  }

  /** The rate set for the body, in radians per turn. */
  getTurnRateRadians(): number {
    return this.#bodyRate;
  }

  /** Sets how fast the gun turns clockwise, in degrees per turn. */
  setGunRotationRate(degrees: number): void {
    this.#gunRate = toRadians(aNumber('setGunRotationRate', degrees));
  }

  /** Sets how fast the gun turns clockwise, in radians per turn. */
  setGunRotationRateRadians(radians: number): void {
    this.#gunRate = aNumber('setGunRotationRateRadians', radians);
  }

  /** The rate set for the gun, in degrees per turn. */
  getGunRotationRate(): number {
    return toDegrees(this.#gunRate);
  }

  /** The rate set for the gun, in radians per turn. */
  getGunRotationRateRadians(): number {
    return this.#gunRate;
  }

  /** Sets how fast the radar turns clockwise, in degrees per turn. */
  setRadarRotationRate(degrees: number): void {
    this.#radarRate = toRadians(aNumber('setRadarRotationRate', degrees));
  }

  /** Sets how fast the radar turns clockwise, in radians per turn. */
  setRadarRotationRateRadians(radians: number): void {
    this.#radarRate = aNumber('setRadarRotationRateRadians', radians);
  }

  /** The rate set for the radar, in degrees per turn. */
  getRadarRotationRate(): number {
    return toDegrees(this.#radarRate);
  }

  /** The rate set for the radar, in radians per turn. */
  getRadarRotationRateRadians(): number {
    return this.#radarRate;
  }
}
