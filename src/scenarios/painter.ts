import type { Color } from '../core/color.ts';
import { clamp } from '../core/maths.ts';
import type { Point } from '../core/outline.ts';
import type { Pen } from '../core/pen.ts';

export const INK = '#e8edf4';

/** `color` with an opacity from 0 to 1. */
export function faded(color: Color, opacity: number): Color {
  const alpha = Math.round(255 * clamp(opacity, 0, 1));
  return color + alpha.toString(16).padStart(2, '0');
}

export function shortened(text: string, length: number): string {
  const letters = [...text];
  return letters.length > length ? `${letters.slice(0, length - 1).join('')}…` : text;
}

const coordinates = (points: readonly Point[]) => [points.map(({ x }) => x), points.map(({ y }) => y)] as const;

/** Draws a scene with a pen. Each call says its own colour and size. */
export class Painter {
  readonly #pen: Pen;

  constructor(pen: Pen) {
    this.#pen = pen;
  }

  /** The pen, set to this colour, for the rarer shapes. */
  pen(color: Color, lineWidth?: number): Pen {
    this.#pen.setColor(color);
    if (lineWidth !== undefined) this.#pen.setLineWidth(lineWidth);
    return this.#pen;
  }

  text(text: string, x: number, y: number, size = 13, color = INK): void {
    this.#pen.setFontSize(size);
    this.pen(color).drawString(text, x, y);
  }

  centred(text: string, x: number, y: number, size = 13, color = INK): void {
    this.#pen.setFontSize(size);
    this.pen(color).drawCenteredString(text, x, y);
  }

  box(color: Color, x: number, y: number, width: number, height: number): void {
    this.pen(color).fillRect(x, y, width, height);
  }

  dot(color: Color, x: number, y: number, radius: number): void {
    this.pen(color).fillCircle(x, y, radius);
  }

  line(color: Color, width: number, ...points: readonly Point[]): void {
    this.pen(color, width).drawPolyline(...coordinates(points));
  }

  shape(color: Color, corners: readonly Point[]): void {
    this.pen(color).fillPolygon(...coordinates(corners));
  }
}
