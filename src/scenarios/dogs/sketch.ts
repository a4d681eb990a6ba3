import type { Point } from '../../bodies/space.ts';
import { TWO_PI } from '../../core/angles.ts';
import type { Color } from '../../core/color.ts';
import { cos, sin } from '../../core/maths.ts';
import type { Pen } from '../../core/pen.ts';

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
  readonly #pen: Pen;
  readonly #origin: Point;
  readonly #unit: number;
  readonly #forward: Point;

  constructor(pen: Pen, origin: Point, unit: number, heading = 0) {
    this.#pen = pen;
    this.#origin = origin;
    this.#unit = unit;
    this.#forward = { x: unit * cos(heading), y: unit * sin(heading) };
  }

  /** Fills a polygon. */
  fill(color: Color, spots: readonly Spot[]): void {
    this.#pen.setColor(color);
    this.#pen.fillPolygon(...this.#placed(spots));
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
    this.#pen.setColor(color);
    this.#pen.setLineWidth(width * this.#unit);
    this.#pen.drawPolyline(...this.#placed(spots));
  }

  #placed(spots: readonly Spot[]): [number[], number[]] {
    const { x: alongX, y: alongY } = this.#forward;
    return [
      spots.map(([x, y]) => this.#origin.x + x * alongX - y * alongY),
      spots.map(([x, y]) => this.#origin.y + x * alongY + y * alongX),
    ];
  }
}
