import { grouped, shortest } from '../../../../api/java-format.ts';
import { d2l, type Long } from '../../vm/longs.ts';
import { burn } from '../../vm/machine.ts';
import { Cloneable, JavaObject, Serializable } from '../../vm/object.ts';
import { defineClass } from '../../vm/type.ts';
import { Double } from '../lang/fractions.ts';
import { JavaNumber } from '../lang/number.ts';
import { Exception, IllegalArgumentException } from '../lang/throwable.ts';
import { JavaLong, Whole } from '../lang/wholes.ts';
import { MODES, magnitude, type RoundingMode, shifted } from '../math/rounding.ts';

class ParseException extends Exception {
  private offset = 0;

  new$String$int(message: string, offset: number): void {
    [this.message, this.offset] = [message, offset];
  }
  getErrorOffset$(): number {
    return this.offset;
  }
}
defineClass('java.text.ParseException', ParseException);

const MOST_DIGITS = 340;

/** The shortest digits that stand for a size, and how many of them come before the point. */
function digitsOf(size: Long): [digits: string, point: number] {
  if (typeof size === 'bigint') return [String(size), String(size).length];
  const { digits, exponent } = shortest(size);
  return [digits, exponent + 1];
}

/** `size` times 10 to the `power`, rounded to a whole number. */
function scaled(size: Long, power: number, mode: RoundingMode, isNegative: boolean): string {
  const [fewest, point] = digitsOf(size);
  // What looks like a tie in the shortest digits is settled by the double's exact value.
  const isTie = typeof size === 'number' && point + power >= 0 && fewest.slice(point + power) === '5';
  const digits = isTie ? size.toExponential(60).replace(/\.|e.*/g, '') : fewest;
  return String(magnitude(shifted(BigInt(digits) * (isNegative ? -1n : 1n), point + power - digits.length, mode)));
}

export abstract class Format extends JavaObject {}
defineClass('java.text.Format', Format, Cloneable, Serializable);

const formatOf = (pattern: string) => (): NumberFormat => {
  const format = new DecimalFormat();
  format.applyPattern$String(pattern);
  return format;
};

const digitCount = (count: number): number => Math.min(Math.max(0, count), MOST_DIGITS);

abstract class NumberFormat extends Format {
  protected leastWhole = 1;
  protected mostWhole = MOST_DIGITS;
  protected leastFraction = 0;
  protected mostFraction = 3;
  protected isGrouped = true;
  protected mode = MODES.HALF_EVEN;

  setMinimumIntegerDigits$int(count: number): void {
    [this.leastWhole, this.mostWhole] = [digitCount(count), Math.max(this.mostWhole, digitCount(count))];
  }
  setMaximumIntegerDigits$int(count: number): void {
    [this.mostWhole, this.leastWhole] = [digitCount(count), Math.min(this.leastWhole, digitCount(count))];
  }
  setMinimumFractionDigits$int(count: number): void {
    [this.leastFraction, this.mostFraction] = [digitCount(count), Math.max(this.mostFraction, digitCount(count))];
  }
  setMaximumFractionDigits$int(count: number): void {
    [this.mostFraction, this.leastFraction] = [digitCount(count), Math.min(this.leastFraction, digitCount(count))];
  }
  getMinimumIntegerDigits$(): number {
    return this.leastWhole;
  }
  getMaximumIntegerDigits$(): number {
    return this.mostWhole;
  }
  getMinimumFractionDigits$(): number {
    return this.leastFraction;
  }
  getMaximumFractionDigits$(): number {
    return this.mostFraction;
  }
  setGroupingUsed$boolean(isGrouped: boolean): void {
    this.isGrouped = isGrouped;
  }
  isGroupingUsed$(): boolean {
    return this.isGrouped;
  }
  setRoundingMode$RoundingMode(mode: RoundingMode): void {
    this.mode = mode;
  }
  getRoundingMode$(): RoundingMode {
    return this.mode;
  }
}
for (const [name, pattern] of Object.entries({
  '': '#,##0.###',
  Number: '#,##0.###',
  Integer: '#,##0',
  Percent: '#,##0%',
  Currency: '$#,##0.00',
}))
  Object.assign(NumberFormat, {
    [`get${name}Instance$`]: formatOf(pattern),
    [`get${name}Instance$Locale`]: formatOf(pattern),
  });
defineClass('java.text.NumberFormat', NumberFormat);

class DecimalFormatSymbols extends JavaObject {
  static readonly getInstance$ = (): DecimalFormatSymbols => new DecimalFormatSymbols();
  static readonly getInstance$Locale = DecimalFormatSymbols.getInstance$;

  point = '.';
  comma = ',';
  new$Locale(): void {}
  setDecimalSeparator$char(code: number): void {
    this.point = String.fromCharCode(code);
  }
  setGroupingSeparator$char(code: number): void {
    this.comma = String.fromCharCode(code);
  }
  getDecimalSeparator$(): number {
    return this.point.charCodeAt(0);
  }
  getGroupingSeparator$(): number {
    return this.comma.charCodeAt(0);
  }
}
defineClass('java.text.DecimalFormatSymbols', DecimalFormatSymbols, Cloneable, Serializable);

type Affixes = readonly [prefix: string, suffix: string];

const AFFIX = "((?:'[^']*'|[^'#0,.;])*)";
const HALF = `${AFFIX}([#0,]*)(\\.[#0]*)?(?:E(0+))?${AFFIX}`;
/** The look-ahead keeps it from trying again in other ways, which could take long. */
const PATTERN_HALF = new RegExp(`^(?=(${HALF}))\\1(?:;(.*))?$`, 's');
const unquoted = (text: string): string => text.replace(/''?/g, (quotes) => quotes.slice(1));

class DecimalFormat extends NumberFormat {
  private positive: Affixes = ['', ''];
  private negative: Affixes = ['-', ''];
  private groupSize = 3;
  private exponentDigits = 0;
  private multiplier = 1;
  private showsPoint = false;
  private symbols = new DecimalFormatSymbols();

  private digits(size: Long, isNegative: boolean): string {
    const { mode } = this;
    if (this.exponentDigits === 0)
      return this.laidOut(scaled(size, this.mostFraction, mode, isNegative), this.mostFraction, this.leastWhole);
    const isEngineering = this.mostWhole > Math.max(1, this.leastWhole);
    const significant = Math.max(1, this.mostWhole + this.mostFraction);
    const digits = scaled(size, significant - digitsOf(size)[1], mode, isNegative);
    const point = size === 0 ? 1 : digitsOf(size)[1] + digits.length - significant;
    const exponent =
      size === 0
        ? 0
        : isEngineering
          ? Math.floor((point - 1) / this.mostWhole) * this.mostWhole
          : point - this.leastWhole;
    const mantissa = this.laidOut(
      digits,
      significant - digitsOf(size)[1] + exponent,
      isEngineering ? 1 : this.leastWhole,
    );
    return `${mantissa}E${exponent < 0 ? '-' : ''}${String(Math.abs(exponent)).padStart(this.exponentDigits, '0')}`;
  }

  private laidOut(digits: string, decimals: number, leastWhole: number): string {
    const all = digits.padStart(decimals, '0');
    const point = all.length - decimals;
    let end = all.length;
    while (end > point && all[end - 1] === '0') end--;
    const fraction = all.slice(point, end).padEnd(this.leastFraction, '0');
    const plain = (digits === '0' ? '' : all.slice(0, point)).padStart(leastWhole, '0');
    const whole = plain.slice(Math.max(0, plain.length - this.mostWhole)) || (fraction === '' ? '0' : '');
    const isGrouped = this.isGrouped && this.exponentDigits === 0 && this.groupSize > 0;
    const shown = isGrouped ? grouped(whole, this.groupSize, this.symbols.comma) : whole;
    return fraction === '' && !this.showsPoint ? shown : shown + this.symbols.point + fraction;
  }

  new$String(pattern: string): void {
    this.applyPattern$String(pattern);
  }
  new$String$DecimalFormatSymbols(pattern: string, symbols: DecimalFormatSymbols): void {
    this.applyPattern$String(pattern);
    this.symbols = symbols;
  }
  applyLocalizedPattern$String(pattern: string): void {
    this.applyPattern$String(pattern);
  }
  applyPattern$String(pattern: string): void {
    burn(500 + 20 * pattern.length);
    const [found, , prefix = '', whole = '', fraction = '', exponent = '', suffix = '', other] =
      PATTERN_HALF.exec(pattern) ?? [];
    if (found === undefined || /0,?#/.test(whole) || fraction.includes('#0'))
      throw new IllegalArgumentException(`Malformed pattern "${pattern}"`);
    const countIn = (text: string, marks: RegExp): number => digitCount(text.match(marks)?.length ?? 0);
    const [, , otherPrefix = `-${prefix}`, , , , otherSuffix = suffix] = (other && PATTERN_HALF.exec(other)) || [];
    this.positive = [unquoted(prefix), unquoted(suffix)];
    this.negative = [unquoted(otherPrefix), unquoted(otherSuffix)];
    const signs = (prefix + suffix).replace(/'[^']*'/g, '');
    this.multiplier = signs.includes('%') ? 100 : signs.includes('‰') ? 1000 : 1;
    this.exponentDigits = digitCount(exponent.length);
    // A pattern with a point and no zero is taken to have one zero, next to the point.
    const impliesZero = fraction !== '' && !(whole + fraction).includes('0');
    this.leastWhole = impliesZero && whole !== '' ? 1 : countIn(whole, /0/g);
    this.leastFraction = impliesZero && whole === '' ? 1 : countIn(fraction, /0/g);
    this.mostWhole = exponent === '' ? MOST_DIGITS : countIn(whole, /[#0]/g);
    this.mostFraction = pattern === '' ? MOST_DIGITS : countIn(fraction, /[#0]/g);
    this.isGrouped = whole.includes(',');
    this.groupSize = this.isGrouped ? whole.length - whole.lastIndexOf(',') - 1 : 0;
    this.showsPoint = fraction === '.' || (fraction !== '' && whole === '');
  }
  format$double(value: Long): string {
    if (Number.isNaN(value)) return 'NaN';
    burn(1000 + 20 * (this.mostFraction + this.leastWhole));
    const isNegative = value < 0 || Object.is(value, -0);
    const size =
      typeof value === 'bigint'
        ? (isNegative ? -value : value) * BigInt(Math.abs(this.multiplier))
        : Math.abs(value * this.multiplier);
    const [prefix, suffix] = isNegative ? this.negative : this.positive;
    return prefix + (size === Number.POSITIVE_INFINITY ? '∞' : this.digits(size, isNegative)) + suffix;
  }
  format$long(value: Long): string {
    return this.format$double(value);
  }
  format$Object(value: unknown): string {
    if (value instanceof JavaNumber)
      return this.format$double(value instanceof Whole ? value.value : value.doubleValue$());
    throw new IllegalArgumentException('Cannot format given Object as a Number');
  }
  parse$String(text: string): JavaNumber {
    burn(500 + 20 * text.length);
    const isNegative =
      text.startsWith(this.negative[0]) && (this.negative[0] !== this.positive[0] || text.endsWith(this.negative[1]));
    const [prefix] = isNegative ? this.negative : this.positive;
    const rest = text
      .slice(prefix.length)
      .replaceAll(this.symbols.comma, this.isGrouped ? '' : ' ')
      .replace(this.symbols.point, '.');
    const digits = text.startsWith(prefix) ? /^(?:\d+\.?\d*|\.\d+)(?:E-?\d+)?/.exec(rest)?.[0] : undefined;
    if (digits === undefined) throw new ParseException(`Unparseable number: "${text}"`);
    const value = (Number(digits) * (isNegative ? -1 : 1)) / this.multiplier;
    return Object.is(Number(d2l(value)), value) ? new JavaLong(d2l(value)) : new Double(value);
  }
  setDecimalFormatSymbols$DecimalFormatSymbols(symbols: DecimalFormatSymbols): void {
    this.symbols = symbols;
  }
  getDecimalFormatSymbols$(): unknown {
    return this.symbols.clone$();
  }
  setGroupingSize$int(size: number): void {
    this.groupSize = size;
  }
  setMultiplier$int(multiplier: number): void {
    this.multiplier = multiplier;
  }
  setDecimalSeparatorAlwaysShown$boolean(isShown: boolean): void {
    this.showsPoint = isShown;
  }
  setPositivePrefix$String(prefix: string): void {
    this.positive = [prefix, this.positive[1]];
  }
  setPositiveSuffix$String(suffix: string): void {
    this.positive = [this.positive[0], suffix];
  }
  setNegativePrefix$String(prefix: string): void {
    this.negative = [prefix, this.negative[1]];
  }
  setNegativeSuffix$String(suffix: string): void {
    this.negative = [this.negative[0], suffix];
  }
}
defineClass('java.text.DecimalFormat', DecimalFormat);
