import { burn } from '../../vm/machine.ts';
import { type Edge, isInside } from './segments.ts';

/** What some edges enclose. */
export interface Region {
  readonly edges: readonly Edge[];
  readonly rule: number;
}

export type Corner = readonly [x: number, y: number];

/** Places that are nearer than this count as one, so that rounding leaves no slivers. */
const HAIR = 1e-9;

/** An edge that is not level, from its low end to its high one. */
interface Side {
  readonly edge: Edge;
  readonly region: number;
  readonly winding: number;
}

function sidesOf({ edges }: Region, region: number): Side[] {
  return edges
    .filter((edge) => edge[1] !== edge[3] && edge.every(Number.isFinite))
    .map(([x1, y1, x2, y2]) =>
      y1 < y2 ? { edge: [x1, y1, x2, y2], region, winding: 1 } : { edge: [x2, y2, x1, y1], region, winding: -1 },
    );
}

const xAt = ({ edge: [x1, y1, x2, y2] }: Side, y: number): number =>
  y <= y1 + HAIR ? x1 : y >= y2 - HAIR ? x2 : x1 + ((y - y1) * (x2 - x1)) / (y2 - y1);

/** The heights at which sides end or cross, in order. Between two, the sides keep their order. `sides` go from low to high. */
function levelsOf(sides: readonly Side[]): number[] {
  const levels: number[] = [];
  let open: Side[] = [];
  for (const a of sides) {
    const low = a.edge[1];
    burn(100 + 30 * open.length);
    levels.push(low, a.edge[3]);
    open = open.filter(({ edge }) => edge[3] > low);
    for (const b of open) {
      const high = Math.min(a.edge[3], b.edge[3]);
      const [below, above] = [xAt(a, low) - xAt(b, low), xAt(a, high) - xAt(b, high)];
      if (below * above < 0) levels.push(low + ((high - low) * below) / (below - above));
    }
    open.push(a);
  }
  return levels.sort((a, b) => a - b).filter((y, index, all) => !(y - (all[index - 1] as number) <= HAIR));
}

type Joining = (inFirst: boolean, inSecond: boolean) => boolean;

/** Of the sides that the line at `y` meets, those at which it enters and leaves the result, from left to right. */
function bordersAt(y: number, sides: readonly Side[], [first, second]: readonly [Region, Region], join: Joining) {
  const met = sides.map((side) => ({ side, x: xAt(side, y) }));
  burn(100 + 100 * met.length);
  met.sort((a, b) => a.x - b.x);
  const borders: Side[] = [];
  const windings: [number, number] = [0, 0];
  for (const [index, { side, x }] of met.entries()) {
    windings[side.region as 0 | 1] += side.winding;
    if ((met[index + 1]?.x as number) - x <= HAIR) continue;
    const isWithin = join(isInside(windings[0], first.rule), isInside(windings[1], second.rule));
    if (isWithin !== (borders.length % 2 === 1)) borders.push(side);
  }
  return borders;
}

/** An end of a piece of the border. Each has another at the piece's far end, and one beside it on its own level. */
interface End {
  readonly corner: Corner;
  far?: End;
  beside?: End;
}

function withoutStraightCorners(corners: readonly Corner[]): Corner[] {
  const distinct = corners.filter(([x, y], index) => {
    const [lastX, lastY] = corners.at(index - 1) as Corner;
    return Math.abs(x - lastX) + Math.abs(y - lastY) > HAIR;
  });
  return distinct.filter(([x, y], index) => {
    const [lastX, lastY] = distinct.at(index - 1) as Corner;
    const [nextX, nextY] = distinct[(index + 1) % distinct.length] as Corner;
    const bend = (x - lastX) * (nextY - lastY) - (y - lastY) * (nextX - lastX);
    return Math.abs(bend) > HAIR * (Math.abs(nextX - lastX) + Math.abs(nextY - lastY));
  });
}

/** The closed outlines of two regions joined, to be filled by the even-odd rule. It cuts the plane into level strips. */
export function overlay(first: Region, second: Region, join: Joining): Corner[][] {
  const sides = [...sidesOf(first, 0), ...sidesOf(second, 1)].sort((a, b) => a.edge[1] - b.edge[1]);
  const levels = levelsOf(sides);
  const ends = levels.map((): End[] => []);
  let open: Side[] = [];
  for (let strip = 1, next = 0; strip < levels.length; strip++) {
    const [low, high] = [levels[strip - 1] as number, levels[strip] as number];
    const middle = (low + high) / 2;
    while ((sides[next]?.edge[1] as number) < middle) open.push(sides[next++] as Side);
    open = open.filter(({ edge }) => edge[3] > middle);
    for (const side of bordersAt(middle, open, [first, second], join)) {
      const bottom: End = { corner: [xAt(side, low), low] };
      bottom.far = { corner: [xAt(side, high), high], far: bottom };
      ends[strip - 1]?.push(bottom);
      ends[strip]?.push(bottom.far);
    }
  }
  for (const level of ends) {
    level.sort((a, b) => a.corner[0] - b.corner[0]);
    for (const [index, end] of level.entries()) end.beside = level[index ^ 1] as End;
  }
  const unvisited = new Set(ends.flat());
  return Array.from(unvisited, (start) => {
    const corners: Corner[] = [];
    for (let end = start.far as End; unvisited.delete(end); end = end.far?.beside as End) {
      burn(100);
      unvisited.delete(end.far as End);
      corners.push(end.corner, (end.far as End).corner);
    }
    return withoutStraightCorners(corners);
  }).filter((corners) => corners.length > 2);
}
