import { JavaObject } from '../../vm/object.ts';
import { defineClass, defineInterface } from '../../vm/type.ts';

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
defineClass('java.awt.FontMetrics', FontMetrics);

abstract class Composite extends JavaObject {}
defineInterface('java.awt.Composite', Composite);

export class AlphaComposite extends JavaObject {
  static readonly $SrcOver = Object.freeze(new AlphaComposite());
  static readonly getInstance$int = (): AlphaComposite => new AlphaComposite();
  static readonly getInstance$int$float = (_rule: number, alpha: number): AlphaComposite => new AlphaComposite(alpha);

  constructor(readonly alpha = 1) {
    super();
  }

  derive$float(alpha: number): AlphaComposite {
    return new AlphaComposite(alpha);
  }
}
defineClass('java.awt.AlphaComposite', AlphaComposite, Composite);

abstract class RenderingHints extends JavaObject {
  static {
    const values = 'ANTIALIAS_ON ANTIALIAS_OFF TEXT_ANTIALIAS_ON TEXT_ANTIALIAS_OFF RENDER_QUALITY RENDER_SPEED'.split(
      ' ',
    );
    const keys = ['ANTIALIASING', 'TEXT_ANTIALIASING', 'RENDERING'];
    for (const name of [...keys.map((key) => `KEY_${key}`), ...values.map((value) => `VALUE_${value}`)])
      Object.assign(RenderingHints, { [`$${name}`]: null });
  }
}
defineClass('java.awt.RenderingHints', RenderingHints);

// No key or mouse event ever comes, so these have no instances. Their methods are listed so that none counts as missing.
for (const [name, methods] of Object.entries({
  KeyEvent: 'getKeyCode getKeyChar getKeyLocation',
  MouseEvent: 'getX getY getPoint getButton getClickCount',
  MouseWheelEvent: 'getX getY getPoint getWheelRotation getScrollAmount',
})) {
  class InputEvent extends JavaObject {}
  for (const method of `${methods} getID getWhen getModifiers getModifiersEx isShiftDown isControlDown isAltDown consume`.split(
    ' ',
  ))
    Object.assign(InputEvent.prototype, { [`${method}$`]: () => 0 });
  defineClass(`java.awt.event.${name}`, InputEvent);
}
