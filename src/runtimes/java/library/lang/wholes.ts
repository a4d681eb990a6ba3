import { work } from '../../../../core/work.ts';
import {
  divisionByZero,
  type Long,
  l2d,
  l2f,
  l2i,
  ladd,
  land,
  ldiv,
  lneg,
  long,
  lor,
  lrem,
  lshl,
  lushr,
} from '../../vm/longs.ts';
import { classObject, type JavaObject } from '../../vm/object.ts';
import { paidText } from '../../vm/text.ts';
import { defineClass, described } from '../../vm/type.ts';
import { cast, nonNull } from '../../vm/values.ts';
import { Comparable } from './interfaces.ts';
import { BOX_COST, JavaNumber } from './number.ts';
import { NumberFormatException, type Throwable } from './throwable.ts';

const order = (a: Long, b: Long): number => (a < b ? -1 : a > b ? 1 : 0);
const inRadix = (value: Long, radix: number): string =>
  paidText(value.toString(radix >= 2 && radix <= 36 ? radix : 10));
const unsigned = (value: Long): bigint => BigInt.asUintN(64, BigInt(value));
const high = (value: Long): number =>
  typeof value === 'number' ? Math.floor(value / 0x1_0000_0000) : l2i(value >> 32n);
const trailingZeros = (value: number): number => (value === 0 ? 32 : 31 - Math.clz32(value & -value));

function bitCount(value: number): number {
  let count = 0;
  for (let rest = value; rest !== 0; rest &= rest - 1) count++;
  work.done += count;
  return count;
}

/** With its groups of bits in the opposite order. */
function reversed(value: Long, group: RegExp): Long {
  work.done += 500;
  return long(BigInt(`0b${unsigned(value).toString(2).padStart(64, '0').match(group)?.reverse().join('')}`));
}

const badNumber = (text: string, radix: number): Throwable =>
  new NumberFormatException(`For input string: "${text}"${radix === 10 ? '' : ` under radix ${radix}`}`);

/** A whole number, of which only the first `most` digits are read. */
export function parseDigits(text: string, radix: number, most: number): bigint {
  let start = Number(paidText(text).startsWith('+') || text.startsWith('-'));
  while (text[start] === '0' && start + 1 < text.length) start++;
  const digits = text.slice(start, start + most);
  if (radix < 2 || digits === '') throw badNumber(text, radix);
  work.done += 40 * digits.length;
  let size = 0n;
  for (let place = 0; place < digits.length; place++) {
    const digit = parseInt(digits.charAt(place), radix);
    if (Number.isNaN(digit)) throw badNumber(text, radix);
    size = size * BigInt(radix) + BigInt(digit);
  }
  return text.startsWith('-') ? -size : size;
}

/** A negative `width` stands for an unsigned number. */
function parseWhole(text: string | null, radix: number, width: number): Long {
  if (text === null) throw new NumberFormatException('Cannot parse null string');
  const value = parseDigits(text, radix, 65);
  if (BigInt[width < 0 ? 'asUintN' : 'asIntN'](Math.abs(width), value) === value)
    return long(BigInt.asIntN(Math.abs(width), value));
  if (width > 0 && width < 32 && BigInt.asIntN(32, value) === value)
    throw new NumberFormatException(`Value out of range. Value:"${text}" Radix:${radix}`);
  throw badNumber(text, radix);
}

function decodeWhole(text: string, width: number): Long {
  const [, sign, prefix, digits] = /^([+-]?)(0[xX]|#|0(?=.)|)(.*)$/s.exec(nonNull(text)) ?? [];
  return parseWhole(`${sign}${digits}`, prefix === '' ? 10 : prefix === '0' ? 8 : 16, width);
}

/** `valueOf`, which gives one object for each value from -128 to 127. */
function cached<Made extends object>(make: (value: number) => Made): (value: Long) => Made {
  const small = Array.from({ length: 256 }, (_, index) => Object.freeze(make(index - 128)));
  return (value) => {
    if (value >= -128 && value <= 127) return small[(value as number) + 128] as Made;
    work.done += BOX_COST;
    return make(value as number);
  };
}

/** What holds a whole number: a box, or an atomic value. */
export abstract class WholeHolder<Value extends Long = number> extends JavaNumber {
  constructor(public value = 0 as Value) {
    super();
  }

  intValue$(): number {
    return l2i(this.value);
  }

  longValue$(): Long {
    return this.value;
  }

  floatValue$(): number {
    return l2f(this.value);
  }

  doubleValue$(): number {
    return l2d(this.value);
  }
}

/** What the boxes of whole numbers share. */
export abstract class Whole<Value extends Long = number> extends WholeHolder<Value> {
  override equals$Object(other: unknown): boolean {
    return (other as Whole | null)?.javaType === this.javaType && (other as Whole).value === this.value;
  }

  override hashCode$(): number {
    return this.value as number;
  }

  override toString$(): string {
    return paidText(String(this.value));
  }

  compareTo$Object(other: unknown): number {
    return order(this.value, cast<Whole>(other, this.javaType).value);
  }
}

export class Integer extends Whole {
  static readonly valueOf$int = cached((value) => new Integer(value));
  static readonly valueOf$String = (text: string): Integer => Integer.valueOf$String$int(text, 10);
  static readonly valueOf$String$int = (text: string, radix: number): Integer =>
    Integer.valueOf$int(parseWhole(text, radix, 32));
  static readonly decode$String = (text: string): Integer => Integer.valueOf$int(decodeWhole(text, 32));
  static readonly parseInt$String = (text: string): Long => parseWhole(text, 10, 32);
  static readonly parseInt$String$int = (text: string, radix: number): Long => parseWhole(text, radix, 32);
  static readonly parseUnsignedInt$String = (text: string): Long => parseWhole(text, 10, -32);
  static readonly parseUnsignedInt$String$int = (text: string, radix: number): Long => parseWhole(text, radix, -32);
  static readonly toUnsignedString$int$int = (value: number, radix: number): string => inRadix(value >>> 0, radix);
  static readonly toString$int = (value: number): string => inRadix(value, 10);
  static readonly toString$int$int = inRadix;
  static readonly toHexString$int = (value: number): string => inRadix(value >>> 0, 16);
  static readonly toOctalString$int = (value: number): string => inRadix(value >>> 0, 8);
  static readonly toBinaryString$int = (value: number): string => inRadix(value >>> 0, 2);
  static readonly toUnsignedString$int = (value: number): string => inRadix(value >>> 0, 10);
  static readonly toUnsignedLong$int = (value: number): number => value >>> 0;
  static readonly hashCode$int = (value: number): number => value;
  static readonly compare$int$int = order;
  static readonly compareUnsigned$int$int = (a: number, b: number): number => order(a >>> 0, b >>> 0);
  static readonly divideUnsigned$int$int = (a: number, b: number): number => l2i(ldiv(a >>> 0, b >>> 0));
  static readonly remainderUnsigned$int$int = (a: number, b: number): number => l2i(lrem(a >>> 0, b >>> 0));
  static readonly signum$int = Math.sign;
  static readonly max$int$int = Math.max;
  static readonly min$int$int = Math.min;
  static readonly sum$int$int = (a: number, b: number): number => (a + b) | 0;
  static readonly bitCount$int = bitCount;
  static readonly numberOfLeadingZeros$int = Math.clz32;
  static readonly numberOfTrailingZeros$int = trailingZeros;
  static readonly highestOneBit$int = (value: number): number => value & (-0x80000000 >>> Math.clz32(value));
  static readonly lowestOneBit$int = (value: number): number => value & -value;
  static readonly rotateLeft$int$int = (value: number, by: number): number => (value << by) | (value >>> -by);
  static readonly rotateRight$int$int = (value: number, by: number): number => (value >>> by) | (value << -by);
  static readonly reverse$int = (value: number): number => l2i(lushr(reversed(value, /./g), 32));
  static readonly reverseBytes$int = (value: number): number => l2i(lushr(reversed(value, /.{8}/g), 32));

  static get $TYPE(): JavaObject {
    return classObject(described('I'));
  }

  new$int(value: number): void {
    this.value = value;
  }

  new$String(text: string): void {
    this.value = parseWhole(text, 10, 32) as number;
  }

  compareTo$Integer(other: Integer): number {
    return order(this.value, other.value);
  }
}
defineClass('java.lang.Integer', Integer, Comparable);

export class JavaLong extends Whole<Long> {
  static readonly valueOf$long = cached((value) => new JavaLong(value));
  static readonly valueOf$String = (text: string): JavaLong => JavaLong.valueOf$String$int(text, 10);
  static readonly valueOf$String$int = (text: string, radix: number): JavaLong =>
    JavaLong.valueOf$long(parseWhole(text, radix, 64));
  static readonly decode$String = (text: string): JavaLong => JavaLong.valueOf$long(decodeWhole(text, 64));
  static readonly parseLong$String = (text: string): Long => parseWhole(text, 10, 64);
  static readonly parseLong$String$int = (text: string, radix: number): Long => parseWhole(text, radix, 64);
  static readonly parseUnsignedLong$String = (text: string): Long => parseWhole(text, 10, -64);
  static readonly parseUnsignedLong$String$int = (text: string, radix: number): Long => parseWhole(text, radix, -64);
  static readonly toUnsignedString$long$int = (value: Long, radix: number): string => inRadix(unsigned(value), radix);
  static readonly divideUnsigned$long$long = (a: Long, b: Long): Long =>
    long(unsigned(a) / unsigned(b || divisionByZero()));
  static readonly remainderUnsigned$long$long = (a: Long, b: Long): Long =>
    long(unsigned(a) % unsigned(b || divisionByZero()));
  static readonly toString$long = (value: Long): string => inRadix(value, 10);
  static readonly toString$long$int = (value: Long, radix: number): string => inRadix(BigInt(value), radix);
  static readonly toHexString$long = (value: Long): string => inRadix(unsigned(value), 16);
  static readonly toOctalString$long = (value: Long): string => inRadix(unsigned(value), 8);
  static readonly toBinaryString$long = (value: Long): string => inRadix(unsigned(value), 2);
  static readonly toUnsignedString$long = (value: Long): string => inRadix(unsigned(value), 10);
  static readonly hashCode$long = (value: Long): number => l2i(value) ^ high(value);
  static readonly compare$long$long = order;
  static readonly compareUnsigned$long$long = (a: Long, b: Long): number => order(unsigned(a), unsigned(b));
  static readonly signum$long = (value: Long): number => order(value, 0);
  static readonly max$long$long = (a: Long, b: Long): Long => (a >= b ? a : b);
  static readonly min$long$long = (a: Long, b: Long): Long => (a <= b ? a : b);
  static readonly sum$long$long = ladd;
  static readonly bitCount$long = (value: Long): number => bitCount(l2i(value)) + bitCount(high(value));
  static readonly numberOfLeadingZeros$long = (value: Long): number =>
    high(value) === 0 ? 32 + Math.clz32(l2i(value)) : Math.clz32(high(value));
  static readonly numberOfTrailingZeros$long = (value: Long): number =>
    l2i(value) === 0 ? 32 + trailingZeros(high(value)) : trailingZeros(l2i(value));
  static readonly highestOneBit$long = (value: Long): Long =>
    value === 0 ? 0 : lshl(1, 63 - JavaLong.numberOfLeadingZeros$long(value));
  static readonly lowestOneBit$long = (value: Long): Long => land(value, lneg(value));
  static readonly rotateLeft$long$int = (value: Long, by: number): Long => lor(lshl(value, by), lushr(value, -by));
  static readonly rotateRight$long$int = (value: Long, by: number): Long => lor(lushr(value, by), lshl(value, -by));
  static readonly reverse$long = (value: Long): Long => reversed(value, /./g);
  static readonly reverseBytes$long = (value: Long): Long => reversed(value, /.{8}/g);

  static get $TYPE(): JavaObject {
    return classObject(described('J'));
  }

  new$long(value: Long): void {
    this.value = value;
  }

  new$String(text: string): void {
    this.value = parseWhole(text, 10, 64);
  }

  override hashCode$(): number {
    return JavaLong.hashCode$long(this.value);
  }

  compareTo$Long(other: JavaLong): number {
    return order(this.value, other.value);
  }
}
defineClass('java.lang.Long', JavaLong, Comparable);

export class Short extends Whole {
  static readonly valueOf$short = cached((value) => new Short(value));
  static readonly valueOf$String = (text: string): Short => Short.valueOf$short(parseWhole(text, 10, 16));
  static readonly valueOf$String$int = (text: string, radix: number): Short =>
    Short.valueOf$short(parseWhole(text, radix, 16));
  static readonly decode$String = (text: string): Short => Short.valueOf$short(decodeWhole(text, 16));
  static readonly toUnsignedLong$short = (value: number): number => value & 0xffff;
  static readonly parseShort$String = (text: string): Long => parseWhole(text, 10, 16);
  static readonly parseShort$String$int = (text: string, radix: number): Long => parseWhole(text, radix, 16);
  static readonly toString$short = Integer.toString$int;
  static readonly hashCode$short = Integer.hashCode$int;
  static readonly toUnsignedInt$short = (value: number): number => value & 0xffff;
  static readonly compare$short$short = (a: number, b: number): number => a - b;

  static get $TYPE(): JavaObject {
    return classObject(described('S'));
  }

  new$short(value: number): void {
    this.value = value;
  }

  new$String(text: string): void {
    this.value = parseWhole(text, 10, 16) as number;
  }

  compareTo$Short(other: Short): number {
    return this.value - other.value;
  }

  override compareTo$Object(other: unknown): number {
    return this.compareTo$Short(cast(other, this.javaType));
  }
}
defineClass('java.lang.Short', Short, Comparable);

export class Byte extends Whole {
  static readonly valueOf$byte = cached((value) => new Byte(value));
  static readonly valueOf$String = (text: string): Byte => Byte.valueOf$byte(parseWhole(text, 10, 8));
  static readonly valueOf$String$int = (text: string, radix: number): Byte =>
    Byte.valueOf$byte(parseWhole(text, radix, 8));
  static readonly decode$String = (text: string): Byte => Byte.valueOf$byte(decodeWhole(text, 8));
  static readonly toUnsignedLong$byte = (value: number): number => value & 0xff;
  static readonly parseByte$String = (text: string): Long => parseWhole(text, 10, 8);
  static readonly parseByte$String$int = (text: string, radix: number): Long => parseWhole(text, radix, 8);
  static readonly toString$byte = Integer.toString$int;
  static readonly hashCode$byte = Integer.hashCode$int;
  static readonly toUnsignedInt$byte = (value: number): number => value & 0xff;
  static readonly compare$byte$byte = (a: number, b: number): number => a - b;

  static get $TYPE(): JavaObject {
    return classObject(described('B'));
  }

  new$byte(value: number): void {
    this.value = value;
  }

  new$String(text: string): void {
    this.value = parseWhole(text, 10, 8) as number;
  }

  compareTo$Byte(other: Byte): number {
    return this.value - other.value;
  }

  override compareTo$Object(other: unknown): number {
    return this.compareTo$Byte(cast(other, this.javaType));
  }
}
defineClass('java.lang.Byte', Byte, Comparable);
