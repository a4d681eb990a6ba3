import { clamp } from '../core/maths.ts';
import { bulletDamage, MAX_BULLET_POWER, MIN_BULLET_POWER } from '../rules/bullets.ts';
import type { Contact } from './contact.ts';
import { distanceBetween } from './geometry.ts';

/** Within this many px hardly any shot misses. */
const POINT_BLANK = 150;
/** A hit returns three times its power, so above this hit rate firing costs nothing. */
const BREAK_EVEN_HIT_RATE = 1 / 3;
/** Bisection steps; they find a power to within 0.003. */
const HALVINGS = 10;

/** Gives the power for a shot at `target`, or 0 to hold fire. `hitRate` is the share of shots at it that land. */
export type PowerRule = (self: Contact, target: Contact, hitRate: number) => number;

/**
 * The power to fire at `target` with, or 0 to hold fire. It is full at close range or when shots are landing, falls
 * with distance and with the shooter's energy, is no more than a kill needs, and never disables the shooter.
 */
export function choosePower(self: Contact, target: Contact, hitRate: number): number {
  if (self.energy <= 2 * MIN_BULLET_POWER) return 0;
  const distance = distanceBetween(self, target);
  const likely = distance < POINT_BLANK || hitRate > 1.5 * BREAK_EVEN_HIT_RATE;
  const worthwhile = likely ? MAX_BULLET_POWER : clamp((2000 * hitRate + 300) / distance, 0.8, MAX_BULLET_POWER);
  const affordable = self.energy / (likely ? 4 : 12);
  return powerToKill(target.energy, clamp(Math.min(worthwhile, affordable), MIN_BULLET_POWER, MAX_BULLET_POWER));
}

/**
 * A bolder rule, for a tank that dodges. A full-power hit swings 25 energy for the 3 that each shot costs, so it fires
 * at full power unless hardly anything lands or its energy is low. Like `choosePower`, it never disables the shooter.
 */
export function boldPower(self: Contact, target: Contact, hitRate: number): number {
  if (self.energy <= 2 * MIN_BULLET_POWER) return 0;
  const distance = distanceBetween(self, target);
  const worthwhile = (9000 * hitRate + 900) / distance;
  const affordable = self.energy / (distance < POINT_BLANK ? 3 : 8);
  return powerToKill(target.energy, clamp(Math.min(worthwhile, affordable), MIN_BULLET_POWER, MAX_BULLET_POWER));
}

/** The least power that takes `energy` away, up to `most`. */
function powerToKill(energy: number, most: number): number {
  if (bulletDamage(most) <= energy) return most;
  let weak = MIN_BULLET_POWER;
  let enough = most;
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (weak + enough) / 2;
    if (bulletDamage(middle) > energy) enough = middle;
    else weak = middle;
  }
  return enough;
}
