import { acos, asin, atan, atan2, cos, hypot, log, sin, tan } from '../../../../core/maths.ts';
import { work } from '../../../../core/work.ts';
import { portableMath } from '../../../script/portable-math.ts';
import { d2i, d2l, type Long, l2i, ladd, ldiv, lmul, lneg, long, lrem, lsub } from '../../vm/longs.ts';
import { machine } from '../../vm/machine.ts';
import { JavaObject } from '../../vm/object.ts';
import { defineClass } from '../../vm/type.ts';
import { Double, Float } from './fractions.ts';
import { exp, pow } from './powers.ts';
import { ArithmeticException } from './throwable.ts';
import { JavaLong } from './wholes.ts';

const rarer = portableMath as Math;
const DEGREES_PER_RADIAN = 180 / Math.PI;
const RADIANS_PER_DEGREE = Math.PI / 180;

const isNegative = (value: number): boolean => value < 0 || Object.is(value, -0);
const copySign = (size: number, sign: number): number => (isNegative(sign) ? -Math.abs(size) : Math.abs(size));

function rint(value: number): number {
  const rounded = Math.round(value);
  return rounded - value === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded;
}

function floorDiv(a: Long, b: Long): Long {
  const quotient = ldiv(a, b);
  return a < 0 !== b < 0 && lrem(a, b) !== 0 ? lsub(quotient, 1) : quotient;
}

function floorMod(a: Long, b: Long): Long {
  const rest = lrem(a, b);
  return rest !== 0 && rest < 0 !== b < 0 ? ladd(rest, b) : rest;
}

const ceilDiv = (a: Long, b: Long): Long => ladd(floorDiv(a, b), Number(lrem(a, b) !== 0));
const ceilMod = (a: Long, b: Long): Long => lsub(a, lmul(ceilDiv(a, b), b));

/** Splits a double into two whose products are exact (Dekker, 1971). */
function split(value: number): [high: number, low: number] {
  const scaled = value * 0x800_0001;
  const high = scaled - (scaled - value);
  return [high, value - high];
}

/** It adds what rounding took from the product and from the sum, and is within one unit in the last place of Java's. */
function fusedMultiplyAdd(a: number, b: number, c: number): number {
  work.done += 20;
  const [[aHigh, aLow], [bHigh, bLow], product] = [split(a), split(b), a * b];
  const sum = product + c;
  const lostInProduct = aHigh * bHigh - product + aHigh * bLow + aLow * bHigh + aLow * bLow;
  const lost = product - (sum - (sum - product)) + (c - (sum - product)) + lostInProduct;
  return lost && Number.isFinite(lost) ? sum + lost : sum;
}

function exactInt(value: Long): number {
  if (l2i(value) === value) return l2i(value);
  throw new ArithmeticException('integer overflow');
}

function exactLong(wrapped: Long, whole: bigint): Long {
  work.done += 100;
  if (BigInt(wrapped) === whole) return wrapped;
  throw new ArithmeticException('long overflow');
}

function remainder(a: number, b: number): number {
  const size = Math.abs(b);
  let rest = Math.abs(a % (2 * size));
  if (rest > size / 2) rest -= rest - size >= size / 2 ? 2 * size : size;
  return isNegative(a) ? -rest : rest;
}

function nextUp(value: number): number {
  if (Number.isNaN(value) || value === Number.POSITIVE_INFINITY) return value;
  return Double.longBitsToDouble$long(ladd(Double.doubleToLongBits$double(value + 0), value >= 0 ? 1 : -1));
}

function nextFloatUp(value: number): number {
  if (Number.isNaN(value) || value === Number.POSITIVE_INFINITY) return value;
  return Float.intBitsToFloat$int(Float.floatToIntBits$float(value + 0) + (value >= 0 ? 1 : -1));
}

const ulp = (value: number, next: (value: number) => number): number => {
  const size = Math.abs(value);
  if (!Number.isFinite(size)) return size;
  return Number.isFinite(next(size)) ? next(size) - size : size + next(-size);
};

const clamp = <Value extends Long>(value: Value, min: Value, max: Value): Value =>
  value < min ? min : value > max ? max : value;

/** The functions that are not exact give the same bits everywhere, within one unit in the last place of Java's. */
abstract class JavaMath extends JavaObject {
  static readonly random$ = (): number => machine().host.random();
  static readonly sin$double = sin;
  static readonly cos$double = cos;
  static readonly tan$double = tan;
  static readonly asin$double = asin;
  static readonly acos$double = acos;
  static readonly atan$double = atan;
  static readonly atan2$double$double = atan2;
  static readonly exp$double = exp;
  static readonly log$double = log;
  static readonly pow$double$double = (base: number, exponent: number): number =>
    exponent === 2 ? base * base : +pow(base, exponent);
  static readonly hypot$double$double = hypot;
  static readonly sqrt$double = Math.sqrt;
  static readonly cbrt$double = rarer.cbrt;
  static readonly log10$double = rarer.log10;
  static readonly log1p$double = rarer.log1p;
  static readonly expm1$double = rarer.expm1;
  static readonly sinh$double = rarer.sinh;
  static readonly cosh$double = rarer.cosh;
  static readonly tanh$double = rarer.tanh;
  static readonly toDegrees$double = (radians: number): number => radians * DEGREES_PER_RADIAN;
  static readonly toRadians$double = (degrees: number): number => degrees * RADIANS_PER_DEGREE;
  static readonly floor$double = Math.floor;
  static readonly ceil$double = Math.ceil;
  static readonly rint$double = rint;
  static readonly round$double = (value: number): Long => d2l(Math.round(value));
  static readonly round$float = (value: number): number => d2i(Math.round(value));
  static readonly abs$int = (value: number): number => Math.abs(value) | 0;
  static readonly abs$long = (value: Long): Long => (value < 0 ? lneg(value) : value);
  static readonly abs$float = Math.abs;
  static readonly abs$double = Math.abs;
  static readonly max$int$int = Math.max;
  static readonly max$long$long = JavaLong.max$long$long;
  static readonly max$float$float = Math.max;
  static readonly max$double$double = Math.max;
  static readonly min$int$int = Math.min;
  static readonly min$long$long = JavaLong.min$long$long;
  static readonly min$float$float = Math.min;
  static readonly min$double$double = Math.min;
  static readonly clamp$long$int$int = clamp;
  static readonly clamp$long$long$long = clamp;
  static readonly clamp$float$float$float = clamp;
  static readonly clamp$double$double$double = clamp;
  static readonly signum$float = Math.sign;
  static readonly signum$double = Math.sign;
  static readonly copySign$float$float = copySign;
  static readonly copySign$double$double = copySign;
  static readonly floorDiv$int$int = floorDiv;
  static readonly floorDiv$long$int = floorDiv;
  static readonly floorDiv$long$long = floorDiv;
  static readonly floorMod$int$int = floorMod;
  static readonly floorMod$long$int = floorMod;
  static readonly floorMod$long$long = floorMod;
  static readonly IEEEremainder$double$double = remainder;
  static readonly toIntExact$long = exactInt;
  static readonly addExact$int$int = (a: number, b: number): number => exactInt(a + b);
  static readonly subtractExact$int$int = (a: number, b: number): number => exactInt(a - b);
  static readonly multiplyExact$int$int = (a: number, b: number): number => exactInt(lmul(a, b));
  static readonly incrementExact$int = (value: number): number => exactInt(value + 1);
  static readonly decrementExact$int = (value: number): number => exactInt(value - 1);
  static readonly negateExact$int = (value: number): number => exactInt(0 - value);
  static readonly addExact$long$long = (a: Long, b: Long): Long => exactLong(ladd(a, b), BigInt(a) + BigInt(b));
  static readonly subtractExact$long$long = (a: Long, b: Long): Long => exactLong(lsub(a, b), BigInt(a) - BigInt(b));
  static readonly multiplyExact$long$long = (a: Long, b: Long): Long => exactLong(lmul(a, b), BigInt(a) * BigInt(b));
  static readonly multiplyExact$long$int = JavaMath.multiplyExact$long$long;
  static readonly incrementExact$long = (value: Long): Long => JavaMath.addExact$long$long(value, 1);
  static readonly decrementExact$long = (value: Long): Long => JavaMath.addExact$long$long(value, -1);
  static readonly negateExact$long = (value: Long): Long => JavaMath.subtractExact$long$long(0, value);
  static readonly absExact$int = (value: number): number => exactInt(Math.abs(value));
  static readonly absExact$long = (value: Long): Long => (value < 0 ? JavaMath.negateExact$long(value) : value);
  static readonly multiplyFull$int$int = lmul;
  static readonly multiplyHigh$long$long = (a: Long, b: Long): Long => long((BigInt(a) * BigInt(b)) >> 64n);
  static readonly ceilDiv$int$int = ceilDiv;
  static readonly ceilDiv$long$int = ceilDiv;
  static readonly ceilDiv$long$long = ceilDiv;
  static readonly ceilMod$int$int = ceilMod;
  static readonly ceilMod$long$int = ceilMod;
  static readonly ceilMod$long$long = ceilMod;
  static readonly fma$double$double$double = fusedMultiplyAdd;
  static readonly fma$float$float$float = (a: number, b: number, c: number): number => Math.fround(a * b + c);
  static readonly scalb$float$int = (value: number, by: number): number =>
    Math.fround(JavaMath.scalb$double$int(value, by));
  static readonly getExponent$float = (value: number): number =>
    ((Float.floatToIntBits$float(value) >> 23) & 0xff) - 127;
  static readonly nextAfter$float$double = (value: number, towards: number): number =>
    value === towards
      ? towards
      : value < towards
        ? nextFloatUp(value)
        : value > towards
          ? -nextFloatUp(-value)
          : Number.NaN;
  static readonly nextUp$double = nextUp;
  static readonly nextUp$float = nextFloatUp;
  static readonly nextDown$double = (value: number): number => -nextUp(-value);
  static readonly nextDown$float = (value: number): number => -nextFloatUp(-value);
  static readonly nextAfter$double$double = (value: number, towards: number): number =>
    value === towards ? towards : value < towards ? nextUp(value) : value > towards ? -nextUp(-value) : Number.NaN;
  static readonly ulp$double = (value: number): number => ulp(value, nextUp);
  static readonly ulp$float = (value: number): number => ulp(value, nextFloatUp);
  static readonly scalb$double$int = (value: number, by: number): number =>
    value * pow(2, by >> 1) * pow(2, by - (by >> 1));
  static readonly getExponent$double = (value: number): number =>
    (l2i(BigInt(Double.doubleToLongBits$double(value)) >> 52n) & 0x7ff) - 1023;
}
defineClass('java.lang.Math', JavaMath);

abstract class StrictMath extends JavaMath {}
defineClass('java.lang.StrictMath', StrictMath);
