import { work } from '../core/work.ts';
import type { Contact } from './contact.ts';
import { distanceBetween, isInSight } from './geometry.ts';
import { distanceToLine } from './line-of-fire.ts';
import type { Situation } from './situation.ts';

/** Each of these is the number of px further off that something makes an enemy seem. */
const PER_ENERGY = 1.5;
/** Against tanks that dodge, spreading the fire did better than massing it. */
const PER_MATE_ON_IT = 60;
const ALREADY_AIMED_AT = -60;
const MATE_IN_LINE = 200;
const BEHIND_COVER = 400;
const PER_TURN_UNSEEN = 5;
/** A mate within this many px of the line of fire is in the way. */
const LINE_ROOM = 50;

/** How poor a target `enemy` is, in px: its distance, and more if it is strong, long unseen, hidden, or a mate's target or behind one. */
export function targetCost(enemy: Contact, situation: Situation): number {
  return costUpTo(Number.POSITIVE_INFINITY, enemy, situation);
}

/** `targetCost`, but it may stop adding once it has reached `enough`. */
export function costUpTo(enough: number, enemy: Contact, { self, mates, field }: Situation): number {
  let cost = distanceBetween(self, enemy) + PER_ENERGY * enemy.energy + PER_TURN_UNSEEN * enemy.age;
  if (self.target === enemy) cost += ALREADY_AIMED_AT;
  for (let index = 0; index < mates.length && cost < enough; index++) {
    work.done += 10;
    const mate = mates[index] as Contact;
    if (mate.target === enemy) cost += PER_MATE_ON_IT;
    if (distanceToLine(mate, self, enemy, LINE_ROOM) < LINE_ROOM) cost += MATE_IN_LINE;
  }
  return cost >= enough || isInSight(self, enemy.x, enemy.y, field) ? cost : cost + BEHIND_COVER;
}

/** The known enemy with the least `targetCost`. */
export function bestTarget(situation: Situation): Contact | undefined {
  const { enemies } = situation;
  let best: Contact | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies[index] as Contact;
    const cost = costUpTo(least, enemy, situation);
    if (cost >= least) continue;
    least = cost;
    best = enemy;
  }
  return best;
}
