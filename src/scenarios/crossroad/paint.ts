import type { Color } from '../../core/color.ts';
import { clamp } from '../../core/maths.ts';
import type { Pen } from '../../core/pen.ts';

/** The size of both scenes, in pixels. */
export const WIDTH = 900;
export const HEIGHT = 640;

export const INK = '#e8edf4';
export const FAINT = '#8e9bad';
export const PANEL = '#161e2a';
export const TRACK = '#2a3545';
export const ASPHALT = '#2b3340';
export const DARK = '#101722';
export const HEAT = '#ff6b4a';

/** After Okabe and Ito, whose colours the colour-blind can tell apart. */
const PALETTE = ['#56b4e9', '#f0e442', '#cc79a7', '#00b386', '#e69f00', '#d9dee6', '#3d7fe0', '#d55e00'];

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A place, and the unit vector of the way something there faces. */
export interface Pose extends Point {
  readonly dx: number;
  readonly dy: number;
}

export function colorAt(index: number): Color {
  return PALETTE[index % PALETTE.length] as Color;
}

/** `color` with an opacity from 0 to 1. */
export function faded(color: Color, opacity: number): Color {
  return (
    color +
    Math.round(255 * clamp(opacity, 0, 1))
      .toString(16)
      .padStart(2, '0')
  );
}

/** The point `ahead` of a pose and to its `right`. */
export function beside({ x, y, dx, dy }: Pose, ahead: number, right: number): Point {
  return { x: x + dx * ahead + dy * right, y: y + dy * ahead - dx * right };
}

export function shortened(text: string, length: number): string {
  const letters = [...text];
  return letters.length > length ? `${letters.slice(0, length - 1).join('')}…` : text;
}

export function write(pen: Pen, text: string, x: number, y: number, size = 13, color = INK): void {
  pen.setColor(color);
  pen.setFontSize(size);
  pen.drawString(text, x, y);
}

export function writeCentred(pen: Pen, text: string, x: number, y: number, size = 13, color = INK): void {
  pen.setColor(color);
  pen.setFontSize(size);
  pen.drawCenteredString(text, x, y);
}

export function fillBox(pen: Pen, color: Color, x: number, y: number, width: number, height: number): void {
  pen.setColor(color);
  pen.fillRect(x, y, width, height);
}

export function fillDot(pen: Pen, color: Color, { x, y }: Point, radius: number): void {
  pen.setColor(color);
  pen.fillCircle(x, y, radius);
}

export function stroke(pen: Pen, color: Color, width: number, points: readonly Point[]): void {
  pen.setColor(color);
  pen.setLineWidth(width);
  pen.drawPolyline(
    points.map(({ x }) => x),
    points.map(({ y }) => y),
  );
}

export function fillShape(pen: Pen, color: Color, corners: readonly Point[]): void {
  pen.setColor(color);
  pen.fillPolygon(
    corners.map(({ x }) => x),
    corners.map(({ y }) => y),
  );
}

/** A bar that is `share` full. */
export function drawMeter(pen: Pen, color: Color, share: number, x: number, y: number, width: number): void {
  fillBox(pen, TRACK, x, y, width, 8);
  if (share > 0) fillBox(pen, color, x, y, width * Math.min(1, share), 8);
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
export function drawCar(pen: Pen, pose: Pose, length: number, color: Color, heat: number): void {
  const width = Math.max(8, length * 0.5);
  if (heat > 0) {
    for (const reach of [0.15, 0.3, 0.45])
      fillDot(pen, faded(HEAT, 0.22 * Math.min(1, 2 * heat)), pose, length * (0.5 + reach * Math.min(1, heat)));
  }
  const outline = (half: readonly (readonly [number, number])[]): Point[] => [
    ...half.map(([ahead, right]) => beside(pose, ahead * length, right * width)),
    ...half.toReversed().map(([ahead, right]) => beside(pose, ahead * length, -right * width)),
  ];
  fillShape(pen, color, outline(BODY));
  fillShape(pen, DARK, outline(GLASS));
  fillShape(pen, color, outline(ROOF));
}
