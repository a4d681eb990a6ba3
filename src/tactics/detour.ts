import { hypot } from '../core/maths.ts';
import {
  type Cover,
  distanceBetween,
  type FieldSize,
  isInSight,
  type Point,
  roomAt,
  STANDING_ROOM,
} from './geometry.ts';

/** A way round passes this many px outside an obstacle's corner. */
const BERTH = 50;
/** A corner this near has been reached. */
const REACHED = 30;
/** What it costs, in px, that the goal is still hidden from a corner. */
const STILL_HIDDEN = 250;

/** The point to make for next: `goal` itself if it is in sight, and otherwise the most promising corner to go round. It looks one corner ahead. */
export function wayTo(from: Point, goal: Point, field: FieldSize): Point {
  if (!field.cover || isInSight(from, goal.x, goal.y, field)) return goal;
  let best = goal;
  let least = Number.POSITIVE_INFINITY;
  const points = waypoints(field.cover);
  for (let index = 0; index < points.length; index++) {
    const point = points[index] as Point;
    const leg = distanceBetween(from, point);
    const length = leg + distanceBetween(point, goal);
    if (length >= least || leg < REACHED || !isInSight(from, point.x, point.y, field)) continue;
    const cost = length + (isInSight(point, goal.x, goal.y, field) ? 0 : STILL_HIDDEN);
    if (cost >= least || roomAt(point.x, point.y, field) < STANDING_ROOM) continue;
    least = cost;
    best = point;
  }
  return best;
}

/** Obstacles stand still, so their waypoints are worked out once for each cover. */
const WAYPOINTS = new WeakMap<Cover, readonly Point[]>();

/** The points off the corners of all obstacles. Of those round a circle, which lie close together, some are left out. */
function waypoints(cover: Cover): readonly Point[] {
  const known = WAYPOINTS.get(cover);
  if (known) return known;
  const points: Point[] = [];
  for (const corners of cover.getMap().obstacles) {
    let last: Point | undefined;
    for (let index = 0; index < corners.length; index++) {
      const point = outside(corners, index);
      if (last && corners.length > 8 && distanceBetween(last, point) < BERTH) continue;
      points.push(Object.freeze(point));
      last = point;
    }
  }
  WAYPOINTS.set(cover, points);
  return points;
}

/** The point off a corner, halfway between the directions in which its two sides face. */
function outside(corners: readonly Point[], index: number): Point {
  const corner = corners[index] as Point;
  const before = corners.at(index - 1) as Point;
  const after = corners[(index + 1) % corners.length] as Point;
  const lengthIn = distanceBetween(before, corner);
  const lengthOut = distanceBetween(corner, after);
  const outX = (corner.y - before.y) / lengthIn + (after.y - corner.y) / lengthOut;
  const outY = (before.x - corner.x) / lengthIn + (corner.x - after.x) / lengthOut;
  const scale = BERTH / hypot(outX, outY);
  return { x: corner.x + scale * outX, y: corner.y + scale * outY };
}
