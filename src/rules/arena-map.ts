import { toRadians } from '../core/angles.ts';
import type { Point } from '../core/outline.ts';
import { HALF_TANK_SIZE } from './tanks.ts';
import { Block, placedCorners, Terrain } from './terrain.ts';

/** A rectangle by its centre and size. */
export interface Area extends Point {
  readonly width: number;
  readonly height: number;
}

/** Something fixed that stops tanks, bullets and radar. `x` and `y` are its centre, and `heading` turns it clockwise, in degrees. */
export type Obstacle =
  | ({ readonly kind: 'rectangle'; readonly heading?: number } & Area)
  | ({ readonly kind: 'circle'; readonly radius: number } & Point)
  | { readonly kind: 'polygon'; readonly corners: readonly (readonly [x: number, y: number])[] };

/** A square that stops bullets and radar, and that tanks can shove. */
export interface Crate extends Point {
  readonly size: number;
}

/** A field for the rigid rules, in pixels from its bottom left corner. */
export interface ArenaMap {
  readonly width: number;
  readonly height: number;
  readonly obstacles: readonly Obstacle[];
  readonly crates: readonly Crate[];
  /** Contestants start in these by turns. With none, all start anywhere. */
  readonly starts: readonly Area[];
}

export function obstacleCorners(obstacle: Obstacle): Point[] {
  if (obstacle.kind === 'polygon')
    return placedCorners({ kind: 'polygon', corners: obstacle.corners.map(([x, y]) => ({ x, y })) }, 0, 0, 0);
  const heading = obstacle.kind === 'rectangle' ? toRadians(obstacle.heading ?? 0) : 0;
  return placedCorners(obstacle, obstacle.x, obstacle.y, heading);
}

/** The map as a round starts. */
export function terrainOf({ width, height, obstacles, crates }: ArenaMap): Terrain {
  const terrain = new Terrain(
    obstacles.map((obstacle) => new Block(obstacleCorners(obstacle))),
    Math.max(width, height),
  );
  terrain.crates = crates.map(
    ({ x, y, size }) => new Block(obstacleCorners({ kind: 'rectangle', x, y, width: size, height: size })),
  );
  return terrain;
}

/** A hull reaches this far from its centre, whichever way it faces. */
export const HULL_RADIUS = HALF_TANK_SIZE * Math.SQRT2;
/** A tank starts up to this far from the middle of its spot, along each axis. */
export const START_JITTER = 3;
const SPOT_RADIUS = HULL_RADIUS + START_JITTER * Math.SQRT2 + 1;

/** For each start zone, a centred grid of spots on which tanks touch neither each other nor anything else. */
export function startSpots(map: ArenaMap): Point[][] {
  const terrain = terrainOf(map);
  const wholeField = { x: map.width / 2, y: map.height / 2, width: map.width, height: map.height };
  const spread = (middle: number, length: number): number[] => {
    const count = Math.floor(length / (2 * SPOT_RADIUS));
    return Array.from({ length: count }, (_, place) => middle + ((place + 0.5) / count - 0.5) * length);
  };
  return (map.starts.length > 0 ? map.starts : [wholeField]).map((zone) => {
    const grid = spread(zone.x, zone.width).flatMap((x) => spread(zone.y, zone.height).map((y) => ({ x, y })));
    return grid.filter(({ x, y }) => terrain.clearance(x, y, SPOT_RADIUS) >= SPOT_RADIUS);
  });
}
