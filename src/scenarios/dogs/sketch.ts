import type { Point } from '../../bodies/space.ts';
import { TWO_PI } from '../../core/angles.ts';
import type { Color } from '../../core/color.ts';
import { cos, sin } from '../../core/maths.ts';
import type { Painter } from '../painter.ts';

/** Okabe and Ito's colours, which stay apart for colour-blind eyes, in the order of the plots' hues. */
const COATS = ['#56b4e9', '#e69f00', '#009e73', '#cc79a7', '#f0e442', '#d55e00'];

/** The colour of a world's creature, by its place in the list. */
export function coatOf(index: number): Color {
  return COATS[index % COATS.length] as Color;
}

/** Forward, then to the left. */
export type Spot = readonly [x: number, y: number];

/** Points along an arc of an ellipse about (`x`, `y`). */
export function arc(x: number, y: number, radiusX: number, radiusY: number, from = 0, to = TWO_PI): Spot[] {
  const pieces = 28;
  return Array.from({ length: pieces + 1 }, (_, piece) => {
    const angle = from + ((to - from) * piece) / pieces;
    return [x + radiusX * cos(angle), y + radiusY * sin(angle)];
  });
}

/** Draws in a figure's own units, at its place and heading. */
export class Sketch {
  readonly #paint: Painter;
  readonly #origin: Point;
  readonly #unit: number;
  readonly #forward: Point;

  constructor(paint: Painter, origin: Point, unit: number, heading = 0) {
    this.#paint = paint;
    this.#origin = origin;
    this.#unit = unit;
    this.#forward = { x: unit * cos(heading), y: unit * sin(heading) };
  }

  /** Fills a polygon. */
  fill(color: Color, spots: readonly Spot[]): void {
    this.#paint.shape(color, this.#placed(spots));
  }

  /** Fills an ellipse. */
  blob(color: Color, x: number, y: number, radiusX: number, radiusY = radiusX): void {
    this.fill(color, arc(x, y, radiusX, radiusY));
  }

  /** Fills a rectangle about a point. */
  slab(color: Color, x: number, y: number, width: number, height: number): void {
    const corner = (sideX: number, sideY: number): Spot => [x + (sideX * width) / 2, y + (sideY * height) / 2];
    this.fill(color, [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)]);
  }

  /** Draws a line through the spots. */
  stroke(color: Color, width: number, ...spots: readonly Spot[]): void {
    this.#paint.line(color, width * this.#unit, ...this.#placed(spots));
  }

  #placed(spots: readonly Spot[]): Point[] {
    const { x: alongX, y: alongY } = this.#forward;
    const { x: left, y: bottom } = this.#origin;
    return spots.map(([x, y]) => ({ x: left + x * alongX - y * alongY, y: bottom + x * alongY + y * alongX }));
  }
}
