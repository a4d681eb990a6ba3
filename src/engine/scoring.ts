import { ROBOT_DEATH } from '../rules/events.ts';
import { PLACES } from '../rules/scores.ts';
import { ROBOT_HIT_BONUS, ROBOT_HIT_DAMAGE } from '../rules/tanks.ts';
import { nameSeenBy } from './names.ts';
import { competes, type Tank } from './tank.ts';
import type { World } from './world.ts';

const SURVIVAL_POINTS = 50;
const BULLET_KILL_SHARE = 0.2;
const RAM_KILL_SHARE = 0.3;

export function scoreBulletDamage(shooter: Tank, victim: Tank, damage: number): void {
  if (shooter.side === victim.side || victim.isSentry) return;
  shooter.card.round.bulletDamage += damage;
  shooter.card.addDamage(victim.index, damage);
}

export function scoreRam(rammer: Tank, victim: Tank): void {
  if (rammer.side === victim.side || victim.isSentry) return;
  rammer.card.round.ramDamage += ROBOT_HIT_BONUS;
  rammer.card.addDamage(victim.index, ROBOT_HIT_DAMAGE);
}

export function scoreBulletKill(killer: Tank, victim: Tank): void {
  killer.card.round.bulletDamageBonus += killBonus(killer, victim, BULLET_KILL_SHARE);
}

export function scoreRamKill(killer: Tank, victim: Tank): void {
  killer.card.round.ramDamageBonus += killBonus(killer, victim, RAM_KILL_SHARE);
}

/** Damage to mates and sentries is never tallied, so killing one earns nothing. */
function killBonus(killer: Tank, victim: Tank, share: number): number {
  return killer.side.tanks.reduce((bonus, tank) => bonus + tank.card.damageTo(victim.index) * share, 0);
}

/** Gives this turn's dead their placings, and tells and pays those who outlived them. */
export function scoreDeaths(world: World): void {
  if (world.dying.length === 0) return;
  world.chance.shuffle(world.dying);
  world.movers = world.movers.filter((tank) => tank.alive);
  for (const dead of world.dying) {
    if (!dead.isSentry && !dead.side.tanks.some((mate) => mate.alive)) {
      const place = PLACES[world.sides.filter(competes).length];
      if (place !== undefined && !(place === 'firsts' && dead.winner)) dead.card.total[place]++;
    }
    for (const tank of world.movers) {
      tank.tell(ROBOT_DEATH, nameSeenBy(world, tank, dead));
      if (tank.side !== dead.side && !tank.isSentry) tank.card.round.survival += SURVIVAL_POINTS;
    }
  }
  world.dying = [];
}
