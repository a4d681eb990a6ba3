import { paid, work } from '../core/work.ts';

/** `%[index$][flags][width][.precision]conversion` */
const SPECIFIER = /%(?:([1-9]\d*)\$)?([-#+ 0,(<]*)([1-9]\d*)?(?:\.(\d+))?(.?)/gs;
const WIDEST = 10_000;
const COST_PER_SPECIFIER = 300;
const MOST_KNOWN = 200;
const LONGEST_KNOWN = 500;

interface Specifier {
  readonly found: string;
  readonly at: number;
  /** Of its value, from 0, if it names one. */
  readonly index: number | undefined;
  readonly flags: string;
  readonly width: number;
  readonly precision: number | undefined;
  /** In lower case. */
  readonly letter: string;
  readonly isUpper: boolean;
  /** Why Java would not take it. */
  readonly refusal: string | undefined;
}

interface Style {
  readonly flags: string;
  readonly precision: number | undefined;
  /** How `%s` shows a value. */
  readonly textOf: (value: unknown) => string;
}

/** Zeros pad between the two parts. */
type Converted = readonly [prefix: string, body: string];

interface Conversion {
  /** The flags that it takes besides `-` and `<`, and a dot if it takes a precision. */
  readonly takes: string;
  convert(value: NonNullable<unknown>, style: Style): Converted;
}

const text = (of: (value: NonNullable<unknown>, style: Style) => string, takes = '.'): Conversion => ({
  takes,
  convert: (value, style) => ['', of(value, style).slice(0, style.precision)],
});

const CONVERSIONS: Readonly<Record<string, Conversion>> = {
  b: text((value) => String(value !== false)),
  s: text((value, { textOf }) => textOf(value)),
  h: text((value, { textOf }) => (hashOf(value, textOf) >>> 0).toString(16)),
  c: text((value) => (typeof value === 'number' ? String.fromCodePoint(value) : String(value)), ''),
  d: { takes: '+ 0,(', convert: (value, { flags }) => signed(wholeOf(value), flags, (size) => String(BigInt(size))) },
  o: { takes: '#0', convert: (value, { flags }) => [flags.includes('#') ? '0' : '', bitsOf(value).toString(8)] },
  x: { takes: '#0', convert: (value, { flags }) => [flags.includes('#') ? '0x' : '', bitsOf(value).toString(16)] },
  f: decimal('#+ 0,(.', fixed),
  e: decimal('#+ 0(.', scientific),
  g: decimal('+ 0,(.', general),
  a: { takes: '#+ 0.', convert: hexadecimal },
};

/** What the language of the caller does otherwise than JavaScript. */
interface Caller {
  readonly textOf?: Style['textOf'];
  /** Turns each value that is not null into the one to show. */
  adapt?(value: NonNullable<unknown>, conversion: string): unknown;
  pay?(units: number): void;
}

/**
 * Java's `String.format`, in English and without dates. It throws a `TypeError` where Java refuses the format. Since
 * JavaScript has one kind of number, `%d` drops a fraction and `%f` takes a whole number. A `long` is a BigInt.
 */
export function javaFormatter(caller: Caller = {}): (format: string, values: readonly unknown[]) => string {
  // Patterns are slow in a sealed realm, and a bot uses the same few formats in every turn.
  const known = new Map<string, readonly Specifier[]>();
  return (format, values) => {
    const specifiers = known.get(format) ?? Array.from(format.matchAll(SPECIFIER), specifierOf);
    if (known.size === MOST_KNOWN) known.clear();
    if (format.length <= LONGEST_KNOWN) known.set(format, specifiers);
    return filled(format, specifiers, values, caller);
  };
}

function filled(format: string, specifiers: readonly Specifier[], values: readonly unknown[], caller: Caller): string {
  const { textOf = String, adapt = (value) => value, pay = (units) => paid(0, units) } = caller;
  let [result, end, next, place] = ['', 0, 0, -1];
  for (const specifier of specifiers) {
    const { found, at, index, flags, width, precision, letter, isUpper, refusal } = specifier;
    const conversion = CONVERSIONS[letter];
    pay(COST_PER_SPECIFIER + (refusal === undefined ? width + (precision ?? 0) : 0));
    if (refusal !== undefined) refuse(found, refusal);
    result += format.slice(end, at);
    end = at + found.length;
    if (conversion === undefined) {
      result += found === '%n' ? '\n' : padded(['', '%'], flags.replace('0', ''), width);
      continue;
    }
    if (!flags.includes('<')) place = index ?? next++;
    if (place < 0 || place >= values.length) refuse(found, 'has no value. Pass one for each specifier');
    const given = values[place] ?? null;
    const value = given === null ? null : (adapt(given, letter) ?? null);
    const converted: Converted =
      value === null
        ? ['', (letter === 'b' ? 'false' : 'null').slice(0, precision)]
        : conversion.convert(value, { flags, precision, textOf });
    const shown = padded(converted, flags, width);
    result += isUpper ? shown.toUpperCase() : shown;
  }
  return result + format.slice(end);
}

function refuse(found: string, cause: string): never {
  throw new TypeError(`${found.slice(0, 20)} in the format ${cause}.`);
}

function specifierOf(match: RegExpExecArray): Specifier {
  const [found, place, flags = '', wide = '0', digits, written = ''] = match;
  const [width, precision] = [Number(wide), digits === undefined ? undefined : Number(digits)];
  const letter = written.toLowerCase();
  const conversion = /[DOF]/.test(written) ? undefined : CONVERSIONS[letter];
  let refusal: string | undefined;
  if (Math.max(width, precision ?? 0) > WIDEST) refusal = `is over ${WIDEST} wide`;
  else if (conversion !== undefined)
    refusal = misfitIn(flags + (precision === undefined ? '' : '.'), conversion, width);
  else if (found !== '%n' && letter !== '%')
    refusal = 'is no conversion. Use %s, %d, %f, %e, %g, %x, %o, %a, %b, %c, %h or %n, or %% for a percent sign';
  const index = place === undefined ? undefined : Number(place) - 1;
  return { found, at: match.index, index, flags, width, precision, letter, isUpper: letter !== written, refusal };
}

function misfitIn(options: string, { takes }: Conversion, width: number): string | undefined {
  const stray = [...options].find((option) => !`-<${takes}`.includes(option));
  if (stray !== undefined) return `cannot take ${stray === '.' ? 'a precision' : `the flag "${stray}"`}`;
  if (/(.).*\1|-.*0|0.*-|\+.* | .*\+/.test(options)) return 'has flags that repeat or contradict each other';
  return width === 0 && /[-0]/.test(options) ? 'needs a width' : undefined;
}

function padded([prefix, body]: Converted, flags: string, width: number): string {
  if (flags.includes('-')) return (prefix + body).padEnd(width);
  if (!flags.includes('0') || /^(null|NaN|Infinity)/.test(body)) return (prefix + body).padStart(width);
  return prefix + body.padStart(width - prefix.length, '0');
}

function signed(value: number | bigint, flags: string, digitsOf: (size: number | bigint) => string): Converted {
  if (Number.isNaN(value)) return ['', 'NaN'];
  const isNegative = value < 0 || Object.is(value, -0);
  const size = isNegative ? -value : value;
  const plain = size === Number.POSITIVE_INFINITY ? 'Infinity' : digitsOf(size);
  const digits = flags.includes(',') ? plain.replace(/^\d+/, (whole) => grouped(whole, 3, ',')) : plain;
  if (isNegative) return flags.includes('(') ? ['(', `${digits})`] : ['-', digits];
  return [flags.includes('+') ? '+' : flags.includes(' ') ? ' ' : '', digits];
}

/** With `mark` between groups of `size` digits, counted from the right. */
export function grouped(digits: string, size: number, mark: string): string {
  let text = digits.slice(0, digits.length % size || size);
  for (let start = text.length; start < digits.length; start += size) text += mark + digits.slice(start, start + size);
  return text;
}

function wholeOf(value: unknown): number | bigint {
  return typeof value === 'bigint' ? value : Math.trunc(Number(value)) + 0;
}

/** Two's complement, as an `int` if it fits one. */
function bitsOf(value: unknown): bigint | number {
  const whole = wholeOf(value);
  if (typeof whole === 'number' && !Number.isFinite(whole)) return whole;
  return BigInt.asUintN(typeof whole === 'number' && whole === (whole | 0) ? 32 : 64, BigInt(whole));
}

function hashOf(value: NonNullable<unknown>, textOf: Style['textOf']): number {
  if (typeof value === 'boolean') return value ? 1231 : 1237;
  if (typeof value === 'number' && value === (value | 0)) return value;
  if (typeof value === 'number' || typeof value === 'bigint') {
    const bits = typeof value === 'bigint' ? value : (new BigInt64Array(Float64Array.of(value).buffer)[0] ?? 0n);
    return Number(BigInt.asIntN(32, bits ^ (bits >> 32n)));
  }
  const { hashCode } = value as { hashCode?: unknown };
  if (typeof hashCode === 'function') return hashCode.call(value);
  const units = textOf(value).split('');
  work.done += 10 * units.length;
  return units.reduce((hash, unit) => (Math.imul(hash, 31) + unit.charCodeAt(0)) | 0, 0);
}

function decimal(takes: string, digitsOf: (size: number, precision: number) => string): Conversion {
  const convert: Conversion['convert'] = (value, { flags, precision = 6 }) =>
    signed(Number(value), flags, (size) => {
      const digits = digitsOf(Number(size), precision);
      return flags.includes('#') && precision === 0 ? digits.replace(/^\d+/, '$&.') : digits;
    });
  return { takes, convert };
}

/** The digits of the shortest decimal that leads back to `size`, and the power of ten of the first. */
export function shortest(size: number): { digits: string; exponent: number } {
  const text = size.toExponential();
  const end = text.indexOf('e');
  return { digits: text[0] + text.slice(2, end), exponent: Number(text.slice(end + 1)) };
}

/** `size` times 10 to the `power`, rounded. Java rounds the shortest decimal half up, so 1.005 is nearer to 1.01. */
function scaled(size: number, power: number): string {
  const { digits, exponent } = shortest(size);
  const kept = exponent + 1 + power;
  if (kept < 0) return '0';
  return String(BigInt(digits.slice(0, kept).padEnd(kept, '0')) + ((digits[kept] ?? '0') >= '5' ? 1n : 0n));
}

function withPoint(digits: string, decimals: number): string {
  const all = digits.padStart(decimals + 1, '0');
  return decimals === 0 ? all : `${all.slice(0, -decimals)}.${all.slice(-decimals)}`;
}

function fixed(size: number, decimals: number): string {
  return withPoint(scaled(size, decimals), decimals);
}

/** The exponent once `size` is rounded, which may carry into another digit. */
function roundedExponent(size: number, decimals: number): number {
  const { exponent } = shortest(size);
  return scaled(size, decimals - exponent).length > decimals + 1 ? exponent + 1 : exponent;
}

function scientific(size: number, decimals: number): string {
  const exponent = roundedExponent(size, decimals);
  const power = String(Math.abs(exponent)).padStart(2, '0');
  return `${withPoint(scaled(size, decimals - exponent), decimals)}e${exponent < 0 ? '-' : '+'}${power}`;
}

function general(size: number, precision: number): string {
  const decimals = Math.max(0, precision - 1);
  const exponent = roundedExponent(size, decimals);
  return exponent < -4 || exponent > decimals ? scientific(size, decimals) : fixed(size, decimals - exponent);
}

function hexadecimal(value: unknown, { flags, precision }: Style): Converted {
  const [sign, body] = signed(Number(value), flags, (size) => {
    let fraction = Number(size);
    let exponent = 0;
    for (; fraction >= 2; exponent++) fraction /= 2;
    for (; fraction > 0 && fraction < 1 && exponent > -1022; exponent--) fraction *= 2;
    const places = precision === undefined ? 13 : Math.max(1, precision);
    // Adding a large number drops the unwanted bits, and rounds half to even.
    const large = places < 13 ? Number(1n << BigInt(52 - 4 * places)) : 0;
    const rounded = fraction + large - large;
    const [whole, digits = '0'] = (rounded === 2 ? 1 : rounded).toString(16).split('.');
    return `${whole}.${digits.padEnd(precision ?? 0, '0')}p${rounded === 2 ? exponent + 1 : exponent}`;
  });
  return [Number.isFinite(Number(value)) ? `${sign}0x` : sign, body];
}
