import type { AdvancedRobot } from '../api/index.ts';
import { HALF_PI, relativeAngle } from '../core/angles.ts';
import { work } from '../core/work.ts';
import { brakingDistance, HALF_TANK_SIZE, MAX_VELOCITY, TANK_SIZE } from '../rules/tanks.ts';
import { eastward, northward } from './compass.ts';
import type { Contact } from './contact.ts';
import { isInSight, roomAt } from './geometry.ts';
import type { Situation } from './situation.ts';

/** How far ahead the way must be free, in px: about the radius of a turn at full speed. */
export const LOOKAHEAD = 110;
/** A tank's centre is kept this many px from the walls. */
export const WALL_MARGIN = HALF_TANK_SIZE + 8;
/** Other tanks are passed at this many px, centre to centre. */
const BERTH = 3 * HALF_TANK_SIZE;
const DETOUR_STEPS = 12;
const DETOUR_STEP = Math.PI / DETOUR_STEPS;
/** A tank turns faster the slower it goes, so it brakes while it is more than this many radians off course. */
const SHARP_TURN = 0.9;
/** An order to drive only this many px holds a tank to half speed. */
const CREEP = 6;
/** One more turn at full speed, the braking after it and a little to spare, in px. */
const BRAKING_DISTANCE = MAX_VELOCITY + brakingDistance(MAX_VELOCITY) + 4;

/** Orders one turn of driving `distance` px toward `direction`, round walls and tanks, in reverse if that is quicker. */
export function steer(robot: AdvancedRobot, situation: Situation, direction: number, distance: number): void {
  const { self } = situation;
  const offCourse = relativeAngle(freeDirection(situation, direction, Math.min(distance, LOOKAHEAD)) - self.heading);
  const gear = Math.abs(offCourse) > HALF_PI ? -1 : 1;
  const turn = gear > 0 ? offCourse : relativeAngle(offCourse + Math.PI);

  robot.setTurnRightRadians(turn);
  // The course is free, but until the tank has come round to it, its nose may still point at something.
  if (wouldCrash(situation, gear * BRAKING_DISTANCE)) robot.setAhead(0);
  else robot.setAhead(gear * (Math.abs(turn) > SHARP_TURN ? Math.min(distance, CREEP) : distance));
}

/** Whether driving `distance` px straight on would end in a wall or a tank. */
function wouldCrash(situation: Situation, distance: number): boolean {
  const { self, field, mates, enemies } = situation;
  const dx = distance * self.east;
  const dy = distance * self.north;
  return (
    roomAt(self.x + dx, self.y + dy, field) < HALF_TANK_SIZE ||
    wouldRam(mates, self, dx, dy) ||
    wouldRam(enemies, self, dx, dy)
  );
}

function wouldRam(tanks: readonly Contact[], self: Contact, dx: number, dy: number): boolean {
  work.done += 10 + 4 * tanks.length;
  for (let index = 0; index < tanks.length; index++) {
    const tank = tanks[index] as Contact;
    const east = tank.x - self.x;
    const north = tank.y - self.y;
    const overlaps = Math.abs(east - dx) < TANK_SIZE && Math.abs(north - dy) < TANK_SIZE;
    if (overlaps && east * dx + north * dy > 0) return true;
  }
  return false;
}

/** The direction nearest to `wanted` in which the next `length` px are free; `wanted` itself if there is none. */
function freeDirection(situation: Situation, wanted: number, length: number): number {
  if (isFree(situation, wanted, length)) return wanted;
  // Try first on the side the tank is already going, so that it does not dither in front of an obstacle.
  const { self } = situation;
  const travel = self.velocity < 0 ? self.heading + Math.PI : self.heading;
  const side = relativeAngle(travel - wanted) < 0 ? -1 : 1;
  for (let step = 1; step <= DETOUR_STEPS; step++) {
    const detour = side * step * DETOUR_STEP;
    if (isFree(situation, wanted + detour, length)) return wanted + detour;
    if (step % 2 === 0 && isFree(situation, wanted - detour / 2, length)) return wanted - detour / 2;
  }
  return wanted;
}

function isFree(situation: Situation, direction: number, length: number): boolean {
  const { self } = situation;
  const east = eastward(direction);
  const north = northward(direction);
  return (
    roomAt(self.x + east * length, self.y + north * length, situation.field) >= WALL_MARGIN &&
    !grazesCover(situation, east, north, length) &&
    !isInTheWay(situation.mates, self, east, north, length) &&
    !isInTheWay(situation.enemies, self, east, north, length)
  );
}

/** A wall is nearest at the end of a way, but an obstacle may be anywhere along it. */
function grazesCover({ self, field }: Situation, east: number, north: number, length: number): boolean {
  if (!field.cover) return false;
  if (!isInSight(self, self.x + east * length, self.y + north * length, field)) return true;
  const room = Math.min(WALL_MARGIN, roomAt(self.x, self.y, field));
  return [1 / 3, 2 / 3].some(
    (share) => roomAt(self.x + east * length * share, self.y + north * length * share, field) < room,
  );
}

function isInTheWay(tanks: readonly Contact[], self: Contact, east: number, north: number, length: number): boolean {
  work.done += 10 + 4 * tanks.length;
  for (let index = 0; index < tanks.length; index++) {
    const tank = tanks[index] as Contact;
    const ahead = (tank.x - self.x) * east + (tank.y - self.y) * north;
    const aside = (tank.x - self.x) * north - (tank.y - self.y) * east;
    if (ahead > 0 && ahead < length + HALF_TANK_SIZE && Math.abs(aside) < BERTH) return true;
  }
  return false;
}
