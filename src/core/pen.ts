import { type Color, checkedColor } from './color.ts';

/** One stroke of a pen, as plain data. Boxes run right and up from (`x`, `y`), and lines to (`x + width`, `y + height`). */
export interface Shape {
  readonly kind: 'line' | 'rect' | 'filledRect' | 'oval' | 'filledOval' | 'text';
  readonly color: Color;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly text: string;
}

const LONGEST_TEXT = 200;
const FURTHEST = 1e6;

const isDrawable = (value: number): boolean => typeof value === 'number' && Math.abs(value) <= FURTHEST;

/** Draws on the field, with the names of Java's `Graphics2D`. The origin is the bottom left corner, and y grows upward. */
export class Pen {
  readonly #draw: ((shape: Shape) => void) | null;
  #color: Color = '#ffffff';

  /** @internal */
  constructor(draw: ((shape: Shape) => void) | null) {
    this.#draw = draw;
  }

  /** Sets the colour of what follows. `Color.rgb(255, 0, 0, 128)` is half transparent. */
  setColor(color: Color): void {
    this.#color = checkedColor(color) ?? this.#color;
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

  #add(kind: Shape['kind'], x: number, y: number, width: number, height: number, text = ''): void {
    if (this.#draw === null || ![x, y, width, height].every(isDrawable)) return;
    this.#draw({ kind, color: this.#color, x, y, width, height, text });
  }
}
