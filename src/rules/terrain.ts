import { clamp, cos, hypot, sin } from '../core/maths.ts';
import { cornersOf, entryShare, type Outline, type Point } from '../core/outline.ts';
import { mean } from '../core/statistics.ts';
import { work } from '../core/work.ts';

/** The spacing of the grid on which obstacles are surveyed, in px. */
const SPACING = 8;
/** The most that an estimate from the grid can be out by. */
const GRID_ERROR = SPACING;
/** Far more than rounding, so that a short cut never decides a close case. */
const HAIR = 0.001;

/** A convex shape on the field, with the box and the circles that bound it. */
export class Block {
  /** Anticlockwise, and frozen, since bots are handed them. */
  readonly corners: readonly Point[];
  /** The same, unfrozen, which V8 reads faster. */
  private readonly outline: readonly Point[];
  private readonly left: number;
  private readonly right: number;
  private readonly bottom: number;
  private readonly top: number;
  /** The centre of a circle that holds it, and of one that it holds. */
  private readonly x: number;
  private readonly y: number;
  private readonly outerRadius: number;
  private readonly innerRadius: number;

  constructor(corners: readonly Point[]) {
    this.corners = Object.freeze(corners.map(({ x, y }) => Object.freeze({ x, y })));
    this.outline = corners.map(({ x, y }) => ({ x, y }));
    const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
    this.left = Math.min(...xs);
    this.right = Math.max(...xs);
    this.bottom = Math.min(...ys);
    this.top = Math.max(...ys);
    this.x = mean(xs);
    this.y = mean(ys);
    this.outerRadius = Math.max(...corners.map(({ x, y }) => hypot(x - this.x, y - this.y))) + HAIR;
    const gaps = corners.map((end, index) => squaredGap(this.x, this.y, corners.at(index - 1) as Point, end));
    this.innerRadius = Math.max(Math.sqrt(Math.min(...gaps)) - HAIR, 0);
  }

  /** How far along the segment it is entered, from 0 to 1; Infinity if it is missed. */
  entry(from: Point, to: Point): number {
    return this.isAside(from, to) ? Number.POSITIVE_INFINITY : entryShare(this.outline, from, to);
  }

  /** Whether the segment has an `entry`. */
  stops(from: Point, to: Point): boolean {
    if (this.isAside(from, to)) return false;
    const gap = squaredGap(this.x, this.y, from, to);
    if (gap > this.outerRadius * this.outerRadius) return false;
    return gap < this.innerRadius * this.innerRadius || entryShare(this.outline, from, to) <= 1;
  }

  /** The square of the distance from a point to its box. */
  squaredBoxDistance(x: number, y: number): number {
    const dx = x < this.left ? this.left - x : x > this.right ? x - this.right : 0;
    const dy = y < this.bottom ? this.bottom - y : y > this.top ? y - this.top : 0;
    return dx * dx + dy * dy;
  }

  /** The distance from a point to the shape, which is 0 inside it, or `limit` if that is less. */
  distanceFrom(x: number, y: number, limit: number): number {
    if (limit <= 0 || this.squaredBoxDistance(x, y) > (limit + HAIR) * (limit + HAIR)) return limit;
    const { outline } = this;
    work.done += 4 * outline.length;
    let least = Number.POSITIVE_INFINITY;
    let isInside = true;
    let start = outline[outline.length - 1] as Point;
    for (let index = 0; index < outline.length; index++) {
      const end = outline[index] as Point;
      if ((end.x - start.x) * (y - start.y) - (end.y - start.y) * (x - start.x) < 0) {
        isInside = false;
        least = Math.min(least, squaredGap(x, y, start, end));
      }
      start = end;
    }
    return isInside ? 0 : Math.min(Math.sqrt(least), limit);
  }

  private isAside(from: Point, to: Point): boolean {
    return (
      (from.x < this.left && to.x < this.left) ||
      (from.x > this.right && to.x > this.right) ||
      (from.y < this.bottom && to.y < this.bottom) ||
      (from.y > this.top && to.y > this.top)
    );
  }
}

/** The square of the distance from a point to a segment. */
function squaredGap(x: number, y: number, start: Point, end: Point): number {
  const edgeX = end.x - start.x;
  const edgeY = end.y - start.y;
  const offX = x - start.x;
  const offY = y - start.y;
  const along = clamp((offX * edgeX + offY * edgeY) / (edgeX * edgeX + edgeY * edgeY), 0, 1);
  const gapX = offX - along * edgeX;
  const gapY = offY - along * edgeY;
  return gapX * gapX + gapY * gapY;
}

/** The corners of `outline`, turned clockwise by `heading` radians and put at (`x`, `y`). */
export function placedCorners(outline: Outline, x: number, y: number, heading: number): Point[] {
  const [across, along] = [cos(heading), sin(heading)];
  return cornersOf(outline).map((corner) => ({
    x: x + corner.x * across + corner.y * along,
    y: y - corner.x * along + corner.y * across,
  }));
}

/** What stands on the field besides tanks. Under the classic rules, nothing does. */
export class Terrain {
  /** Where they stand in this turn. They never turn, so each fills its box. */
  crates: readonly Block[] = [];
  /** Obstacles stand still, so the distance to them from a point of the grid is measured once, when first needed. */
  private readonly grid: Float32Array;
  /** The number of points along each side of the grid. */
  private readonly points: number;

  /** The grid covers a square of `size` px from the origin. Answers beyond it are as good, but slower. */
  constructor(
    readonly obstacles: readonly Block[] = [],
    size = 0,
  ) {
    this.points = obstacles.length > 0 ? Math.ceil(size / SPACING) + 1 : 0;
    this.grid = new Float32Array(this.points * this.points);
  }

  /** How far along the segment the first obstacle or crate stands, from 0 to 1; Infinity if the way is clear. */
  firstBlock(from: Point, to: Point): number {
    const isInTheOpen = this.surveyed(from.x, from.y) - GRID_ERROR > Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
    const crate = firstEntry(this.crates, from, to);
    return isInTheOpen ? crate : Math.min(crate, firstEntry(this.obstacles, from, to));
  }

  isClear(from: Point, to: Point): boolean {
    return !(anyStops(this.obstacles, from, to) || anyStops(this.crates, from, to));
  }

  /** The distance from a point to the nearest obstacle or crate, or `limit` if that is less. */
  clearance(x: number, y: number, limit: number = Number.POSITIVE_INFINITY): number {
    const estimate = this.surveyed(x, y);
    const most = estimate >= 0 ? Math.min(estimate + GRID_ERROR, limit) : limit;
    const nearest = estimate - GRID_ERROR > limit ? limit : leastDistance(this.obstacles, x, y, most);
    return leastDistance(this.crates, x, y, nearest);
  }

  /** `clearance` with no limit, but far quicker. From a hull's distance on, it is at most half a pixel too much. */
  roughClearance(x: number, y: number): number {
    const { crates } = this;
    work.done += 4 * crates.length;
    const estimate = this.surveyed(x, y);
    const obstacle = estimate >= 0 ? estimate : leastDistance(this.obstacles, x, y, Number.POSITIVE_INFINITY);
    let least = obstacle * obstacle;
    for (let index = 0; index < crates.length; index++) {
      const squared = (crates[index] as Block).squaredBoxDistance(x, y);
      if (squared < least) least = squared;
    }
    return Math.sqrt(least);
  }

  /** The distance to the nearest obstacle, as it lies between the four points of the grid round it. NaN off the grid. */
  private surveyed(x: number, y: number): number {
    work.done += 20;
    const { grid, points } = this;
    const across = x * (1 / SPACING);
    const up = y * (1 / SPACING);
    if (!(across >= 0 && up >= 0 && across < points - 1 && up < points - 1)) return Number.NaN;
    const column = across | 0;
    const row = up | 0;
    const place = row * points + column;
    const southWest = grid[place] || this.survey(place);
    const southEast = grid[place + 1] || this.survey(place + 1);
    const northWest = grid[place + points] || this.survey(place + points);
    const northEast = grid[place + points + 1] || this.survey(place + points + 1);
    const south = southWest + (across - column) * (southEast - southWest);
    const north = northWest + (across - column) * (northEast - northWest);
    return south + (up - row) * (north - south);
  }

  private survey(place: number): number {
    const x = (place % this.points) * SPACING;
    const y = Math.floor(place / this.points) * SPACING;
    // 0 stands for a point that has not been measured.
    this.grid[place] = leastDistance(this.obstacles, x, y, Number.POSITIVE_INFINITY) || HAIR;
    return this.grid[place] as number;
  }
}

function leastDistance(blocks: readonly Block[], x: number, y: number, limit: number): number {
  work.done += 8 * blocks.length;
  let least = limit;
  for (let index = 0; index < blocks.length; index++) least = (blocks[index] as Block).distanceFrom(x, y, least);
  return least;
}

function firstEntry(blocks: readonly Block[], from: Point, to: Point): number {
  work.done += 8 * blocks.length;
  let first = Number.POSITIVE_INFINITY;
  for (let index = 0; index < blocks.length; index++) {
    const entry = (blocks[index] as Block).entry(from, to);
    if (entry < first) first = entry;
  }
  return first;
}

function anyStops(blocks: readonly Block[], from: Point, to: Point): boolean {
  work.done += 8 * blocks.length;
  for (let index = 0; index < blocks.length; index++) if ((blocks[index] as Block).stops(from, to)) return true;
  return false;
}
