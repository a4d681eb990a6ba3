import type { Shape } from 'affect-arena';
import { clamp } from 'affect-arena/bot';
import { Container, Graphics, Text } from 'pixi.js';

const MOST_SHAPES = 5000;
const MOST_TEXTS = 200;
const LONGEST_TEXT = 200;
/** In pixels. Bots can ask for an oval of any size, and the cost of its outline must not grow with it. */
const FARTHEST = 50_000;

/** Shows what a `Pen` drew. */
export class ShapeLayer {
  readonly layer = new Container();
  readonly #graphics = this.layer.addChild(new Graphics());
  readonly #texts: Text[] = [];
  #isBlank = true;

  /** Replaces the drawing. A pen's unit is `unit` pixels, and its y runs up from `bottom` pixels below the top. */
  draw(shapes: readonly Shape[], unit: number, bottom: number, fontSize: number): void {
    if (this.#isBlank && shapes.length === 0) return;
    this.#isBlank = shapes.length === 0;
    const graphics = this.#graphics.clear();
    let written = 0;
    for (const { kind, color, text, ...box } of shapes.slice(0, MOST_SHAPES)) {
      const [x, y, width, height] = [box.x * unit, bottom - box.y * unit, box.width * unit, -box.height * unit];
      if (kind === 'text') {
        if (written < MOST_TEXTS)
          this.#write(written++, text.slice(0, LONGEST_TEXT), color, fontSize).position.set(x, y);
        continue;
      }
      const [across, down] = [clamp(Math.abs(width), 0, FARTHEST), clamp(Math.abs(height), 0, FARTHEST)];
      if (kind === 'line') graphics.moveTo(x, y).lineTo(x + width, y + height);
      else if (kind.endsWith('ect'))
        graphics.rect(Math.min(x, x + width), Math.min(y, y + height), Math.abs(width), Math.abs(height));
      else graphics.ellipse(x + width / 2, y + height / 2, across / 2, down / 2);
      if (kind.startsWith('filled')) graphics.fill(color);
      else graphics.stroke({ color, width: 1.25 });
    }
    for (const [place, label] of this.#texts.entries()) label.visible = place < written;
  }

  #write(place: number, text: string, fill: string, fontSize: number): Text {
    const label = this.#texts[place] ?? this.layer.addChild(new Text({ anchor: { x: 0, y: 1 } }));
    this.#texts[place] = label;
    label.text = text;
    label.style.fontSize = fontSize;
    if (label.style.fill !== fill) label.style.fill = fill;
    return label;
  }
}
