import { burn } from '../../vm/machine.ts';
import { squared } from './point.ts';

/** `PathIterator`'s numbers. */
export const Step = { move: 0, line: 1, quad: 2, cubic: 3, close: 4 } as const;
export const Winding = { evenOdd: 0, nonZero: 1 } as const;

/** A step of an outline, with its control points and its end, as x, y, x, y. */
export type Segment = readonly [step: number, ...coordinates: number[]];
export type Edge = readonly [x1: number, y1: number, x2: number, y2: number];
export type Box = readonly [x: number, y: number, width: number, height: number];

const MOST_HALVINGS = 10;
/** How closely a curve is followed when a point or a box is tested against it. */
export const FINE = 1e-4;

/** The squared distance from a point to a segment, or to the endless line through it. */
export function distanceSq(
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  x: number,
  y: number,
  isEndless = false,
): number {
  const runX = x2 - x1;
  const runY = y2 - y1;
  const along = (x - x1) * runX + (y - y1) * runY;
  const length = squared(runX, runY);
  if (!isEndless && along <= 0) return squared(x - x1, y - y1);
  if (!isEndless && along >= length) return squared(x - x2, y - y2);
  const across = (x - x1) * runY - (y - y1) * runX;
  return (across * across) / length;
}

/** Whether a segment meets a box, whose border counts unless `isOpen`. */
export function meetsBox([x1, y1, x2, y2]: Edge, [x, y, width, height]: Box, isOpen = false): boolean {
  const reaches = (a: number, b: number): boolean => (isOpen ? a > b : a >= b);
  if (!(width > 0 && height > 0 && reaches(Math.max(x1, x2), x) && reaches(x + width, Math.min(x1, x2)))) return false;
  if (!(reaches(Math.max(y1, y2), y) && reaches(y + height, Math.min(y1, y2)))) return false;
  if (x1 === x2 || y1 === y2) return true;
  // The line must have corners on both of its sides.
  const [left, right] = [(x - x1) * (y2 - y1), (x + width - x1) * (y2 - y1)];
  const [top, bottom] = [(y - y1) * (x2 - x1), (y + height - y1) * (x2 - x1)];
  return reaches(Math.max(left, right), Math.min(top, bottom)) && reaches(Math.max(top, bottom), Math.min(left, right));
}

/** The two halves of a Bézier curve, which is given from its start. */
export function halves(curve: readonly number[]): [number[], number[]] {
  const [first, second]: [number[], number[]] = [[], []];
  for (
    let row = curve;
    row.length > 0;
    row = row.slice(2).map((value, index) => (value + (row[index] as number)) / 2)
  ) {
    first.push(...row.slice(0, 2));
    second.unshift(...row.slice(-2));
  }
  return [first, second];
}

/** The squared distance of a curve's farthest control point from its chord. */
export function bulgeSq(curve: readonly number[]): number {
  const chord = [...curve.slice(0, 2), ...curve.slice(-2)] as unknown as Edge;
  const from = (index: number): number =>
    distanceSq(...chord, curve.at(index) as number, curve.at(index + 1) as number);
  return Math.max(from(2), from(-4));
}

export const isCurve = ([step]: Segment): boolean => step === Step.quad || step === Step.cubic;

/** Whether a curve keeps clear of a box's border, so that its chord gives the same answers about that box. */
function isClearOf(curve: readonly number[], [x, y, width, height]: Box): boolean {
  const [left, top, across, down] = boxAround(curve);
  if (left > x + width || left + across < x || top > y + height || top + down < y) return true;
  const hasChord = curve[0] !== curve.at(-2) || curve[1] !== curve.at(-1);
  return hasChord && left > x && left + across < x + width && top > y && top + down < y + height;
}

/** With straight lines for the curves. If there is a `focus`, they are followed closely only near its border. */
export function flattened(
  segments: Iterable<Segment>,
  flatness: number,
  halvings = MOST_HALVINGS,
  focus?: Box,
): Segment[] {
  const flat: Segment[] = [];
  function follow(curve: readonly number[], left: number): void {
    burn(200);
    if (left <= 0 || (focus && isClearOf(curve, focus)) || bulgeSq(curve) < flatness * flatness)
      flat.push([Step.line, ...curve.slice(-2)]);
    else for (const half of halves(curve)) follow(half, left - 1);
  }
  let start = [0, 0];
  let at = start;
  for (const segment of segments) {
    const [step, ...points] = segment;
    burn(20);
    if (isCurve(segment)) follow([...at, ...points], halvings);
    else flat.push(segment);
    if (step === Step.move) start = points;
    at = step === Step.close ? start : points.slice(-2);
  }
  return flat;
}

/** The sides of an outline, with every part of it closed. */
export function edgesOf(segments: Iterable<Segment>, flatness = FINE, focus?: Box): Edge[] {
  const edges: Edge[] = [];
  let [startX, startY, lastX, lastY] = [0, 0, 0, 0];
  for (const [step, x = startX, y = startY] of [...flattened(segments, flatness, MOST_HALVINGS, focus), [Step.close]]) {
    const [toX, toY] = step === Step.line ? [x, y] : [startX, startY];
    if (toX !== lastX || toY !== lastY) edges.push([lastX, lastY, toX, toY]);
    if (step === Step.move) [startX, startY] = [x, y];
    [lastX, lastY] = [x, y];
  }
  return edges;
}

export const isInside = (winding: number, rule: number): boolean =>
  (rule === Winding.evenOdd ? winding & 1 : winding) !== 0;

/** A point on the border is inside if what lies just beyond it, in x and then in y, is inside. */
export function encloses(edges: readonly Edge[], rule: number, x: number, y: number): boolean {
  burn(5 * edges.length);
  let winding = 0;
  for (const [x1, y1, x2, y2] of edges)
    if (y1 <= y !== y2 <= y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1)) winding += y1 < y2 ? 1 : -1;
  return isInside(winding, rule);
}

/** The smallest box that holds the points, which are given as x, y, x, y. */
export function boxAround(points: readonly number[]): Box {
  burn(20 + 4 * points.length);
  const [low, high] = [points.slice(0, 2), points.slice(0, 2)];
  points.forEach((value, index) => {
    low[index % 2] = Math.min(value, low[index % 2] as number);
    high[index % 2] = Math.max(value, high[index % 2] as number);
  });
  const [[left = 0, top = 0], [right = 0, bottom = 0]] = [low, high];
  return [left, top, right - left, bottom - top];
}

export const polygonal = (points: readonly number[]): Segment[] =>
  points.flatMap((x, index): Segment[] =>
    index % 2 === 0 ? [[index === 0 ? Step.move : Step.line, x, points[index + 1] as number]] : [],
  );
