import { HALF_PI } from '../../core/angles.ts';
import { cos, hypot, sin } from '../../core/maths.ts';
import type { Point } from '../../core/outline.ts';
import { CAR_LENGTH } from './following.ts';
import { beside, HEIGHT, type Pose, WIDTH } from './look.ts';
import { ARMS, armAfter, type Move, STRAIGHT } from './priority.ts';
import { type Car, JUNCTION_LENGTH, LANE_LENGTH, otherEnd } from './road.ts';

// Where the road lies in the picture. It is not to scale: the junction, where everything happens, is magnified.

export const CENTRE: Point = { x: WIDTH / 2, y: HEIGHT / 2 };
/** In pixels, from the centre to a stop line. */
export const JUNCTION_RADIUS = 46;
export const LANE_WIDTH = 22;

const REACH = { x: WIDTH / 2 - 40, y: HEIGHT / 2 - 40 };
const BEND_RADIUS = 70;
const BEND_POINTS = 12;
/** Pixels to the metre at the junction, and the metres over which that falls to the scale of the loops. */
const NEAR_SCALE = 6;
const ZOOM_METRES = 60;
const SMALLEST_CAR_SCALE = 2.4;

const OUTWARD = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

/** On the middle of an arm, `distance` from the centre and facing away from it. */
export function onArm(arm: number, distance: number): Pose {
  const [dx, dy] = OUTWARD[arm] as readonly [number, number];
  return { x: CENTRE.x + dx * distance, y: CENTRE.y + dy * distance, dx, dy };
}

/** The middle of the loop that leaves by the east arm (0) or the west arm (2). */
export function loopLine(arm: number): Pose[] {
  const side = arm === 0 ? 1 : -1;
  const [right, top] = [REACH.x - BEND_RADIUS, REACH.y - BEND_RADIUS];
  const hubs = [
    [right, BEND_RADIUS],
    [right, top],
    [BEND_RADIUS, top],
  ] as const;
  const bends = hubs.flatMap(([x, y], bend) =>
    Array.from({ length: BEND_POINTS + 1 }, (_, point): Pose => {
      const heading = HALF_PI * (bend + point / BEND_POINTS);
      const [dx, dy] = [side * cos(heading), side * sin(heading)];
      return { x: CENTRE.x + side * x + BEND_RADIUS * dy, y: CENTRE.y + side * y - BEND_RADIUS * dx, dx, dy };
    }),
  );
  return [onArm(arm, JUNCTION_RADIUS), ...bends, reversed(onArm(arm + 1, JUNCTION_RADIUS))];
}

function reversed(pose: Pose): Pose {
  return { ...pose, dx: -pose.dx, dy: -pose.dy };
}

/** Traffic keeps to the right. */
function inLane(pose: Pose): Pose {
  return { ...pose, ...beside(pose, 0, LANE_WIDTH / 2) };
}

/** The middle of an arm's stop line, facing the junction. */
export function stopLine(arm: number): Pose {
  return inLane(reversed(onArm(arm, JUNCTION_RADIUS)));
}

/** A line that can be walked along by distance. */
class Path {
  readonly length: number;
  readonly #points: readonly Point[];
  readonly #distances = [0];

  constructor(points: readonly Point[]) {
    this.#points = points;
    let length = 0;
    for (const [index, { x, y }] of points.slice(1).entries()) {
      const before = points[index] as Point;
      length += hypot(x - before.x, y - before.y);
      this.#distances.push(length);
    }
    this.length = length;
  }

  /** Beyond either end, it runs straight on. */
  at(distance: number): Pose {
    const start = Math.max(
      0,
      this.#distances.slice(0, -1).findLastIndex((reached) => reached <= distance),
    );
    const [from, to] = this.#points.slice(start, start + 2) as [Point, Point];
    const span = hypot(to.x - from.x, to.y - from.y);
    const pose = { ...from, dx: (to.x - from.x) / span, dy: (to.y - from.y) / span };
    return { ...pose, ...beside(pose, distance - (this.#distances[start] as number), 0) };
  }
}

/** A curve from the stop line to the start of the next lane. */
export function wayAcross({ arm, turn }: Move): Point[] {
  const [from, to] = [stopLine(arm), inLane(onArm(armAfter(arm, turn), JUNCTION_RADIUS))];
  const toCorner = turn === STRAIGHT ? JUNCTION_RADIUS : (to.x - from.x) * from.dx + (to.y - from.y) * from.dy;
  const corner = beside(from, toCorner, 0);
  return Array.from({ length: BEND_POINTS + 1 }, (_, point) => {
    const t = point / BEND_POINTS;
    const mix = (axis: 'x' | 'y'): number =>
      (1 - t) * (1 - t) * from[axis] + 2 * t * (1 - t) * corner[axis] + t * t * to[axis];
    return { x: mix('x'), y: mix('y') };
  });
}

let lanes: readonly Path[] | undefined;

function laneTo(arm: number): Path {
  lanes ??= ARMS.map((_, end) => {
    const start = otherEnd(end);
    return new Path((start < end ? loopLine(start) : loopLine(end).map(reversed).reverse()).map(inLane));
  });
  return lanes[arm] as Path;
}

/** The pixels that magnification adds within `metres` of either end of a lane, per unit of extra scale. */
function zoomed(metres: number): number {
  const near = Math.min(metres, ZOOM_METRES);
  return near - (near * near) / (2 * ZOOM_METRES);
}

/** The point that is `metres` along a car's lane. Below 0, it is still behind the line that the car last crossed. */
function pointOn(car: Car, metres: number): Pose {
  if (metres < 0) {
    const line = stopLine(car.lastMove.arm);
    return { ...line, ...beside(line, metres * NEAR_SCALE, 0) };
  }
  if (metres < JUNCTION_LENGTH) {
    const way = new Path(wayAcross(car.lastMove));
    return way.at((way.length * metres) / JUNCTION_LENGTH);
  }
  const lane = laneTo(car.arm);
  const [done, whole] = [metres - JUNCTION_LENGTH, LANE_LENGTH - JUNCTION_LENGTH];
  const farScale = (lane.length - NEAR_SCALE * ZOOM_METRES) / (whole - ZOOM_METRES);
  return lane.at(farScale * done + (NEAR_SCALE - farScale) * (zoomed(done) + zoomed(whole) - zoomed(whole - done)));
}

/** Where a car's middle is drawn, and how long it looks there. */
export function placeOf(car: Car): Pose & { readonly length: number } {
  const middle = car.position - CAR_LENGTH / 2;
  const fromJunction = Math.max(0, Math.min(middle - JUNCTION_LENGTH, LANE_LENGTH - middle));
  const scale = SMALLEST_CAR_SCALE + (NEAR_SCALE - SMALLEST_CAR_SCALE) * Math.max(0, 1 - fromJunction / ZOOM_METRES);
  return { ...pointOn(car, middle), length: CAR_LENGTH * scale };
}
