import { work } from '../../../../core/work.ts';
import { d2i, d2l, type Long, long } from '../../vm/longs.ts';
import { classObject, type JavaObject } from '../../vm/object.ts';
import { doubleText, floatText, paidText } from '../../vm/text.ts';
import { defineClass, described } from '../../vm/type.ts';
import { cast, nonNull } from '../../vm/values.ts';
import { Comparable } from './interfaces.ts';
import { BOX_COST, JavaNumber } from './number.ts';
import { NumberFormatException } from './throwable.ts';

const bits = new DataView(new ArrayBuffer(8));

const isInfinite = (value: number): boolean => Math.abs(value) === Number.POSITIVE_INFINITY;

// Engines differ in the bits of NaN, so it always has Java's standard ones.

function doubleBits(value: number): Long {
  bits.setFloat64(0, value);
  return Number.isNaN(value) ? 0x7ff8_0000_0000_0000n : long(bits.getBigInt64(0));
}

function floatBits(value: number): number {
  bits.setFloat32(0, value);
  return Number.isNaN(value) ? 0x7fc0_0000 : bits.getInt32(0);
}

function hashOfDouble(value: number): number {
  bits.setFloat64(0, value);
  return Number.isNaN(value) ? 0x7ff8_0000 : bits.getInt32(0) ^ bits.getInt32(4);
}

/** NaN comes last, and -0 before 0. */
export function compareDoubles(a: number, b: number): number {
  if (a < b) return -1;
  if (a > b) return 1;
  if (Object.is(a, b)) return 0;
  return Number.isNaN(a) || Object.is(b, -0) ? 1 : -1;
}

function parseFraction(text: string | null): number {
  const trimmed = paidText(nonNull(text)).trim();
  work.done += 100;
  if (/^[+-]?(NaN|Infinity)$/.test(trimmed)) return Number(trimmed);
  if (/^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?[df]?$/i.test(trimmed)) return parseFloat(trimmed);
  throw new NumberFormatException(trimmed === '' ? 'empty String' : `For input string: "${trimmed}"`);
}

/** What the boxes of fractions share. */
abstract class Fraction extends JavaNumber {
  // NaN, so that V8 holds the field as a double from the start.
  constructor(public value = Number.NaN) {
    super();
  }

  intValue$(): number {
    return d2i(this.value);
  }

  longValue$(): Long {
    return d2l(this.value);
  }

  floatValue$(): number {
    return Math.fround(this.value);
  }

  doubleValue$(): number {
    return this.value;
  }

  isNaN$(): boolean {
    return Number.isNaN(this.value);
  }

  isInfinite$(): boolean {
    return isInfinite(this.value);
  }

  override equals$Object(other: unknown): boolean {
    return (other as Fraction | null)?.javaType === this.javaType && Object.is((other as Fraction).value, this.value);
  }

  compareTo$Object(other: unknown): number {
    return compareDoubles(this.value, cast<Fraction>(other, this.javaType).value);
  }
}

export class Double extends Fraction {
  static readonly valueOf$double = (value: number): Double => {
    work.done += BOX_COST;
    return new Double(value);
  };
  static readonly valueOf$String = (text: string): Double => new Double(Double.parseDouble$String(text));
  static readonly parseDouble$String = (text: string): number => parseFraction(text);
  static readonly toString$double = doubleText;
  static readonly hashCode$double = hashOfDouble;
  static readonly compare$double$double = compareDoubles;
  static readonly isNaN$double = Number.isNaN;
  static readonly isFinite$double = Number.isFinite;
  static readonly isInfinite$double = isInfinite;
  static readonly max$double$double = Math.max;
  static readonly min$double$double = Math.min;
  static readonly doubleToLongBits$double = doubleBits;
  static readonly doubleToRawLongBits$double = doubleBits;
  static readonly longBitsToDouble$long = (value: Long): number => {
    bits.setBigInt64(0, BigInt(value));
    return bits.getFloat64(0);
  };
  static readonly sum$double$double = (a: number, b: number): number => a + b;

  static get $TYPE(): JavaObject {
    return classObject(described('D'));
  }

  new$double(value: number): void {
    this.value = value;
  }

  new$String(text: string): void {
    this.value = Double.parseDouble$String(text);
  }

  override hashCode$(): number {
    return hashOfDouble(this.value);
  }

  override toString$(): string {
    return doubleText(this.value);
  }

  compareTo$Double(other: Double): number {
    return compareDoubles(this.value, other.value);
  }
}
defineClass('java.lang.Double', Double, Comparable);

export class Float extends Fraction {
  static readonly valueOf$float = (value: number): Float => {
    work.done += BOX_COST;
    return new Float(value);
  };
  static readonly valueOf$String = (text: string): Float => new Float(Float.parseFloat$String(text));
  static readonly parseFloat$String = (text: string): number => Math.fround(parseFraction(text));
  static readonly toString$float = floatText;
  static readonly hashCode$float = floatBits;
  static readonly compare$float$float = compareDoubles;
  static readonly isNaN$float = Number.isNaN;
  static readonly isFinite$float = Number.isFinite;
  static readonly isInfinite$float = isInfinite;
  static readonly max$float$float = Math.max;
  static readonly min$float$float = Math.min;
  static readonly floatToIntBits$float = floatBits;
  static readonly floatToRawIntBits$float = floatBits;
  static readonly intBitsToFloat$int = (value: number): number => {
    bits.setInt32(0, value);
    return bits.getFloat32(0);
  };
  static readonly sum$float$float = (a: number, b: number): number => Math.fround(a + b);

  static get $TYPE(): JavaObject {
    return classObject(described('F'));
  }

  new$double(value: number): void {
    this.value = Math.fround(value);
  }

  new$float(value: number): void {
    this.value = value;
  }

  new$String(text: string): void {
    this.value = Float.parseFloat$String(text);
  }

  override hashCode$(): number {
    return floatBits(this.value);
  }

  override toString$(): string {
    return floatText(this.value);
  }

  compareTo$Float(other: Float): number {
    return compareDoubles(this.value, other.value);
  }
}
defineClass('java.lang.Float', Float, Comparable);
