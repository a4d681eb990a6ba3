import { HALF_PI, relativeAngle } from '../core/angles.ts';
import { atan2 } from '../core/maths.ts';
import { HIT_ROBOT } from '../rules/events.ts';
import { ROBOT_HIT_DAMAGE } from '../rules/tanks.ts';
import { boxesOverlap } from './box.ts';
import { changeEnergy, kill } from './energy.ts';
import { attackerName, nameSeenBy } from './names.ts';
import { scoreRam, scoreRamKill } from './scoring.ts';
import type { Tank } from './tank.ts';
import { gather, type World } from './world.ts';

/** Undoes the move of a tank that drove into another. Driving away from an overlap is allowed. */
export function ram(world: World, tank: Tank): void {
  let touched: Tank[] | null = null;
  const { movers } = world;
  for (let place = 0; place < movers.length; place++) {
    const other = movers[place] as Tank;
    if (other !== tank && boxesOverlap(tank, other) && other.alive) touched = gather(touched, other);
  }
  if (touched !== null) ramFirstInTheWay(world, tank, touched);
}

function ramFirstInTheWay(world: World, tank: Tank, touched: Tank[]): void {
  world.chance.shuffle(touched);
  for (const other of touched) {
    const direction = atan2(other.x - tank.x, other.y - tank.y);
    const offCourse = Math.abs(relativeAngle(direction - tank.bodyHeading));
    if (tank.velocity > 0 ? offCourse < HALF_PI : offCourse > HALF_PI) {
      tank.advance(-tank.velocity);
      tank.velocity = 0;
      tank.orders.distance = 0;
      tank.rammed = true;
      collide(world, tank, other, direction);
      return;
    }
  }
}

/** The cost of a collision, with `victim` lying in `direction` from `rammer`. */
export function collide(world: World, rammer: Tank, victim: Tank, direction: number): void {
  rammer.state = 'HIT_ROBOT';
  scoreRam(rammer, victim);
  changeEnergy(world, rammer, -ROBOT_HIT_DAMAGE);
  changeEnergy(world, victim, -ROBOT_HIT_DAMAGE);
  if (victim.energy === 0) {
    kill(world, victim);
    scoreRamKill(rammer, victim);
  }
  rammer.tell(HIT_ROBOT, {
    name: nameSeenBy(world, rammer, victim),
    bearing: relativeAngle(direction - rammer.bodyHeading),
    energy: victim.energy,
    myFault: true,
  });
  victim.tell(HIT_ROBOT, {
    name: attackerName(world, rammer),
    bearing: relativeAngle(Math.PI + direction - victim.bodyHeading),
    energy: rammer.energy,
    myFault: false,
  });
}
