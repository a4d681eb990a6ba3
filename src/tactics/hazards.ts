import { clamp, cos, hypot, sin } from '../core/maths.ts';
import { bulletDamage, bulletSpeed } from '../rules/bullets.ts';
import type { Contact, Motion } from './contact.ts';
import type { FieldSize } from './geometry.ts';
import { Odds } from './habits.ts';
import { type FiredShot, TANK_RADIUS } from './line-of-fire.ts';
import { type Launch, Wave } from './wave.ts';

/** A bullet that passes this many px beyond a tank's corner is no worry at all. */
const COMFORT = 24;
/** The share of an enemy's shots that are taken to go anywhere at all. */
const WILD = 0.1;

/** A bullet in flight, known or guessed. */
export interface Hazard extends Launch {
  /** The energy that it would take. */
  readonly damage: number;
  /** From 0 to 1: how likely it is to hit a tank that is at (`x`, `y`) as it goes by. */
  chanceAt(x: number, y: number): number;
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
    this.east = sin(shot.heading);
    this.north = cos(shot.heading);
  }

  /** How far (`x`, `y`) is from its path. */
  distanceTo(x: number, y: number): number {
    const dx = x - this.x;
    const dy = y - this.y;
    return dx * this.east + dy * this.north < 0 ? hypot(dx, dy) : Math.abs(dx * this.north - dy * this.east);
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
    const factor = this.factorOf(x, y);
    const halfWidth = this.span(TANK_RADIUS, hypot(x - this.x, y - this.y));
    return this.chanceBetween(factor - halfWidth, factor + halfWidth);
  }

  /** From 0 to 1: how likely it is to fly between two guess factors. */
  chanceBetween(low: number, high: number): number {
    const wild = (clamp(high, -1, 1) - clamp(low, -1, 1)) / 2;
    return this.intent * ((1 - WILD) * this.odds.between(low, high) + WILD * wild);
  }
}
