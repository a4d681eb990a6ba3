import type { Color } from '../../core/color.ts';
import type { Point } from '../../core/outline.ts';
import { faded, type Painter } from '../painter.ts';

/** The size of both scenes, in pixels. */
export const WIDTH = 900;
export const HEIGHT = 640;

export const FAINT = '#8e9bad';
export const PANEL = '#161e2a';
export const TRACK = '#2a3545';
export const ASPHALT = '#2b3340';
export const DARK = '#101722';
export const HEAT = '#ff6b4a';

/** After Okabe and Ito, whose colours the colour-blind can tell apart. */
const PALETTE = ['#56b4e9', '#f0e442', '#cc79a7', '#00b386', '#e69f00', '#d9dee6', '#3d7fe0', '#d55e00'];

/** A place, and the unit vector of the way something there faces. */
export interface Pose extends Point {
  readonly dx: number;
  readonly dy: number;
}

export function colorAt(index: number): Color {
  return PALETTE[index % PALETTE.length] as Color;
}

/** The point `ahead` of a pose and to its `right`. */
export function beside({ x, y, dx, dy }: Pose, ahead: number, right: number): Point {
  return { x: x + dx * ahead + dy * right, y: y + dy * ahead - dx * right };
}

/** A bar that is `share` full. */
export function drawMeter(paint: Painter, color: Color, share: number, x: number, y: number, width: number): void {
  paint.box(TRACK, x, y, width, 8);
  if (share > 0) paint.box(color, x, y, width * Math.min(1, share), 8);
}

/** Half of each part of a car, as shares of its length and width, forward and to the right of its middle. */
const BODY = [
  [-0.5, 0.36],
  [-0.44, 0.5],
  [0.36, 0.5],
  [0.5, 0.3],
] as const;
const GLASS = [
  [-0.34, 0.34],
  [0.24, 0.4],
] as const;
const ROOF = [
  [-0.24, 0.42],
  [0.08, 0.42],
] as const;

/** A car from above, in a glow that grows with its driver's `heat`. */
export function drawCar(paint: Painter, pose: Pose, length: number, color: Color, heat: number): void {
  const width = Math.max(8, length * 0.5);
  if (heat > 0) {
    for (const reach of [0.15, 0.3, 0.45])
      paint.dot(faded(HEAT, 0.22 * Math.min(1, 2 * heat)), pose.x, pose.y, length * (0.5 + reach * Math.min(1, heat)));
  }
  const outline = (half: readonly (readonly [number, number])[]): Point[] => [
    ...half.map(([ahead, right]) => beside(pose, ahead * length, right * width)),
    ...half.toReversed().map(([ahead, right]) => beside(pose, ahead * length, -right * width)),
  ];
  paint.shape(color, outline(BODY));
  paint.shape(DARK, outline(GLASS));
  paint.shape(color, outline(ROOF));
}
