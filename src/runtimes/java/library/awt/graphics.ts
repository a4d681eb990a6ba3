import { cockpitIfRunning } from '../../../../api/running.ts';
import { toRadians } from '../../../../core/angles.ts';
import { cos, sin } from '../../../../core/maths.ts';
import { Pen } from '../../../../core/pen.ts';
import { work } from '../../../../core/work.ts';
import { arrayOf, type JavaArray } from '../../vm/arrays.ts';
import { JavaObject } from '../../vm/object.ts';
import { defineClass, libraryType } from '../../vm/type.ts';
import { nonNull } from '../../vm/values.ts';
import { textOfChars } from '../lang/string.ts';
import { addOverloads } from '../overloads.ts';
import { Color, hexOf } from './color.ts';
import { AlphaComposite, BasicStroke, Font, FontMetrics, GradientPaint } from './styles.ts';

interface Segments {
  isDone$(): boolean;
  next$(): void;
  currentSegment$doubleArray(into: JavaArray<number>): number;
}

interface Shape {
  getPathIterator$AffineTransform$double(transform: null, flatness: number): Segments;
}

interface Transform {
  new$doubleArray(matrix: JavaArray<number>): void;
  getMatrix$doubleArray(into: JavaArray<number>): void;
}

/** In the order of `AffineTransform.getMatrix`. */
type Matrix = readonly [number, number, number, number, number, number];

const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];
const DRAWING_COST = 100;
const FLATNESS = 0.5;
const MOST_SEGMENTS = 1000;
/** A pen draws up to this many corners at once. */
const MOST_CORNERS = 100;
const ARC_STEPS = 32;
const [MOVE, CLOSE] = [0, 4];

function matrixOf(transform: Transform): Matrix {
  const matrix = arrayOf('[D', IDENTITY);
  transform.getMatrix$doubleArray(matrix);
  return matrix as readonly number[] as Matrix;
}

/** Draws with our pen. A drawing costs the same fuel whether or not anyone watches, and no time if nobody does. */
abstract class Graphics extends JavaObject {
  protected color = new Color(-1);
  protected stroke = new BasicStroke();
  protected font = new Font();
  protected composite = new AlphaComposite();
  protected matrix = IDENTITY;

  constructor(private readonly pen = new Pen(null)) {
    super();
  }

  create$(): Graphics {
    return Object.assign(new Graphics2D(), this);
  }

  dispose$(): void {}

  setColor$Color(color: Color | null): void {
    this.color = color ?? this.color;
  }

  getColor$(): Color {
    return this.color;
  }

  setFont$Font(font: Font | null): void {
    this.font = font ?? this.font;
  }

  getFont$(): Font {
    return this.font;
  }

  getFontMetrics$(): FontMetrics {
    return new FontMetrics(this.font.size);
  }

  getFontMetrics$Font(font: Font): FontMetrics {
    return new FontMetrics(font.size);
  }

  translate$int$int(x: number, y: number): void {
    this.concatenate([1, 0, 0, 1, x, y]);
  }

  drawLine$int$int$int$int(fromX: number, fromY: number, toX: number, toY: number): void {
    this.draw(() => this.trace([fromX, toX], [fromY, toY], false));
  }

  drawRect$int$int$int$int(x: number, y: number, width: number, height: number): void {
    this.draw(() => this.trace([x, x + width, x + width, x, x], [y, y, y + height, y + height, y], false));
  }

  fillRect$int$int$int$int(x: number, y: number, width: number, height: number): void {
    this.draw(() => this.trace([x, x + width, x + width, x], [y, y, y + height, y + height], true));
  }

  drawOval$int$int$int$int(x: number, y: number, width: number, height: number): void {
    if (this.matrix === IDENTITY) this.draw((pen) => pen.drawOval(x, y, width, height));
    else this.drawArc$int$int$int$int$int$int(x, y, width, height, 0, 360);
  }

  fillOval$int$int$int$int(x: number, y: number, width: number, height: number): void {
    if (this.matrix === IDENTITY) this.draw((pen) => pen.fillOval(x, y, width, height));
    else this.fillArc$int$int$int$int$int$int(x, y, width, height, 0, 360);
  }

  drawArc$int$int$int$int$int$int(
    x: number,
    y: number,
    width: number,
    height: number,
    start: number,
    extent: number,
  ): void {
    this.draw(() => this.trace(...arc(x, y, width, height, start, extent), false));
  }

  fillArc$int$int$int$int$int$int(
    x: number,
    y: number,
    width: number,
    height: number,
    start: number,
    extent: number,
  ): void {
    this.draw(() => {
      const [xs, ys] = arc(x, y, width, height, start, extent);
      this.trace([...xs, x + width / 2], [...ys, y + height / 2], true);
    });
  }

  drawPolyline$intArray$intArray$int(xs: number[], ys: number[], count: number): void {
    this.drawCorners(xs, ys, count, (corners) => corners, false);
  }

  drawPolygon$intArray$intArray$int(xs: number[], ys: number[], count: number): void {
    this.drawCorners(xs, ys, count, (corners) => [...corners, ...corners.slice(0, 1)], false);
  }

  fillPolygon$intArray$intArray$int(xs: number[], ys: number[], count: number): void {
    this.drawCorners(xs, ys, count, (corners) => corners, true);
  }

  drawPolygon$Polygon(polygon: Shape): void {
    this.drawShape(polygon, false);
  }

  fillPolygon$Polygon(polygon: Shape): void {
    this.drawShape(polygon, true);
  }

  drawString$String$int$int(text: string, x: number, y: number): void {
    nonNull(text);
    const [a, b, c, d, e, f] = this.matrix;
    this.draw((pen) => pen.drawString(text, a * x + c * y + e, b * x + d * y + f));
  }

  drawChars$charArray$int$int$int$int(codes: number[], start: number, count: number, x: number, y: number): void {
    this.drawString$String$int$int(textOfChars(codes, start, count), x, y);
  }

  getClip$(): null {
    return null;
  }

  protected concatenate([g, h, i, j, k, l]: Matrix): void {
    const [a, b, c, d, e, f] = this.matrix;
    work.done += DRAWING_COST;
    this.matrix = [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * l + e, b * k + d * l + f];
  }

  protected drawShape(shape: Shape, fills: boolean): void {
    nonNull(shape);
    this.draw(() => {
      const point = arrayOf('[D', IDENTITY);
      const segments = shape.getPathIterator$AffineTransform$double(null, FLATNESS);
      let [xs, ys]: [number[], number[]] = [[], []];
      for (let left = MOST_SEGMENTS; left > 0 && !segments.isDone$(); left--, segments.next$()) {
        const kind = segments.currentSegment$doubleArray(point);
        if (kind === MOVE) this.trace(xs, ys, fills);
        if (kind === MOVE) [xs, ys] = [[], []];
        xs.push((kind === CLOSE ? xs[0] : point[0]) as number);
        ys.push((kind === CLOSE ? ys[0] : point[1]) as number);
      }
      this.trace(xs, ys, fills);
    });
  }

  private drawCorners(
    xs: number[],
    ys: number[],
    count: number,
    finish: (corners: number[]) => number[],
    fills: boolean,
  ): void {
    const length = Math.max(0, Math.min(count, xs.length, ys.length, MOST_SEGMENTS));
    this.draw(() => this.trace(finish(xs.slice(0, length)), finish(ys.slice(0, length)), fills));
  }

  private draw(strokes: (pen: Pen) => void): void {
    const done = work.done + DRAWING_COST;
    if (cockpitIfRunning()?.context.listener.watching) {
      const { pen, color } = this;
      pen.setColor(hexOf((Math.round(color.getAlpha$() * this.composite.alpha) << 24) | (color.value & 0xffffff)));
      pen.setLineWidth(this.stroke.width);
      pen.setFontSize(this.font.size);
      strokes(pen);
    }
    work.done = done;
  }

  /** A filled shape with too many corners loses some, and a line is drawn in pieces. */
  private trace(ownXs: readonly number[], ownYs: readonly number[], fills: boolean): void {
    const [a, b, c, d, e, f] = this.matrix;
    const xs = ownXs.map((x, index) => a * x + c * (ownYs[index] as number) + e);
    const ys = ownXs.map((x, index) => b * x + d * (ownYs[index] as number) + f);
    const isKept = (_: number, index: number): boolean => index % Math.ceil(xs.length / MOST_CORNERS) === 0;
    if (fills) this.pen.fillPolygon(xs.filter(isKept), ys.filter(isKept));
    for (let start = 0; !fills && start < xs.length - 1; start += MOST_CORNERS - 1)
      this.pen.drawPolyline(xs.slice(start), ys.slice(start));
  }
}
// A pen has no rounded corners, relief, clipping or ways of erasing.
addOverloads(Graphics.prototype, {
  drawRect$int$int$int$int: 'drawRoundRect$int$int$int$int$int$int draw3DRect$int$int$int$int$boolean',
  fillRect$int$int$int$int: 'fillRoundRect$int$int$int$int$int$int fill3DRect$int$int$int$int$boolean',
  getClip$: 'getClipBounds$',
  dispose$:
    'setClip$Shape setClip$int$int$int$int clipRect$int$int$int$int clip$Shape clearRect$int$int$int$int setPaintMode$ setXORMode$Color',
});
defineClass('java.awt.Graphics', Graphics);

/** Robocode measures these arcs as it does headings: clockwise from north. */
function arc(x: number, y: number, width: number, height: number, start: number, extent: number): [number[], number[]] {
  const angles = Array.from({ length: ARC_STEPS + 1 }, (_, step) => toRadians(start + (extent * step) / ARC_STEPS));
  return [
    angles.map((angle) => x + (width * (1 + sin(angle))) / 2),
    angles.map((angle) => y + (height * (1 + cos(angle))) / 2),
  ];
}

class Graphics2D extends Graphics {
  draw$Shape(shape: Shape): void {
    this.drawShape(shape, false);
  }

  fill$Shape(shape: Shape): void {
    this.drawShape(shape, true);
  }

  drawString$String$float$float(text: string, x: number, y: number): void {
    this.drawString$String$int$int(text, x, y);
  }

  setPaint$Paint(paint: unknown): void {
    const color = paint instanceof GradientPaint ? paint.color : paint;
    if (color instanceof Color) this.color = color;
  }

  getPaint$(): Color {
    return this.color;
  }

  setStroke$Stroke(stroke: unknown): void {
    if (stroke instanceof BasicStroke) this.stroke = stroke;
  }

  getStroke$(): BasicStroke {
    return this.stroke;
  }

  setComposite$Composite(composite: unknown): void {
    if (composite instanceof AlphaComposite) this.composite = composite;
  }

  getComposite$(): AlphaComposite {
    return this.composite;
  }

  setRenderingHint$RenderingHintsKey$Object(): void {}

  setRenderingHints$Map(): void {}

  addRenderingHints$Map(): void {}

  setBackground$Color(): void {}

  translate$double$double(x: number, y: number): void {
    this.translate$int$int(x, y);
  }

  scale$double$double(x: number, y: number): void {
    this.concatenate([x, 0, 0, y, 0, 0]);
  }

  shear$double$double(x: number, y: number): void {
    this.concatenate([1, y, x, 1, 0, 0]);
  }

  rotate$double(radians: number): void {
    this.concatenate([cos(radians), sin(radians), -sin(radians), cos(radians), 0, 0]);
  }

  rotate$double$double$double(radians: number, x: number, y: number): void {
    this.translate$int$int(x, y);
    this.rotate$double(radians);
    this.translate$int$int(-x, -y);
  }

  transform$AffineTransform(transform: Transform): void {
    this.concatenate(matrixOf(transform));
  }

  setTransform$AffineTransform(transform: Transform): void {
    this.matrix = matrixOf(transform);
  }

  getTransform$(): Transform {
    const transform = libraryType('java.awt.geom.AffineTransform').allocate<Transform>();
    transform.new$doubleArray(arrayOf('[D', this.matrix));
    return transform;
  }
}
defineClass('java.awt.Graphics2D', Graphics2D);

const graphics = new WeakMap<Pen, Graphics2D>();

/** A tank keeps one, so that a colour lasts from one call of `getGraphics` to the next. */
export function graphicsOf(pen: Pen): JavaObject {
  if (!graphics.has(pen)) graphics.set(pen, new Graphics2D(pen));
  return graphics.get(pen) as Graphics2D;
}

/** For `onPaint`, which starts afresh each time. */
export const newGraphics = (pen: Pen): JavaObject => new Graphics2D(pen);
