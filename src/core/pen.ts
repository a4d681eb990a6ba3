import { type Color, checkedColor } from './color.ts';
import { clamp } from './maths.ts';

/** One stroke of a pen, as plain data. Boxes run right and up from (`x`, `y`), and lines to (`x + width`, `y + height`). */
export interface Shape {
  readonly kind:
    | 'line'
    | 'rect'
    | 'filledRect'
    | 'oval'
    | 'filledOval'
    | 'path'
    | 'filledPath'
    | 'text'
    | 'centredText';
  readonly color: Color;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly text: string;
  /** The width of a line, or the height of a text, in pixels. */
  readonly size: number;
  /** A path's corners, as x, y, x, y, … */
  readonly points: readonly number[];
}

const LONGEST_TEXT = 200;
const FURTHEST = 1e6;
const MOST_CORNERS = 100;
const LARGEST_SIZE = 200;

const isDrawable = (value: number): boolean => typeof value === 'number' && Math.abs(value) <= FURTHEST;

/** Draws on the field, with the names of Java's `Graphics2D`. The origin is the bottom left corner, and y grows upward. */
export class Pen {
  readonly #draw: ((shape: Shape) => void) | null;
  #color: Color = '#ffffff';
  #lineWidth = 1.5;
  #fontSize = 13;

  /** @internal */
  constructor(draw: ((shape: Shape) => void) | null) {
    this.#draw = draw;
  }

  /** Sets the colour of what follows. `Color.rgb(255, 0, 0, 128)` is half transparent. */
  setColor(color: Color): void {
    this.#color = checkedColor(color) ?? this.#color;
  }

  /** Sets the width of the lines that follow, in pixels. */
  setLineWidth(width: number): void {
    this.#lineWidth = clamp(Number(width) || 0, 0, LARGEST_SIZE);
  }

  /** Sets the height of the text that follows, in pixels. */
  setFontSize(size: number): void {
    this.#fontSize = clamp(Number(size) || 0, 1, LARGEST_SIZE);
  }

  /** Draws a line through up to 100 points. */
  drawPolyline(xs: readonly number[], ys: readonly number[]): void {
    this.#addPath('path', xs, ys);
  }

  /** Fills the polygon that has up to 100 corners at these points. */
  fillPolygon(xs: readonly number[], ys: readonly number[]): void {
    this.#addPath('filledPath', xs, ys);
  }

  /** Draws a line between two points. */
  drawLine(fromX: number, fromY: number, toX: number, toY: number): void {
    this.#add('line', fromX, fromY, toX - fromX, toY - fromY);
  }

  /** Outlines a rectangle whose bottom left corner is (`x`, `y`). */
  drawRect(x: number, y: number, width: number, height: number): void {
    this.#add('rect', x, y, width, height);
  }

  /** Fills a rectangle whose bottom left corner is (`x`, `y`). */
  fillRect(x: number, y: number, width: number, height: number): void {
    this.#add('filledRect', x, y, width, height);
  }

  /** Outlines the oval inside that rectangle. */
  drawOval(x: number, y: number, width: number, height: number): void {
    this.#add('oval', x, y, width, height);
  }

  /** Fills the oval inside that rectangle. */
  fillOval(x: number, y: number, width: number, height: number): void {
    this.#add('filledOval', x, y, width, height);
  }

  /** Outlines a circle about (`x`, `y`). */
  drawCircle(x: number, y: number, radius: number): void {
    this.drawOval(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  /** Fills a circle about (`x`, `y`). */
  fillCircle(x: number, y: number, radius: number): void {
    this.fillOval(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  /** Writes `text`, starting at (`x`, `y`). */
  drawString(text: string, x: number, y: number): void {
    this.#add('text', x, y, 0, 0, String(text).slice(0, LONGEST_TEXT));
  }

  /** Writes `text` with its middle at (`x`, `y`). */
  drawCenteredString(text: string, x: number, y: number): void {
    this.#add('centredText', x, y, 0, 0, String(text).slice(0, LONGEST_TEXT));
  }

  #addPath(kind: Shape['kind'], xs: readonly number[], ys: readonly number[]): void {
    if (this.#draw === null) return;
    const points: number[] = [];
    for (let corner = 0; corner < Math.min(xs.length, MOST_CORNERS); corner++)
      points.push(xs[corner] as number, ys[corner] as number);
    if (points.length >= 4 && points.every(isDrawable)) this.#add(kind, 0, 0, 0, 0, '', points);
  }

  #add(
    kind: Shape['kind'],
    x: number,
    y: number,
    width: number,
    height: number,
    text = '',
    points: readonly number[] = [],
  ): void {
    if (this.#draw === null || ![x, y, width, height].every(isDrawable)) return;
    const size = kind === 'text' || kind === 'centredText' ? this.#fontSize : this.#lineWidth;
    this.#draw({ kind, color: this.#color, x, y, width, height, text, size, points });
  }
}

/** The shapes that `draw` makes. */
export function shapesOf(draw: (pen: Pen) => void): Shape[] {
  const shapes: Shape[] = [];
  draw(new Pen((shape) => shapes.push(shape)));
  return shapes;
}
