import { TWO_PI } from '../core/angles.ts';
import { hypot } from '../core/maths.ts';
import type { Point } from '../core/outline.ts';
import type { Tank } from '../engine/tank.ts';
import type { World } from '../engine/world.ts';
import { HULL_RADIUS, START_JITTER } from '../rules/arena-map.ts';
import type { Terrain } from '../rules/terrain.ts';

/** Gives each tank its own start position if a hull has room there, and otherwise a random spot in its side's zone. */
export function placeInZones(world: World, zones: readonly (readonly Point[])[], terrain: Terrain): void {
  const { chance, rules, sides, tanks } = world;
  const placed: Tank[] = [];
  const isVacant = ({ x, y }: Point): boolean =>
    placed.every((other) => hypot(other.x - x, other.y - y) >= 2 * HULL_RADIUS);
  for (const tank of tanks) {
    const { start } = tank.seat;
    if (start === null) continue;
    const { x, y } = start;
    const room = Math.min(terrain.clearance(x, y), x, y, rules.width - x, rules.height - y);
    if (room < HULL_RADIUS || !isVacant(start)) continue;
    tank.moveTo(start);
    placed.push(tank);
  }
  const free = zones.map((spots) => [...spots]);
  for (const spots of free) chance.shuffle(spots);
  const jitter = (): number => (2 * chance.draw() - 1) * START_JITTER;
  for (const tank of tanks.filter((candidate) => !placed.includes(candidate))) {
    const spots = free[sides.indexOf(tank.side) % zones.length] as Point[];
    // Tanks with positions of their own may stand on every spot that is left. Hulls then push each other apart.
    const [{ x, y }] = spots.splice(Math.max(0, spots.findIndex(isVacant)), 1) as [Point];
    tank.moveTo({ x: x + jitter(), y: y + jitter(), heading: TWO_PI * chance.draw() });
  }
}
