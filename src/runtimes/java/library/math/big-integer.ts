import { type Long, long } from '../../vm/longs.ts';
import { defineClass } from '../../vm/type.ts';
import { cast } from '../../vm/values.ts';
import { Comparable } from '../lang/interfaces.ts';
import { JavaNumber } from '../lang/number.ts';
import { ArithmeticException } from '../lang/throwable.ts';
import { parseDigits } from '../lang/wholes.ts';
import { magnitude, payForDigits } from './rounding.ts';

export const signOf = (value: bigint): number => Number(value > 0n) - Number(value < 0n);

/** Gives the value, having paid for arithmetic on it. */
export function paid(value: bigint): bigint {
  payForDigits(value.toString(16).length);
  return value;
}

function divisor(value: bigint): bigint {
  if (value === 0n) throw new ArithmeticException('BigInteger divide by zero');
  return value;
}

function modulo(a: bigint, b: bigint): bigint {
  if (b <= 0n) throw new ArithmeticException('BigInteger: modulus not positive');
  return ((a % b) + b) % b;
}

export function commonDivisor(first: bigint, second: bigint): bigint {
  let [a, b] = [first, second];
  while (b !== 0n) [a, b] = [b, paid(a) % b];
  return magnitude(a);
}

export function power(base: bigint, exponent: number): bigint {
  if (exponent < 0) throw new ArithmeticException('Negative exponent');
  payForDigits(Math.ceil((magnitude(base).toString(2).length * exponent) / 3));
  return [...exponent.toString(2)].reduce((result, bit) => result * result * (bit === '1' ? base : 1n), 1n);
}

export function exactly(value: bigint, bits: number): Long {
  if (BigInt.asIntN(bits, value) !== value) throw new ArithmeticException('Overflow');
  return long(value);
}

/** The bits that differ from the sign's. */
const bitsOf = (value: bigint): string => (value < 0n ? ~value : value).toString(2).replace(/^0/, '');

export class BigInteger extends JavaNumber {
  static readonly valueOf$long = (value: Long): BigInteger => new BigInteger(BigInt(value));

  constructor(private digits = 0n) {
    super();
  }
  get value(): bigint {
    return paid(this.digits);
  }

  new$String(text: string): void {
    this.new$String$int(text, 10);
  }
  new$String$int(text: string, radix: number): void {
    payForDigits(5 * text.length);
    this.digits = parseDigits(text, radix, text.length);
  }
  negate$(): BigInteger {
    return new BigInteger(-this.value);
  }
  abs$(): BigInteger {
    return new BigInteger(magnitude(this.value));
  }
  not$(): BigInteger {
    return new BigInteger(~this.value);
  }
  signum$(): number {
    return signOf(this.digits);
  }
  pow$int(exponent: number): BigInteger {
    return new BigInteger(power(this.value, exponent));
  }
  shiftLeft$int(by: number): BigInteger {
    payForDigits(Math.max(0, by >> 2));
    return new BigInteger(this.value << BigInt(by));
  }
  shiftRight$int(by: number): BigInteger {
    return this.shiftLeft$int(-by);
  }
  private bit(index: number): bigint {
    return power(2n, index);
  }
  testBit$int(index: number): boolean {
    return (this.value & this.bit(index)) !== 0n;
  }
  setBit$int(index: number): BigInteger {
    return new BigInteger(this.value | this.bit(index));
  }
  clearBit$int(index: number): BigInteger {
    return new BigInteger(this.value & ~this.bit(index));
  }
  flipBit$int(index: number): BigInteger {
    return new BigInteger(this.value ^ this.bit(index));
  }
  bitLength$(): number {
    return bitsOf(this.value).length;
  }
  bitCount$(): number {
    return bitsOf(this.value).replaceAll('0', '').length;
  }
  intValue$(): number {
    return Number(BigInt.asIntN(32, this.digits));
  }
  longValue$(): Long {
    return long(this.digits);
  }
  intValueExact$(): Long {
    return exactly(this.digits, 32);
  }
  longValueExact$(): Long {
    return exactly(this.digits, 64);
  }
  floatValue$(): number {
    return Math.fround(this.doubleValue$());
  }
  doubleValue$(): number {
    return Number(this.value);
  }
  compareTo$BigInteger(other: BigInteger): number {
    return signOf(this.value - other.value);
  }
  compareTo$Object(other: unknown): number {
    return this.compareTo$BigInteger(cast(other, BIG_INTEGER));
  }
  override equals$Object(other: unknown): boolean {
    return other instanceof BigInteger && other.value === this.value;
  }
  override hashCode$(): number {
    const words = magnitude(this.value)
      .toString(16)
      .split(/(?=(?:.{8})+$)/);
    const hash = words.reduce((sum, word) => (Math.imul(sum, 31) + parseInt(word, 16)) | 0, 0);
    return Math.imul(hash, this.signum$());
  }
  override toString$(): string {
    return this.value.toString();
  }
  toString$int(radix: number): string {
    return this.value.toString(radix >= 2 && radix <= 36 ? radix : 10);
  }
}

const OPERATIONS: Readonly<Record<string, (a: bigint, b: bigint) => bigint>> = {
  add: (a, b) => a + b,
  subtract: (a, b) => a - b,
  multiply: (a, b) => a * b,
  divide: (a, b) => a / divisor(b),
  remainder: (a, b) => a % divisor(b),
  mod: modulo,
  gcd: commonDivisor,
  and: (a, b) => a & b,
  andNot: (a, b) => a & ~b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  min: (a, b) => (a + b - magnitude(a - b)) / 2n,
  max: (a, b) => (a + b + magnitude(a - b)) / 2n,
};
for (const [name, operation] of Object.entries(OPERATIONS)) {
  Object.assign(BigInteger.prototype, {
    [`${name}$BigInteger`](this: BigInteger, other: BigInteger): BigInteger {
      return new BigInteger(operation(this.value, other.value));
    },
  });
}
const BIG_INTEGER = defineClass('java.math.BigInteger', BigInteger, Comparable);

export const BIG_CONSTANTS = Object.entries({ $ZERO: 0n, $ONE: 1n, $TWO: 2n, $TEN: 10n });
for (const [key, value] of BIG_CONSTANTS) Object.assign(BigInteger, { [key]: Object.freeze(new BigInteger(value)) });
