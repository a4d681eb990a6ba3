import type { Shape } from 'affect-arena';
import { CanvasSource, Sprite, Texture } from 'pixi.js';
import { drawShapes } from './shapes.ts';

const MOST_SHAPES = 5000;
const MOST_TEXTS = 200;
const LONGEST_TEXT = 200;

/** Shows what a `Pen` drew, among sprites. */
export class ShapeLayer {
  readonly layer = new Sprite();
  #canvas: HTMLCanvasElement | undefined;

  /** Replaces the drawing, on a field of `width` by `height` CSS pixels. A pen's unit is `unit` of them. */
  draw(shapes: readonly Shape[], unit: number, width: number, height: number): void {
    this.layer.visible = shapes.length > 0;
    if (shapes.length === 0) return;
    const context = this.#contextOf(Math.ceil(width * devicePixelRatio), Math.ceil(height * devicePixelRatio));
    this.layer.scale.set(1 / devicePixelRatio);
    context.reset();
    context.scale(unit * devicePixelRatio, unit * devicePixelRatio);
    let texts = 0;
    const shown = shapes
      .slice(0, MOST_SHAPES)
      .filter(({ text }) => text === '' || (text.length <= LONGEST_TEXT && texts++ < MOST_TEXTS));
    drawShapes(context, shown, height / unit);
  }

  #contextOf(width: number, height: number): CanvasRenderingContext2D {
    if (this.#canvas?.width !== width || this.#canvas.height !== height) {
      if (this.#canvas !== undefined) this.layer.texture.destroy(true);
      this.#canvas = Object.assign(document.createElement('canvas'), { width, height });
      this.layer.texture = new Texture({ source: new CanvasSource({ resource: this.#canvas }) });
    }
    return this.#canvas.getContext('2d') as CanvasRenderingContext2D;
  }
}
