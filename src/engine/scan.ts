import { relativeAngle, TWO_PI } from '../core/angles.ts';
import { atan2, hypot, sin } from '../core/maths.ts';
import { SCANNED_ROBOT } from '../rules/events.ts';
import { HALF_TANK_SIZE, RADAR_SCAN_RADIUS } from '../rules/tanks.ts';
import type { Box } from './box.ts';
import { nameSeenBy } from './names.ts';
import { sweepTouches } from './sweep.ts';
import type { Tank } from './tank.ts';
import { gather, type World } from './world.ts';

/** No part of a box is further than this from its tank's centre. */
const BOX_RADIUS = 26;
const REACH_SQUARED = (RADAR_SCAN_RADIUS + BOX_RADIUS) * (RADAR_SCAN_RADIUS + BOX_RADIUS);
const SURE_REACH_SQUARED = (RADAR_SCAN_RADIUS - BOX_RADIUS) * (RADAR_SCAN_RADIUS - BOX_RADIUS);

/** A compass of 512 points gives a wedge just wider than any sweep, with no trigonometry. */
const POINTS = 512;
const POINTS_PER_RADIAN = POINTS / TWO_PI;
const SINES = Float64Array.from({ length: POINTS }, (_, point) => sin(point / POINTS_PER_RADIAN));

const eastward = (point: number): number => SINES[point & (POINTS - 1)] as number;
const northward = (point: number): number => eastward(point + POINTS / 4);

/** Sweeps each radar that moved or was asked to look. Tanks scan independently, so their order cannot matter. */
export function scanField(world: World): void {
  const { movers } = world;
  for (let place = 0; place < movers.length; place++) {
    const tank = movers[place] as Tank;
    if (!tank.alive) continue;
    tank.radarFollowedGun = tank.wantsScan && tank.radarWasOnGun && tank.gunHeading === tank.radarHeading;
    if (tank.wantsScan && tank.seat.chassis.radar && world.livingTanks > 1) scan(world, tank);
    tank.wantsScan = false;
  }
}

function scan(world: World, tank: Tank): void {
  const { x, y, previousRadarHeading: from } = tank;
  let sweep = tank.radarHeading - from;
  if (sweep < -Math.PI) sweep += TWO_PI;
  else if (sweep > Math.PI) sweep -= TWO_PI;

  const leftPoint = Math.floor((sweep < 0 ? from + sweep : from) * POINTS_PER_RADIAN) | 0;
  const rightPoint = Math.ceil((sweep < 0 ? from : from + sweep) * POINTS_PER_RADIAN) | 0;
  const leftX = eastward(leftPoint);
  const leftY = northward(leftPoint);
  const rightX = eastward(rightPoint);
  const rightY = northward(rightPoint);

  let seen: Tank[] | null = null;
  const { movers } = world;
  for (let place = 0; place < movers.length; place++) {
    const other = movers[place] as Tank;
    if (other === tank) continue;
    const dx = other.x - x;
    const dy = other.y - y;
    const isOutsideWedge =
      dx * leftY - dy * leftX < -BOX_RADIUS ||
      dx * rightY - dy * rightX > BOX_RADIUS ||
      dx * (leftX + rightX) + dy * (leftY + rightY) < -2 * BOX_RADIUS ||
      dx * dx + dy * dy > REACH_SQUARED;
    if (isOutsideWedge || !other.alive) continue;
    const isSwept = liesBetween(leftPoint + 1, rightPoint - 1, x, y, other) || sweepTouches(x, y, from, sweep, other);
    if (isSwept && world.physics.canSee(tank, other)) seen = gather(seen, other);
  }
  if (seen === null) return;
  world.chance.shuffle(seen);
  for (const other of seen) report(world, tank, other);
}

/** Whether the centre of `box` is well within reach, and between two points of the compass. It spares the exact test. */
function liesBetween(leftPoint: number, rightPoint: number, x: number, y: number, box: Box): boolean {
  const dx = box.left + HALF_TANK_SIZE - x;
  const dy = box.bottom + HALF_TANK_SIZE - y;
  return (
    leftPoint < rightPoint &&
    dx * northward(leftPoint) > dy * eastward(leftPoint) &&
    dx * northward(rightPoint) < dy * eastward(rightPoint) &&
    dx * dx + dy * dy < SURE_REACH_SQUARED
  );
}

function report(world: World, tank: Tank, other: Tank): void {
  const dx = other.x - tank.x;
  const dy = other.y - tank.y;
  tank.tell(SCANNED_ROBOT, {
    name: nameSeenBy(world, tank, other),
    bearing: relativeAngle(atan2(dx, dy) - tank.bodyHeading),
    distance: hypot(dx, dy),
    energy: other.energy,
    heading: other.bodyHeading,
    velocity: other.velocity,
    isSentry: other.isSentry,
  });
}
