import { type Long, long } from '../../vm/longs.ts';
import { doubleText } from '../../vm/text.ts';
import { defineClass } from '../../vm/type.ts';
import { cast } from '../../vm/values.ts';
import { Comparable } from '../lang/interfaces.ts';
import { JavaNumber } from '../lang/number.ts';
import { ArithmeticException, NumberFormatException } from '../lang/throwable.ts';
import { BIG_CONSTANTS, BigInteger, commonDivisor, exactly, paid, power, signOf } from './big-integer.ts';
import { type MathContext, MODES, magnitude, payForDigits, RoundingMode, shifted } from './rounding.ts';

/** The methods of old take a mode's ordinal. */
type Mode = RoundingMode | number;
const modeOf = (mode: Mode): RoundingMode => (typeof mode === 'number' ? RoundingMode.valueOf$int(mode) : mode);

/** Its value is `unscaled` over 10 to the `scale`. */
export class BigDecimal extends JavaNumber {
  static readonly valueOf$long = (value: Long): BigDecimal => new BigDecimal(BigInt(value));
  static readonly valueOf$long$int = (value: Long, scale: number): BigDecimal => new BigDecimal(BigInt(value), scale);
  static readonly valueOf$double = (value: number): BigDecimal => new BigDecimal().new$String(doubleText(value));

  constructor(
    private unscaled = 0n,
    private scale = 0,
  ) {
    super();
  }

  /** The unscaled value that it has at a scale. */
  at(scale: number, mode = MODES.DOWN): bigint {
    return shifted(paid(this.unscaled), scale - this.scale, mode);
  }
  private aligned(other: BigDecimal, join: (a: bigint, b: bigint) => bigint): BigDecimal {
    const scale = Math.max(this.scale, other.scale);
    return new BigDecimal(join(this.at(scale), other.at(scale)), scale);
  }
  /** Without the zeros at its end, as far as the scale `least`. */
  private trimmed(least: number): BigDecimal {
    let { unscaled, scale } = this;
    if (unscaled === 0n) return new BigDecimal(0n, least);
    for (; scale > least && paid(unscaled) % 10n === 0n; scale--) unscaled /= 10n;
    return new BigDecimal(unscaled, scale);
  }
  private get divisor(): bigint {
    if (this.unscaled === 0n) throw new ArithmeticException('Division by zero');
    return paid(this.unscaled);
  }

  new$String(text: string): this {
    payForDigits(text.length);
    const [, sign, whole = '', fraction = '', exponent = 0] =
      /^([+-]?)(\d*)(?:\.(\d*))?(?:e([+-]?\d{1,9}))?$/i.exec(text) ?? [];
    if (whole + fraction === '') throw new NumberFormatException(`For input string: "${text}"`);
    [this.unscaled, this.scale] = [BigInt(sign + whole + fraction), fraction.length - Number(exponent)];
    return this;
  }
  new$double(value: number): void {
    if (!Number.isFinite(value)) throw new NumberFormatException('Infinite or NaN');
    let whole = value;
    for (; !Number.isInteger(whole); whole *= 2) this.scale++;
    this.unscaled = BigInt(whole) * power(5n, this.scale);
  }
  new$BigInteger(value: BigInteger): void {
    this.new$BigInteger$int(value, 0);
  }
  new$BigInteger$int({ value }: BigInteger, scale: number): void {
    [this.unscaled, this.scale] = [value, scale];
  }
  new$long(value: Long): void {
    this.unscaled = BigInt(value);
  }
  new$int(value: number): void {
    this.new$long(value);
  }
  add$BigDecimal(other: BigDecimal): BigDecimal {
    return this.aligned(other, (a, b) => a + b);
  }
  subtract$BigDecimal(other: BigDecimal): BigDecimal {
    return this.aligned(other, (a, b) => a - b);
  }
  remainder$BigDecimal(other: BigDecimal): BigDecimal {
    return this.aligned(other, (a, b) => a % (b || other.divisor));
  }
  multiply$BigDecimal(other: BigDecimal): BigDecimal {
    return new BigDecimal(paid(this.unscaled) * paid(other.unscaled), this.scale + other.scale);
  }
  pow$int(exponent: number): BigDecimal {
    return new BigDecimal(power(this.unscaled, exponent), this.scale * exponent);
  }
  divide$BigDecimal(other: BigDecimal): BigDecimal {
    // A quotient that ends has no more decimals than the bits that are left of the divisor.
    const decimals = (other.divisor / commonDivisor(this.unscaled, other.unscaled)).toString(2).length;
    const preferred = this.scale - other.scale;
    return this.divide$BigDecimal$int$RoundingMode(other, preferred + decimals, MODES.UNNECESSARY).trimmed(preferred);
  }
  divide$BigDecimal$MathContext(other: BigDecimal, context: MathContext): BigDecimal {
    if (context.precision === 0) return this.divide$BigDecimal(other);
    const preferred = this.scale - other.scale;
    const ample = preferred + context.precision + other.precision$();
    const scale =
      ample + context.precision - this.divide$BigDecimal$int$RoundingMode(other, ample, MODES.DOWN).precision$();
    const quotient = this.divide$BigDecimal$int$RoundingMode(other, scale, context.mode).round$MathContext(context);
    return quotient.multiply$BigDecimal(other).compareTo$BigDecimal(this) === 0
      ? quotient.trimmed(preferred)
      : quotient;
  }
  divide$BigDecimal$int$RoundingMode(other: BigDecimal, scale: number, mode: Mode): BigDecimal {
    const quotient = shifted(paid(this.unscaled), scale - this.scale + other.scale, modeOf(mode), other.divisor);
    return new BigDecimal(quotient, scale);
  }
  divide$BigDecimal$int$int(other: BigDecimal, scale: number, mode: Mode): BigDecimal {
    return this.divide$BigDecimal$int$RoundingMode(other, scale, mode);
  }
  divide$BigDecimal$RoundingMode(other: BigDecimal, mode: Mode): BigDecimal {
    return this.divide$BigDecimal$int$RoundingMode(other, this.scale, mode);
  }
  divide$BigDecimal$int(other: BigDecimal, mode: Mode): BigDecimal {
    return this.divide$BigDecimal$RoundingMode(other, mode);
  }
  setScale$int(scale: number): BigDecimal {
    return this.setScale$int$RoundingMode(scale, MODES.UNNECESSARY);
  }
  setScale$int$RoundingMode(scale: number, mode: Mode): BigDecimal {
    return new BigDecimal(this.at(scale, modeOf(mode)), scale);
  }
  setScale$int$int(scale: number, mode: Mode): BigDecimal {
    return this.setScale$int$RoundingMode(scale, mode);
  }
  round$MathContext(context: MathContext): BigDecimal {
    const excess = context.precision === 0 ? 0 : this.precision$() - context.precision;
    // Rounding 99 up gives one digit too many again.
    return excess > 0
      ? this.setScale$int$RoundingMode(this.scale - excess, context.mode).round$MathContext(context)
      : this;
  }
  scaleByPowerOfTen$int(places: number): BigDecimal {
    return new BigDecimal(this.unscaled, this.scale - places);
  }
  movePointRight$int(places: number): BigDecimal {
    return this.scaleByPowerOfTen$int(places).setScale$int(Math.max(0, this.scale - places));
  }
  movePointLeft$int(places: number): BigDecimal {
    return this.movePointRight$int(-places);
  }
  stripTrailingZeros$(): BigDecimal {
    return this.trimmed(this.unscaled === 0n ? 0 : Number.NEGATIVE_INFINITY);
  }
  negate$(): BigDecimal {
    return new BigDecimal(-paid(this.unscaled), this.scale);
  }
  plus$(): BigDecimal {
    return this;
  }
  abs$(): BigDecimal {
    return this.unscaled < 0n ? this.negate$() : this;
  }
  min$BigDecimal(other: BigDecimal): BigDecimal {
    return this.compareTo$BigDecimal(other) <= 0 ? this : other;
  }
  max$BigDecimal(other: BigDecimal): BigDecimal {
    return this.compareTo$BigDecimal(other) >= 0 ? this : other;
  }
  signum$(): number {
    return signOf(this.unscaled);
  }
  scale$(): number {
    return this.scale;
  }
  precision$(): number {
    return String(magnitude(paid(this.unscaled))).length;
  }
  unscaledValue$(): BigInteger {
    return new BigInteger(this.unscaled);
  }
  toBigInteger$(): BigInteger {
    return new BigInteger(this.at(0));
  }
  intValue$(): number {
    return this.toBigInteger$().intValue$();
  }
  longValue$(): Long {
    return long(this.at(0));
  }
  intValueExact$(): Long {
    return exactly(this.at(0, MODES.UNNECESSARY), 32);
  }
  longValueExact$(): Long {
    return exactly(this.at(0, MODES.UNNECESSARY), 64);
  }
  floatValue$(): number {
    return Math.fround(this.doubleValue$());
  }
  doubleValue$(): number {
    return Number(this.toString$());
  }
  compareTo$BigDecimal(other: BigDecimal): number {
    return this.subtract$BigDecimal(other).signum$();
  }
  compareTo$Object(other: unknown): number {
    return this.compareTo$BigDecimal(cast(other, BIG_DECIMAL));
  }
  override equals$Object(other: unknown): boolean {
    return other instanceof BigDecimal && other.scale === this.scale && other.unscaled === paid(this.unscaled);
  }
  override hashCode$(): number {
    return (Math.imul(this.unscaledValue$().hashCode$(), 31) + this.scale) | 0;
  }
  toPlainString$(): string {
    const decimals = Math.max(0, this.scale);
    payForDigits(decimals);
    const digits = String(magnitude(this.at(decimals))).padStart(decimals + 1, '0');
    const text = decimals === 0 ? digits : `${digits.slice(0, -decimals)}.${digits.slice(-decimals)}`;
    return this.unscaled < 0n ? `-${text}` : text;
  }
  override toString$(): string {
    const exponent = this.precision$() - 1 - this.scale;
    if (this.scale >= 0 && exponent >= -6) return this.toPlainString$();
    return `${this.scaleByPowerOfTen$int(-exponent).toPlainString$()}E${exponent < 0 ? '' : '+'}${exponent}`;
  }
}

// Each of these has a twin that also takes a `MathContext`, and rounds the result.
type Method = (this: BigDecimal, ...args: unknown[]) => BigDecimal;
const withContext = (key: string): string => `${key.replace(/\$$/, '')}$MathContext`;
for (const key of [
  'add$BigDecimal',
  'subtract$BigDecimal',
  'multiply$BigDecimal',
  'pow$int',
  'negate$',
  'plus$',
  'abs$',
]) {
  const exact: Method = Reflect.get(BigDecimal.prototype, key);
  Object.assign(BigDecimal.prototype, {
    [withContext(key)](this: BigDecimal, ...args: unknown[]): BigDecimal {
      return exact.apply(this, args).round$MathContext(args.at(-1) as MathContext);
    },
  });
}
for (const key of ['new$String', 'new$double', 'new$BigInteger', 'new$long', 'new$int']) {
  const exact: Method = Reflect.get(BigDecimal.prototype, key);
  Object.assign(BigDecimal.prototype, {
    [withContext(key)](this: BigDecimal, value: unknown, context: MathContext): void {
      exact.call(this, value);
      Object.assign(this, this.round$MathContext(context));
    },
  });
}
const BIG_DECIMAL = defineClass('java.math.BigDecimal', BigDecimal, Comparable);
for (const [key, value] of BIG_CONSTANTS) Object.assign(BigDecimal, { [key]: Object.freeze(new BigDecimal(value)) });
