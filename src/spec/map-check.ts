import * as z from 'zod/mini';
import { counted } from '../core/counted.ts';
import { checked, InputError, quote } from '../core/input-error.ts';
import { nearestName } from '../core/nearest-name.ts';
import type { Point } from '../core/outline.ts';
import { between, wholeBetween } from '../core/schemas.ts';
import { type Area, type ArenaMap, obstacleCorners, startSpots, terrainOf } from '../rules/arena-map.ts';
import { Terrain } from '../rules/terrain.ts';
import bunkers from './maps/bunkers.json' with { type: 'json' };
import crossroad from './maps/crossroad.json' with { type: 'json' };
import pillars from './maps/pillars.json' with { type: 'json' };

const BUNDLED_MAPS: Readonly<Record<string, unknown>> = { pillars, bunkers, crossroad };
/** The names of the bundled maps. */
export const MAP_NAMES: readonly string[] = Object.keys(BUNDLED_MAPS);

const MOST = { obstacles: 200, crates: 50, starts: 50, corners: 16 };
/** Anything thinner would be lost in the rounding of a recording. */
const THINNEST = 2;

function listOf<Item>(item: z.ZodMiniType<Item>, least: number, most: number): z.ZodMiniType<Item[]> {
  const rule = { error: `it must be a list of ${least} to ${most}` };
  // The length comes first, so that a huge list is refused at once.
  return z.pipe(
    z.custom<unknown[]>((list) => Array.isArray(list) && list.length >= least && list.length <= most, rule),
    z.array(item),
  );
}

function fields<Shape extends z.core.$ZodShape>(what: string, shape: Shape): z.ZodMiniObject<Shape, z.core.$strict> {
  return z.strictObject(shape, { error: `${what} is { ${Object.keys(shape).join(', ')} }` });
}

const coordinate = between(0, 5000);
const centre = { x: coordinate, y: coordinate };
const size = { width: between(THINNEST, 5000), height: between(THINNEST, 5000) };
const corner = z.tuple([coordinate, coordinate], { error: 'a corner is [x, y]' });
const obstacle = z.discriminatedUnion(
  'kind',
  [
    fields('a rectangle', {
      kind: z.literal('rectangle'),
      ...centre,
      ...size,
      heading: z.optional(between(-360, 360)),
    }),
    fields('a circle', { kind: z.literal('circle'), ...centre, radius: between(THINNEST, 2500) }),
    fields('a polygon', { kind: z.literal('polygon'), corners: listOf(corner, 3, MOST.corners) }),
  ],
  { error: 'an obstacle has the kind "rectangle", "circle" or "polygon"' },
);

const mapSchema = fields('a map', {
  width: wholeBetween(100, 5000),
  height: wholeBetween(100, 5000),
  obstacles: z._default(listOf(obstacle, 0, MOST.obstacles), []),
  crates: z._default(listOf(fields('a crate', { ...centre, size: between(20, 200) }), 0, MOST.crates), []),
  starts: z._default(listOf(fields('a start zone', { ...centre, ...size }), 0, MOST.starts), []),
});

/** A bundled map by its name, or a map as data. Throws an `InputError`, which starts with `place`, if it is unsound. */
export function checkedMap(input: unknown, place = 'map'): ArenaMap {
  const map = checked(mapSchema, typeof input === 'string' ? bundledMap(input) : input, place);
  const complaint = badObstacle(map) ?? badCrate(map) ?? badZone(map);
  if (complaint !== undefined) throw new InputError(`${place}: ${complaint}`);
  return map;
}

function bundledMap(name: string): unknown {
  const known = MAP_NAMES.find((candidate) => candidate === name.trim().toLowerCase());
  if (known !== undefined) return BUNDLED_MAPS[known];
  const nearest = nearestName(name, MAP_NAMES);
  throw new InputError(
    `There is no map called ${quote(name)}.${nearest === undefined ? '' : ` Did you mean ${nearest}?`} Use ${MAP_NAMES.join(', ')} or a .json file.`,
  );
}

function firstComplaint<Item>(
  list: string,
  items: readonly Item[],
  complain: (item: Item, index: number) => string | false,
): string | undefined {
  for (const [index, item] of items.entries()) {
    const complaint = complain(item, index);
    if (complaint !== false) return `${list}[${index}] ${complaint}`;
  }
  return undefined;
}

function badObstacle({ obstacles, width, height }: ArenaMap): string | undefined {
  return firstComplaint('obstacles', obstacles, (one) => {
    const corners = obstacleCorners(one);
    if (corners.every(({ x }) => x >= width) || corners.every(({ y }) => y >= height))
      return `lies off the ${width}x${height} field. Move it.`;
    return (
      one.kind === 'polygon' &&
      !isStoutAndConvex(corners) &&
      `is not a convex polygon at least ${THINNEST} pixels thick. List its corners once each, in order, and split a dented shape in two.`
    );
  });
}

/** Every corner lies on the inner side of every edge that it is not on, and some corner lies well inside. */
function isStoutAndConvex(corners: readonly Point[]): boolean {
  return corners.every((start, index) => {
    const end = corners[(index + 1) % corners.length] as Point;
    const length = Math.sqrt((end.x - start.x) * (end.x - start.x) + (end.y - start.y) * (end.y - start.y));
    const depths = corners.map(
      ({ x, y }) => ((end.x - start.x) * (y - start.y) - (end.y - start.y) * (x - start.x)) / length,
    );
    return depths.filter((depth) => depth > 1e-9).length === corners.length - 2 && Math.max(...depths) >= THINNEST;
  });
}

function isOnField({ x, y, width, height }: Area, map: ArenaMap): boolean {
  return x >= width / 2 && y >= height / 2 && x + width / 2 <= map.width && y + height / 2 <= map.height;
}

function overlap(a: Area, b: Area): boolean {
  return Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;
}

/** The complaint about an area that is off the field or on an earlier one of its list. */
function misplaced(list: string, areas: readonly Area[], index: number, map: ArenaMap): string | false {
  const area = areas[index] as Area;
  if (!isOnField(area, map))
    return `sticks out of the ${map.width}x${map.height} field. Its x and y are those of its centre.`;
  const other = areas.findIndex((earlier, place) => place < index && overlap(area, earlier));
  return other >= 0 && `overlaps ${list}[${other}]. Move them apart.`;
}

function badCrate(map: ArenaMap): string | undefined {
  const fixed = new Terrain(terrainOf(map).obstacles);
  const squares = map.crates.map(({ x, y, size: side }) => ({ x, y, width: side, height: side }));
  return firstComplaint('crates', squares, ({ x, y, width }, index) => {
    const room = Math.ceil(width * Math.SQRT1_2);
    return (
      misplaced('crates', squares, index, map) ||
      (fixed.clearance(x, y, room) < room && `is too near an obstacle. Keep its centre ${room} pixels clear.`)
    );
  });
}

function badZone(map: ArenaMap): string | undefined {
  const misfit = firstComplaint('starts', map.starts, (_, index) => misplaced('starts', map.starts, index, map));
  return misfit ?? lackOfSpots(map, map.starts.length === 0 ? [1] : map.starts.map(() => 1));
}

/** The complaint, if contestants of these numbers of tanks cannot all start in their zones. */
export function lackOfSpots(map: ArenaMap, sizes: readonly number[]): string | undefined {
  const zones = startSpots(map);
  for (const [zone, spots] of zones.entries()) {
    const needed = sizes.reduce((sum, tanks, side) => sum + (side % zones.length === zone ? tanks : 0), 0);
    if (spots.length >= needed) continue;
    const where = map.starts.length === 0 ? 'The field' : `starts[${zone}]`;
    return `${where} has room for ${counted(spots.length, 'tank')} to start, but needs it for ${needed}. Each takes a clear square of 62 pixels: enlarge it, or move what stands in it.`;
  }
  return undefined;
}
