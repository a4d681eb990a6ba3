import { relativeAngle } from '../core/angles.ts';
import { type BulletFacts, bulletDamage, bulletHitBonus } from '../rules/bullets.ts';
import { BULLET_HIT, BULLET_HIT_BULLET, BULLET_MISSED, HIT_BY_BULLET } from '../rules/events.ts';
import { isHarmless, passesThrough } from './border.ts';
import { changeEnergy, kill } from './energy.ts';
import { attackerName, nameSeenBy } from './names.ts';
import { scoreBulletDamage, scoreBulletKill } from './scoring.ts';
import type { Shell } from './shell.ts';
import type { Tank } from './tank.ts';
import { firstInShuffledOrder, gather, type World } from './world.ts';

/** Moves each bullet, and stops it at the first thing it hits. */
export function flyBullets(world: World): void {
  const { shells } = world;
  world.chance.shuffle(shells);
  let anyStopped = false;
  for (let place = 0; place < shells.length; place++) {
    const shell = shells[place] as Shell;
    if (shell.live) fly(world, shell);
    anyStopped ||= !shell.live;
  }
  if (anyStopped) world.shells = shells.filter((shell) => shell.live);
}

function fly(world: World, shell: Shell): void {
  shell.advance();
  const struck = world.physics.strike(world, shell);
  if (struck === 'wall') miss(world, shell);
  else if (struck !== null) hitTank(world, shell, struck);
  else if (shell.rivals !== null) {
    const rival = findRival(world, shell, shell.rivals);
    if (rival !== null) hitShell(world, shell, rival);
  }
}

function miss(world: World, shell: Shell): void {
  shell.stop(shell.x, shell.y);
  world.shellWatcher?.stopped(shell, 'miss');
  shell.owner.tell(BULLET_MISSED, shell.report);
}

function findRival(world: World, shell: Shell, rivals: readonly Shell[]): Shell | null {
  let crossed: Shell[] | null = null;
  for (const rival of rivals) {
    if (rival.live && shell.crosses(rival) && !passesThrough(world, shell, rival)) crossed = gather(crossed, rival);
  }
  return firstInShuffledOrder(world, crossed);
}

function hitTank(world: World, shell: Shell, victim: Tank): void {
  const { owner, report } = shell;
  const damage = isHarmless(world, shell, victim) ? 0 : bulletDamage(shell.power);
  shell.stop(shell.x, shell.y);
  world.shellWatcher?.stopped(shell, victim);
  scoreBulletDamage(owner, victim, Math.min(damage, victim.energy));
  changeEnergy(world, victim, -damage);
  if (victim.energy === 0) {
    kill(world, victim);
    scoreBulletKill(owner, victim);
  }
  if (!victim.isSentry) changeEnergy(world, owner, bulletHitBonus(shell.power));
  const bearing = relativeAngle(shell.heading + Math.PI - victim.bodyHeading);
  victim.tell(HIT_BY_BULLET, { bearing, bullet: asOthersSeeIt(world, shell, victim.name) });
  report.victim = nameSeenBy(world, owner, victim);
  owner.tell(BULLET_HIT, { name: report.victim, energy: victim.energy, bullet: report });
}

function hitShell(world: World, shell: Shell, rival: Shell): void {
  shell.stop(shell.fromX, shell.fromY);
  rival.stop(rival.fromX, rival.fromY);
  world.shellWatcher?.stopped(shell, 'intercept');
  world.shellWatcher?.stopped(rival, 'intercept');
  shell.owner.tell(BULLET_HIT_BULLET, { bullet: shell.report, hitBullet: asOthersSeeIt(world, rival, null) });
  rival.owner.tell(BULLET_HIT_BULLET, { bullet: rival.report, hitBullet: asOthersSeeIt(world, shell, null) });
}

function asOthersSeeIt(world: World, shell: Shell, victim: string | null): BulletFacts {
  const { power, x, y, heading } = shell;
  return {
    id: shell.report.id,
    owner: attackerName(world, shell.owner),
    power,
    victim,
    x,
    y,
    heading,
    active: false,
  };
}
