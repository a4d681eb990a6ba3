import { Color as OurColor } from '../../../../core/color.ts';
import { arrayOf, type JavaArray } from '../../vm/arrays.ts';
import { JavaObject, Serializable } from '../../vm/object.ts';
import { defineClass, defineInterface } from '../../vm/type.ts';
import { IllegalArgumentException } from '../lang/throwable.ts';
import { Integer } from '../lang/wholes.ts';

const { fround } = Math;
const OPAQUE = 0xff000000;
/** What `darker` multiplies by. */
const DIMMING = 0.7;

const partsOf = (argb: number): [number, number, number] => [(argb >> 16) & 255, (argb >> 8) & 255, argb & 255];
const byteOf = (fraction: number): number => Math.trunc(fround(fraction * 255) + 0.5);

/** A colour of our API. */
export const hexOf = (argb: number): OurColor =>
  OurColor.rgb(...partsOf(argb), argb >>> 24 === 255 ? undefined : argb >>> 24);

function packed(red: number, green: number, blue: number, alpha = 255): number {
  if ((red | green | blue | alpha) >>> 8 === 0) return (alpha << 24) | (red << 16) | (green << 8) | blue;
  throw new IllegalArgumentException('Color parameter outside of expected range');
}

function fromHsb(hue: number, saturation: number, brightness: number): number {
  const sixths = fround(fround(hue - Math.floor(hue)) * 6);
  const within = fround(sixths - Math.floor(sixths));
  const level = (drop: number): number => byteOf(fround(brightness * fround(1 - fround(saturation * drop))));
  const [top, bottom, falling, rising] = [level(0), level(1), level(within), level(fround(1 - within))];
  const wheel = [top, falling, bottom, bottom, rising, top];
  const at = (shift: number): number => wheel[(Math.floor(sixths) + shift) % 6] ?? 0;
  return OPAQUE | (at(0) << 16) | (at(4) << 8) | at(2);
}

function toHsb(red: number, green: number, blue: number, into: JavaArray<number> | null): JavaArray<number> {
  const most = Math.max(red, green, blue);
  const range = most - Math.min(red, green, blue);
  const sixths =
    red === most ? (green - blue) / range : green === most ? 2 + (blue - red) / range : 4 + (red - green) / range;
  const parts = [range === 0 ? 0 : (sixths / 6 + 1) % 1, range === 0 ? 0 : range / most, most / 255].map(fround);
  return filled(into, parts);
}

function filled(into: JavaArray<number> | null, parts: number[]): JavaArray<number> {
  if (into === null) return arrayOf('[F', parts);
  for (const [index, part] of parts.slice(0, into.length).entries()) into[index] = part;
  return into;
}

export abstract class Paint extends JavaObject {}
defineInterface('java.awt.Paint', Paint);

export class Color extends JavaObject {
  static readonly HSBtoRGB$float$float$float = fromHsb;
  static readonly RGBtoHSB$int$int$int$floatArray = toHsb;
  static readonly getHSBColor$float$float$float = (hue: number, saturation: number, brightness: number): Color =>
    new Color(fromHsb(hue, saturation, brightness));
  static readonly decode$String = (text: string): Color => new Color(Integer.decode$String(text).value | OPAQUE);

  static {
    for (const [name, hex] of Object.entries(OurColor)) {
      if (typeof hex !== 'string') continue;
      const color = Object.freeze(new Color(parseInt(hex.slice(1), 16) | OPAQUE));
      const camelCase = name.toLowerCase().replace(/_(.)/, (_, letter: string) => letter.toUpperCase());
      Object.assign(Color, { [`$${name}`]: color, [`$${camelCase}`]: color });
    }
  }

  constructor(public value = OPAQUE | 0) {
    super();
  }

  get hex(): OurColor {
    return hexOf(this.value);
  }

  new$int(rgb: number): void {
    this.value = rgb | OPAQUE;
  }

  new$int$boolean(argb: number, hasAlpha: boolean): void {
    this.value = hasAlpha ? argb : argb | OPAQUE;
  }

  new$int$int$int(red: number, green: number, blue: number): void {
    this.value = packed(red, green, blue);
  }

  new$int$int$int$int(red: number, green: number, blue: number, alpha: number): void {
    this.value = packed(red, green, blue, alpha);
  }

  new$float$float$float(red: number, green: number, blue: number): void {
    this.new$float$float$float$float(red, green, blue, 1);
  }

  new$float$float$float$float(red: number, green: number, blue: number, alpha: number): void {
    this.value = packed(byteOf(red), byteOf(green), byteOf(blue), byteOf(alpha));
  }

  getRGB$(): number {
    return this.value;
  }

  getRed$(): number {
    return (this.value >> 16) & 255;
  }

  getGreen$(): number {
    return (this.value >> 8) & 255;
  }

  getBlue$(): number {
    return this.value & 255;
  }

  getAlpha$(): number {
    return this.value >>> 24;
  }

  getRGBColorComponents$floatArray(into: JavaArray<number> | null): JavaArray<number> {
    return filled(
      into,
      partsOf(this.value).map((part) => fround(part / 255)),
    );
  }

  getColorComponents$floatArray(into: JavaArray<number> | null): JavaArray<number> {
    return this.getRGBColorComponents$floatArray(into);
  }

  getRGBComponents$floatArray(into: JavaArray<number> | null): JavaArray<number> {
    return filled(
      into,
      [...partsOf(this.value), this.getAlpha$()].map((part) => fround(part / 255)),
    );
  }

  darker$(): Color {
    return this.changed((part) => Math.trunc(part * DIMMING));
  }

  /** Black becomes a dark grey, and a faint part grows enough to go on growing. */
  brighter$(): Color {
    const least = Math.trunc(1 / (1 - DIMMING));
    if ((this.value & ~OPAQUE) === 0) return this.changed(() => least);
    return this.changed((part) => Math.min(255, Math.trunc((part === 0 ? 0 : Math.max(part, least)) / DIMMING)));
  }

  override equals$Object(other: unknown): boolean {
    return other instanceof Color && other.value === this.value;
  }

  override hashCode$(): number {
    return this.value;
  }

  override toString$(): string {
    return `${this.javaType.name}[r=${this.getRed$()},g=${this.getGreen$()},b=${this.getBlue$()}]`;
  }

  private changed(change: (part: number) => number): Color {
    const [red, green, blue] = partsOf(this.value);
    return new Color(packed(change(red), change(green), change(blue), this.getAlpha$()));
  }
}
defineClass('java.awt.Color', Color, Paint, Serializable);
