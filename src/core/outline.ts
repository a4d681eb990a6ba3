import { TWO_PI } from './angles.ts';
import { cos, sin } from './maths.ts';

/** A place, or a vector. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A body's shape before it is placed and turned. A polygon must be convex, and its corners may run either way round. */
export type Outline =
  | { readonly kind: 'circle'; readonly radius: number }
  | { readonly kind: 'rectangle'; readonly width: number; readonly height: number }
  | { readonly kind: 'polygon'; readonly corners: readonly Point[] };

/** matter-js has only polygons. With this many sides, one falls short of its circle by at most 2% of the radius. */
const CIRCLE_SIDES = 16;

/** The corners about the origin, anticlockwise when y grows upward. */
export function cornersOf(outline: Outline): Point[] {
  switch (outline.kind) {
    case 'circle':
      return Array.from({ length: CIRCLE_SIDES }, (_, side) => {
        const angle = (TWO_PI * (side + 0.5)) / CIRCLE_SIDES;
        return { x: outline.radius * cos(angle), y: outline.radius * sin(angle) };
      });
    case 'rectangle': {
      const x = outline.width / 2;
      const y = outline.height / 2;
      return [
        { x: -x, y: -y },
        { x, y: -y },
        { x, y },
        { x: -x, y },
      ];
    }
    case 'polygon':
      return signedArea(outline.corners) > 0 ? [...outline.corners] : outline.corners.toReversed();
  }
}

function signedArea(corners: readonly Point[]): number {
  return corners.reduce((area, corner, index) => {
    const next = corners[(index + 1) % corners.length] as Point;
    return area + (corner.x * next.y - next.x * corner.y) / 2;
  }, 0);
}

/**
 * How far along the segment it enters a convex polygon with anticlockwise corners: from 0, if it starts inside, to 1.
 * Infinity if it misses. matter-js's own ray query gives no point of entry.
 */
export function entryShare(corners: readonly Point[], from: Point, to: Point): number {
  const alongX = to.x - from.x;
  const alongY = to.y - from.y;
  let entry = 0;
  let exit = 1;
  let start = corners[corners.length - 1] as Point;
  for (let index = 0; index < corners.length; index++) {
    const end = corners[index] as Point;
    const outwardX = end.y - start.y;
    const outwardY = start.x - end.x;
    const outside = outwardX * (from.x - start.x) + outwardY * (from.y - start.y);
    const approach = -(outwardX * alongX + outwardY * alongY);
    if (approach > 0) entry = Math.max(entry, outside / approach);
    else if (approach < 0) exit = Math.min(exit, outside / approach);
    else if (outside > 0) return Infinity;
    if (entry > exit) return Infinity;
    start = end;
  }
  return entry;
}
