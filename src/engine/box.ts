import { TANK_SIZE } from '../rules/tanks.ts';

/** The square that a tank fills. It never rotates. */
export interface Box {
  readonly left: number;
  readonly bottom: number;
}

/** Touching is not overlapping. */
export function boxesOverlap(a: Box, b: Box): boolean {
  return (
    a.left + TANK_SIZE > b.left &&
    a.left < b.left + TANK_SIZE &&
    a.bottom + TANK_SIZE > b.bottom &&
    a.bottom < b.bottom + TANK_SIZE
  );
}

const WEST = 1;
const EAST = 2;
const SOUTH = 4;
const NORTH = 8;

function sidesOutside(x: number, y: number, left: number, bottom: number): number {
  const across = x < left ? WEST : x > left + TANK_SIZE ? EAST : 0;
  const along = y < bottom ? SOUTH : y > bottom + TANK_SIZE ? NORTH : 0;
  return across | along;
}

/** Whether a segment touches the box, by Cohen-Sutherland clipping with Java's rounding. */
export function segmentMeetsBox(
  fromX: number,
  fromY: number,
  toX: number,
  toY: number,
  { left, bottom }: Box,
): boolean {
  const endSides = sidesOutside(toX, toY, left, bottom);
  if (endSides === 0) return true;
  let x = fromX;
  let y = fromY;
  while (true) {
    const sides = sidesOutside(x, y, left, bottom);
    if (sides === 0) return true;
    if (sides & endSides) return false;
    if (sides & (WEST | EAST)) {
      const edge = sides & WEST ? left : left + TANK_SIZE;
      y += ((edge - x) * (toY - y)) / (toX - x);
      x = edge;
    } else {
      const edge = sides & SOUTH ? bottom : bottom + TANK_SIZE;
      x += ((edge - y) * (toX - x)) / (toY - y);
      y = edge;
    }
  }
}
