import { HALF_PI, relativeAngle } from '../core/angles.ts';
import { clamp, tan } from '../core/maths.ts';
import { HIT_WALL } from '../rules/events.ts';
import { HALF_TANK_SIZE, MAX_VELOCITY, wallDamage } from '../rules/tanks.ts';
import { setEnergy } from './energy.ts';
import type { Tank } from './tank.ts';
import type { World } from './world.ts';

const NORTH = 0;
const EAST = HALF_PI;
const SOUTH = Math.PI;
const WEST = 3 * HALF_PI;

export function keepInsideWalls({ rules }: World, tank: Tank): void {
  const maxX = rules.width - HALF_TANK_SIZE;
  const maxY = rules.height - HALF_TANK_SIZE;
  const { x, y } = tank;
  if (x < HALF_TANK_SIZE || x > maxX || y < HALF_TANK_SIZE || y > maxY) hitWall(tank, maxX, maxY);
}

function hitWall(tank: Tank, maxX: number, maxY: number): void {
  const dx = clamp(tank.x, HALF_TANK_SIZE, maxX) - tank.x;
  const dy = clamp(tank.y, HALF_TANK_SIZE, maxY) - tank.y;
  rebound(tank, dy > 0 ? SOUTH : dy < 0 ? NORTH : dx > 0 ? WEST : EAST, dx, dy);
  tank.x = clamp(tank.x, HALF_TANK_SIZE, maxX);
  tank.y = clamp(tank.y, HALF_TANK_SIZE, maxY);
  tank.refreshBox();
}

/** A sentry meets an inner wall. As in Robocode, one that was started deep inland is free until it comes near that. */
export function keepInBorder({ rules }: World, tank: Tank): void {
  const min = rules.sentryBorderSize - HALF_TANK_SIZE;
  const maxX = rules.width - rules.sentryBorderSize + HALF_TANK_SIZE;
  const maxY = rules.height - rules.sentryBorderSize + HALF_TANK_SIZE;
  const { x, y } = tank;
  if (x <= min || x >= maxX || y <= min || y >= maxY) return;
  if (x - min <= MAX_VELOCITY) rebound(tank, EAST, min - x, 0);
  else if (maxX - x <= MAX_VELOCITY) rebound(tank, WEST, maxX - x, 0);
  else if (y - min <= MAX_VELOCITY) rebound(tank, NORTH, 0, min - y);
  else if (maxY - y <= MAX_VELOCITY) rebound(tank, SOUTH, 0, maxY - y);
  else return;
  const snapped = (value: number, max: number): number =>
    value - min <= MAX_VELOCITY ? min : max - value <= MAX_VELOCITY ? max : value;
  tank.x = snapped(tank.x, maxX);
  tank.y = snapped(tank.y, maxY);
  tank.refreshBox();
}

/** Stops a tank at a wall, and moves it back by at least `dx` and `dy`. */
function rebound(tank: Tank, wall: number, dx: number, dy: number): void {
  bumpWall(tank, wall, tank.velocity);
  stopAtWall(tank);

  // A tank that came in at a slant backs up along its track, rather than sliding along the wall.
  if (tank.bodyHeading % HALF_PI !== 0) {
    const slope = tan(tank.bodyHeading);
    if (dx === 0) dx = dy * slope;
    else if (dy === 0 || Math.abs(dx / slope) > Math.abs(dy)) dy = dx / slope;
    else if (Math.abs(dy * slope) > Math.abs(dx)) dx = dy * slope;
  }
  tank.x += dx;
  tank.y += dy;
}

/** The event and the damage of driving at `speed` into a wall that lies in `direction`. */
export function bumpWall(tank: Tank, direction: number, speed: number): void {
  tank.tell(HIT_WALL, relativeAngle(direction - tank.bodyHeading));
  if (tank.seat.chassis.advanced) setEnergy(tank, tank.energy - wallDamage(speed));
  tank.state = 'HIT_WALL';
}

export function stopAtWall(tank: Tank): void {
  tank.velocity = 0;
  tank.orders.distance = 0;
}
