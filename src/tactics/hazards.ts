import { clamp, hypot } from '../core/maths.ts';
import { bulletDamage, bulletSpeed } from '../rules/bullets.ts';
import { MAX_VELOCITY } from '../rules/tanks.ts';
import { eastward, northward } from './compass.ts';
import type { Contact, Motion } from './contact.ts';
import type { FieldSize } from './geometry.ts';
import { Odds } from './habits.ts';
import { type FiredShot, TANK_RADIUS } from './line-of-fire.ts';
import { type Launch, Wave } from './wave.ts';

/** A bullet that passes this many px beyond a tank's corner is no worry at all. */
const COMFORT = 24;
/** The share of an enemy's shots that are taken to go anywhere at all. */
const WILD = 0.1;
/** No shot goes further out than this guess factor. */
const BEYOND = 1.025;

/** A bullet in flight, known or guessed. */
export interface Hazard extends Launch {
  /** The energy that it would take. */
  readonly damage: number;
  /** From 0 to 1: how likely it is to hit a tank that is at (`x`, `y`) as it goes by. */
  chanceAt(x: number, y: number): number;
}

/** The turns from `time` until `hazard` can hit a tank at (`x`, `y`); 0 if it has come that far. */
export function turnsAway(hazard: Launch, x: number, y: number, time: number): number {
  const dx = x - hazard.x;
  const dy = y - hazard.y;
  const turns = Math.sqrt(dx * dx + dy * dy) / hazard.speed - (time - hazard.time + 1);
  return Math.max(turns, 0);
}

/** A bullet whose path is known: one that a mate has told of. */
export class KnownBullet implements Hazard {
  /** The bullet's `hashCode`. */
  readonly id: number;
  /** Where it started. */
  readonly x: number;
  /** See `x`. */
  readonly y: number;
  /** The turn on which it was ordered. */
  readonly time: number;
  /** In px a turn. */
  readonly speed: number;
  /** The energy that it would take. */
  readonly damage: number;
  private readonly east: number;
  private readonly north: number;

  constructor(shot: FiredShot) {
    this.id = shot.id;
    this.x = shot.x;
    this.y = shot.y;
    this.time = shot.time;
    this.speed = bulletSpeed(shot.power);
    this.damage = bulletDamage(shot.power);
    this.east = eastward(shot.heading);
    this.north = northward(shot.heading);
  }

  /** How far (`x`, `y`) is from its path. */
  distanceTo(x: number, y: number): number {
    const dx = x - this.x;
    const dy = y - this.y;
    return dx * this.east + dy * this.north < 0 ? hypot(dx, dy) : Math.abs(dx * this.north - dy * this.east);
  }

  /** Whether a tank that is now at (`x`, `y`) could be near its path in `turns`. */
  isWithinReach(x: number, y: number, turns: number): boolean {
    return this.distanceTo(x, y) < TANK_RADIUS + COMFORT + turns * MAX_VELOCITY;
  }

  /** 1 on its path, falling to 0 a little way off. */
  chanceAt(x: number, y: number): number {
    return clamp(1 - (this.distanceTo(x, y) - TANK_RADIUS) / COMFORT, 0, 1);
  }
}

/** What a drop in an enemy's energy tells of its shot. */
export type DetectedShot = Omit<FiredShot, 'heading' | 'id'>;

/** An enemy's shot. Its direction cannot be seen, so it is a wave with odds for each guess factor. */
export class EnemyWave extends Wave implements Hazard {
  /** Who fired it. */
  readonly shooter: Contact;
  /** The energy that it would take. */
  readonly damage: number;
  /** Where it is likely to be going, if it is meant for this tank. */
  readonly odds = new Odds();
  /** From 0 to 1: how likely it is to be meant for this tank and not another. */
  intent = 1;

  /** `target` is this tank as the shooter saw it when it aimed. */
  constructor(shooter: Contact, shot: DetectedShot, target: Motion, field: FieldSize) {
    super({ x: shot.x, y: shot.y, time: shot.time, speed: bulletSpeed(shot.power) }, target, field);
    this.shooter = shooter;
    this.damage = bulletDamage(shot.power);
  }

  /** From 0 to 1: how likely it is to hit a tank that is at (`x`, `y`) as it goes by. */
  chanceAt(x: number, y: number): number {
    const dx = x - this.x;
    const dy = y - this.y;
    const nearness = 1 / Math.sqrt(dx * dx + dy * dy || 1);
    const factor = this.factorToward(dx * nearness, dy * nearness);
    const halfWidth = Math.abs(this.scale) * (nearness < 1 / TANK_RADIUS ? TANK_RADIUS * nearness : 1);
    return this.chanceBetween(factor - halfWidth, factor + halfWidth);
  }

  /** From 0 to 1: how likely it is to fly between two guess factors. */
  chanceBetween(low: number, high: number): number {
    if (low > BEYOND || high < -BEYOND) return 0;
    const wild = (clamp(high, -1, 1) - clamp(low, -1, 1)) / 2;
    return this.intent * ((1 - WILD) * this.odds.between(low, high) + WILD * wild);
  }
}
