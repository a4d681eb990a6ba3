import { cos, hypot, sin } from '../core/maths.ts';
import { cornersOf, entryShare, type Outline, type Point } from '../core/outline.ts';
import { work } from '../core/work.ts';

/** A convex shape on the field, with the box that bounds it. */
export class Block {
  /** Anticlockwise, and frozen, since bots are handed them. */
  readonly corners: readonly Point[];
  private readonly left: number;
  private readonly right: number;
  private readonly bottom: number;
  private readonly top: number;

  constructor(corners: readonly Point[]) {
    this.corners = Object.freeze(corners.map(({ x, y }) => Object.freeze({ x, y })));
    const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
    this.left = Math.min(...xs);
    this.right = Math.max(...xs);
    this.bottom = Math.min(...ys);
    this.top = Math.max(...ys);
  }

  /** How far along the segment it is entered, from 0 to 1; Infinity if it is missed. */
  entry(from: Point, to: Point): number {
    const isAside =
      Math.max(from.x, to.x) < this.left ||
      Math.min(from.x, to.x) > this.right ||
      Math.max(from.y, to.y) < this.bottom ||
      Math.min(from.y, to.y) > this.top;
    return isAside ? Number.POSITIVE_INFINITY : entryShare(this.corners, from, to);
  }

  /** The distance from a point to the shape, which is 0 inside it, or `limit` if that is less. */
  distanceFrom(x: number, y: number, limit: number): number {
    if (Math.max(this.left - x, x - this.right, this.bottom - y, y - this.top) >= limit) return limit;
    let nearest = limit;
    let isInside = true;
    let start = this.corners[this.corners.length - 1] as Point;
    for (const end of this.corners) {
      const [edgeX, edgeY, offX, offY] = [end.x - start.x, end.y - start.y, x - start.x, y - start.y];
      if (edgeX * offY - edgeY * offX < 0) {
        isInside = false;
        const along = Math.max(0, Math.min(1, (offX * edgeX + offY * edgeY) / (edgeX * edgeX + edgeY * edgeY)));
        nearest = Math.min(nearest, hypot(offX - along * edgeX, offY - along * edgeY));
      }
      start = end;
    }
    return isInside ? 0 : nearest;
  }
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
  /** Where they stand in this turn. */
  crates: readonly Block[] = [];

  constructor(readonly obstacles: readonly Block[] = []) {}

  /** How far along the segment the first obstacle or crate stands, from 0 to 1; Infinity if the way is clear. */
  firstBlock(from: Point, to: Point): number {
    work.done += this.cost;
    let first = Number.POSITIVE_INFINITY;
    for (const block of this.obstacles) first = Math.min(first, block.entry(from, to));
    for (const block of this.crates) first = Math.min(first, block.entry(from, to));
    return first;
  }

  private get cost(): number {
    return 8 * (this.obstacles.length + this.crates.length);
  }

  isClear(from: Point, to: Point): boolean {
    return this.firstBlock(from, to) > 1;
  }

  /** The distance from a point to the nearest obstacle or crate, or `limit` if that is less. */
  clearance(x: number, y: number, limit: number = Number.POSITIVE_INFINITY): number {
    work.done += this.cost;
    let nearest = limit;
    for (const block of this.obstacles) nearest = block.distanceFrom(x, y, nearest);
    for (const block of this.crates) nearest = block.distanceFrom(x, y, nearest);
    return nearest;
  }
}
