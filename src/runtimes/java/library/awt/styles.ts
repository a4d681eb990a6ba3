import { JavaObject } from '../../vm/object.ts';
import { defineClass, defineInterface } from '../../vm/type.ts';
import { type Bounds, rectangleOf } from '../geom/shape.ts';
import { addOverloads } from '../overloads.ts';
import { HashMap } from '../util/hash-map.ts';
import { Paint } from './color.ts';

// A pen has a width of line, a size of text and a colour. What else these classes hold is accepted and not drawn.

abstract class Stroke extends JavaObject {}
defineInterface('java.awt.Stroke', Stroke);

export class BasicStroke extends JavaObject {
  static {
    for (const rest of ['$int$int', '$int$int$float', '$int$int$float$floatArray$float'])
      Object.assign(BasicStroke.prototype, { [`new$float${rest}`]: BasicStroke.prototype.new$float });
  }

  width = 1;

  new$float(width: number): void {
    this.width = width;
  }

  getLineWidth$(): number {
    return this.width;
  }
}
defineClass('java.awt.BasicStroke', BasicStroke, Stroke);

export class Font extends JavaObject {
  constructor(
    private name = 'Dialog',
    private style = 0,
    public size = 12,
  ) {
    super();
  }

  new$String$int$int(name: string, style: number, size: number): void {
    Object.assign(this, { name, style, size });
  }

  getName$(): string {
    return this.name;
  }

  getFamily$(): string {
    return this.name;
  }

  getFontName$(): string {
    return this.name;
  }

  getStyle$(): number {
    return this.style;
  }

  getSize$(): number {
    return Math.round(this.size);
  }

  getSize2D$(): number {
    return this.size;
  }

  deriveFont$float(size: number): Font {
    return new Font(this.name, this.style, size);
  }

  deriveFont$int(style: number): Font {
    return new Font(this.name, style, this.size);
  }

  deriveFont$int$float(style: number, size: number): Font {
    return new Font(this.name, style, size);
  }
}
defineClass('java.awt.Font', Font);

/** Estimates, since the font is the viewer's. */
export class FontMetrics extends JavaObject {
  constructor(private readonly size = 0) {
    super();
  }

  stringWidth$String(text: string): number {
    return Math.round(0.55 * this.size * text.length);
  }

  charWidth$char(): number {
    return this.stringWidth$String('x');
  }

  getStringBounds$String$Graphics(text: string): Bounds {
    return rectangleOf([0, -this.getAscent$(), this.stringWidth$String(text), this.getHeight$()]);
  }

  getLeading$(): number {
    return 0;
  }

  getHeight$(): number {
    return this.getAscent$() + this.getDescent$();
  }

  getAscent$(): number {
    return Math.round(this.size);
  }

  getDescent$(): number {
    return Math.round(this.size / 4);
  }
}
addOverloads(FontMetrics.prototype, {
  getAscent$: 'getMaxAscent$',
  getDescent$: 'getMaxDescent$',
  charWidth$char: 'charWidth$int',
});
defineClass('java.awt.FontMetrics', FontMetrics);

/** It paints in its first colour. */
export class GradientPaint extends JavaObject {
  color: unknown = null;

  new$Point2D$Color$Point2D$Color(_from: unknown, color: unknown): void {
    this.color = color;
  }

  new$float$float$Color$float$float$Color(_x: number, _y: number, color: unknown): void {
    this.color = color;
  }
}
for (const key of ['new$Point2D$Color$Point2D$Color', 'new$float$float$Color$float$float$Color'])
  addOverloads(GradientPaint.prototype, { [key]: `${key}$boolean` });
defineClass('java.awt.GradientPaint', GradientPaint, Paint);

abstract class Composite extends JavaObject {}
defineInterface('java.awt.Composite', Composite);

export class AlphaComposite extends JavaObject {
  static readonly $SrcOver = Object.freeze(new AlphaComposite());
  static readonly $Src = AlphaComposite.$SrcOver;
  static readonly getInstance$int = (): AlphaComposite => new AlphaComposite();
  static readonly getInstance$int$float = (_rule: number, alpha: number): AlphaComposite => new AlphaComposite(alpha);

  constructor(readonly alpha = 1) {
    super();
  }

  getAlpha$(): number {
    return this.alpha;
  }

  derive$float(alpha: number): AlphaComposite {
    return new AlphaComposite(alpha);
  }
}
defineClass('java.awt.AlphaComposite', AlphaComposite, Composite);

/** The values of each hint, by its key and the start of its values' names. */
const HINTS = [
  ['ANTIALIASING', 'ANTIALIAS', 'ON OFF'],
  ['TEXT_ANTIALIASING', 'TEXT_ANTIALIAS', 'ON OFF GASP LCD_HRGB'],
  ['RENDERING', 'RENDER', 'QUALITY SPEED'],
  ['COLOR_RENDERING', 'COLOR_RENDER', 'QUALITY SPEED'],
  ['ALPHA_INTERPOLATION', 'ALPHA_INTERPOLATION', 'QUALITY SPEED'],
  ['INTERPOLATION', 'INTERPOLATION', 'BILINEAR BICUBIC NEAREST_NEIGHBOR'],
  ['FRACTIONALMETRICS', 'FRACTIONALMETRICS', 'ON OFF'],
  ['DITHERING', 'DITHER', 'ENABLE DISABLE'],
  ['STROKE_CONTROL', 'STROKE', 'PURE NORMALIZE'],
] as const;

class RenderingHints extends HashMap {
  new$RenderingHintsKey$Object(): void {}
}
for (const [key, start, values] of HINTS)
  for (const name of [`KEY_${key}`, ...`${values} DEFAULT`.split(' ').map((value) => `VALUE_${start}_${value}`)])
    Object.assign(RenderingHints, { [`$${name}`]: null });
defineClass('java.awt.RenderingHints', RenderingHints);

// No key or mouse event ever comes, so these have no instances. Their methods are listed so that none counts as missing.
for (const [name, methods] of Object.entries({
  KeyEvent: 'getKeyCode getKeyChar getKeyLocation',
  MouseEvent: 'getX getY getPoint getButton getClickCount',
  MouseWheelEvent: 'getX getY getPoint getWheelRotation getScrollAmount',
})) {
  class InputEvent extends JavaObject {}
  for (const method of `${methods} getID getWhen getModifiers getModifiersEx isShiftDown isControlDown isAltDown isMetaDown getSource consume`.split(
    ' ',
  ))
    Object.assign(InputEvent.prototype, { [`${method}$`]: () => 0 });
  defineClass(`java.awt.event.${name}`, InputEvent);
}
