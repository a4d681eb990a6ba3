import { absoluteAngle, TWO_PI } from '../core/angles.ts';
import { clamp } from '../core/maths.ts';
import { isNear, snappedAngle } from '../rules/nearness.ts';
import {
  bodyTurnLimit,
  brakingDistance,
  GUN_TURN_RATE_RADIANS,
  nextVelocity,
  RADAR_TURN_RATE_RADIANS,
  TOP_SPEED_DISTANCE,
} from '../rules/tanks.ts';
import { zap } from './energy.ts';
import { ram } from './ramming.ts';
import type { Tank } from './tank.ts';
import { keepInBorder, keepInsideWalls } from './walls.ts';
import type { World } from './world.ts';

/** Each living tank makes its whole move before the next one starts. */
export function moveTanks(world: World): void {
  const zapping = isZapping(world);
  let anyRammed = false;
  world.longestStep = 0;
  world.chance.shuffle(world.movers);
  const { movers } = world;
  for (let place = 0; place < movers.length; place++) {
    const tank = movers[place] as Tank;
    if (!tank.alive) continue;
    move(world, tank);
    anyRammed ||= tank.rammed;
    if (zapping) zap(world, tank);
  }
  // Until now a rammer's box has stayed at the collision, where later movers met it.
  if (anyRammed) for (const tank of world.movers) if (tank.state === 'HIT_ROBOT') tank.refreshBox();
}

export function isZapping(world: World): boolean {
  return world.quietTurns > world.rules.inactivityTime;
}

function move(world: World, tank: Tank): void {
  const { x, y } = tank;
  steer(world, tank);
  tank.rammed = false;
  if (tank.velocity !== 0) {
    tank.advance(tank.velocity);
    tank.refreshBox();
  }
  keepInsideWalls(world, tank);
  if (tank.isSentry) keepInBorder(world, tank);
  if (tank.velocity !== 0 && world.livingTanks > 1) ram(world, tank);

  const step = Math.max(Math.abs(tank.x - x), Math.abs(tank.y - y));
  if (step > world.longestStep) world.longestStep = step;
  if (step > 0) tank.wantsScan = true;
}

/** The part of a move that is the same under any physics: the gun cools, the parts turn, and the velocity is set. */
export function steer(world: World, tank: Tank): void {
  const { orders, bodyHeading, gunHeading, radarHeading } = tank;
  tank.state = 'ACTIVE';
  tank.previousRadarHeading = radarHeading;
  tank.radarWasOnGun = gunHeading === radarHeading;
  if (tank.gunHeat > 0) tank.gunHeat = Math.max(0, tank.gunHeat - world.rules.gunCoolingRate);
  if (orders.bodyTurn !== 0 && !tank.rammed) turnBody(tank);
  if (orders.gunTurn !== 0 || orders.radarTurn !== 0) turnGunAndRadar(tank);
  if (!isWithinOneTurn(tank.gunHeading) || !isWithinOneTurn(tank.radarHeading)) wrapHeadings(tank);
  if (isCruising(tank)) orders.distance -= tank.velocity;
  else accelerate(tank);
  if (tank.radarHeading !== radarHeading || tank.gunHeading !== gunHeading || tank.bodyHeading !== bodyHeading)
    tank.wantsScan = true;
}

function turnBody(tank: Tank): void {
  const { orders } = tank;
  const limit = Math.min(orders.maxTurnRate, bodyTurnLimit(tank.velocity));
  const step = clamp(orders.bodyTurn, -limit, limit);
  orders.bodyTurn -= step;
  const heading = tank.bodyHeading + step;
  tank.bodyHeading = orders.bodyTurn === 0 ? snappedAngle(heading) : absoluteAngle(heading);
  tank.gunHeading += step;
  tank.radarHeading += step;
  if (orders.adjustGunForBody) orders.gunTurn -= step;
  if (orders.adjustRadarForBody) orders.radarTurn -= step;
}

function turnGunAndRadar(tank: Tank): void {
  const { orders } = tank;
  const gunStep = clamp(orders.gunTurn, -GUN_TURN_RATE_RADIANS, GUN_TURN_RATE_RADIANS);
  orders.gunTurn -= gunStep;
  tank.gunHeading += gunStep;
  if (orders.adjustRadarForGun) orders.radarTurn -= gunStep;
  const radarStep = clamp(orders.radarTurn, -RADAR_TURN_RATE_RADIANS, RADAR_TURN_RATE_RADIANS);
  orders.radarTurn -= radarStep;
  tank.radarHeading = tank.radarHeading + gunStep + radarStep;
}

const isWithinOneTurn = (heading: number): boolean => heading >= 0 && heading < TWO_PI;

function wrapHeadings(tank: Tank): void {
  tank.gunHeading = absoluteAngle(tank.gunHeading);
  tank.radarHeading = absoluteAngle(tank.radarHeading);
}

function isCruising({ velocity, orders, overshooting }: Tank): boolean {
  return velocity === orders.maxVelocity && velocity > 0 && orders.distance >= TOP_SPEED_DISTANCE && !overshooting;
}

function accelerate(tank: Tank): void {
  const { orders } = tank;
  const velocity = nextVelocity(tank.velocity, orders.distance, orders.maxVelocity);
  tank.velocity = velocity;
  // A tank that could not stop in time stays where braking left it.
  if (tank.overshooting && isNear(velocity, 0)) {
    orders.distance = 0;
    tank.overshooting = false;
  }
  if (!(orders.distance * velocity < 0)) tank.overshooting = brakingDistance(velocity) > Math.abs(orders.distance);
  orders.distance -= velocity;
}
