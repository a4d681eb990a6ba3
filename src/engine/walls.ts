import { HALF_PI, relativeAngle } from '../core/angles.ts';
import { clamp, tan } from '../core/maths.ts';
import { HIT_WALL } from '../rules/events.ts';
import { HALF_TANK_SIZE, wallDamage } from '../rules/tanks.ts';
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
  let dx = clamp(tank.x, HALF_TANK_SIZE, maxX) - tank.x;
  let dy = clamp(tank.y, HALF_TANK_SIZE, maxY) - tank.y;
  const wall = dy > 0 ? SOUTH : dy < 0 ? NORTH : dx > 0 ? WEST : EAST;
  bumpWall(tank, wall, tank.velocity);
  stopAtWall(tank);

  // A tank that came in at a slant backs up along its track, rather than sliding along the wall.
  if (tank.bodyHeading % HALF_PI !== 0) {
    const slope = tan(tank.bodyHeading);
    if (dx === 0) dx = dy * slope;
    else if (dy === 0 || Math.abs(dx / slope) > Math.abs(dy)) dy = dx / slope;
    else if (Math.abs(dy * slope) > Math.abs(dx)) dx = dy * slope;
  }
  tank.x = clamp(tank.x + dx, HALF_TANK_SIZE, maxX);
  tank.y = clamp(tank.y + dy, HALF_TANK_SIZE, maxY);
  tank.refreshBox();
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
