import { asArray, type JavaArray } from '../../vm/arrays.ts';
import { burn } from '../../vm/machine.ts';
import { JavaObject, Serializable } from '../../vm/object.ts';
import { defineClass, typeFor } from '../../vm/type.ts';
import { Enum } from '../lang/enum.ts';
import { ArithmeticException, IllegalArgumentException } from '../lang/throwable.ts';

const NAMES = ['UP', 'DOWN', 'CEILING', 'FLOOR', 'HALF_UP', 'HALF_DOWN', 'HALF_EVEN', 'UNNECESSARY'] as const;

export class RoundingMode extends Enum {
  static readonly values$ = (): JavaArray<Enum> => asArray(typeFor(RoundingMode).array, Object.values(MODES));
  static readonly valueOf$String = (name: string): Enum =>
    Enum.valueOf$Class$String({ type: typeFor(RoundingMode) }, name);
  static readonly valueOf$int = (ordinal: number): RoundingMode => {
    const name = NAMES[ordinal];
    if (name === undefined) throw new IllegalArgumentException('Invalid rounding mode');
    return MODES[name];
  };
}
defineClass('java.math.RoundingMode', RoundingMode);

export const MODES = Object.fromEntries(
  NAMES.map((name, ordinal) => [name, Object.freeze(new RoundingMode(name, ordinal))]),
) as Record<(typeof NAMES)[number], RoundingMode>;
for (const name of NAMES) Object.assign(RoundingMode, { [`$${name}`]: MODES[name] });

export const magnitude = (value: bigint): bigint => (value < 0n ? -value : value);

/** Pays beforehand for arithmetic on numbers of so many digits. */
export const payForDigits = (digits: number): void => burn(100 + 4 * digits + Math.floor((digits * digits) / 50));

function powerOfTen(exponent: number): bigint {
  payForDigits(exponent);
  return BigInt(`1${'0'.repeat(exponent)}`);
}

/** `value` times 10 to the `power`, over `divisor`, rounded to a whole number. */
export function shifted(value: bigint, power: number, mode: RoundingMode, divisor = 1n): bigint {
  const [top, bottom] = [value * powerOfTen(Math.max(0, power)), divisor * powerOfTen(Math.max(0, -power))];
  const [kept, twiceRest, whole] = [top / bottom, 2n * magnitude(top % bottom), magnitude(bottom)];
  if (twiceRest === 0n) return kept;
  if (mode === MODES.UNNECESSARY) throw new ArithmeticException('Rounding necessary');
  const isNegative = top < 0n !== bottom < 0n;
  const tieGoesUp = mode === MODES.HALF_UP || (mode === MODES.HALF_EVEN && kept % 2n !== 0n);
  const goesUp = mode.name$().startsWith('HALF')
    ? twiceRest > whole || (twiceRest === whole && tieGoesUp)
    : mode === MODES.UP || mode === (isNegative ? MODES.FLOOR : MODES.CEILING);
  return goesUp ? kept + (isNegative ? -1n : 1n) : kept;
}

export class MathContext extends JavaObject {
  constructor(
    public precision = 0,
    public mode = MODES.HALF_UP,
  ) {
    super();
  }
  new$int(precision: number): void {
    if (precision < 0) throw new IllegalArgumentException('Digits < 0');
    this.precision = precision;
  }
  new$int$RoundingMode(precision: number, mode: RoundingMode): void {
    this.new$int(precision);
    this.mode = mode;
  }
  getPrecision$(): number {
    return this.precision;
  }
  getRoundingMode$(): RoundingMode {
    return this.mode;
  }
  override toString$(): string {
    return `precision=${this.precision} roundingMode=${this.mode.name$()}`;
  }
}
defineClass('java.math.MathContext', MathContext, Serializable);
for (const [name, precision] of Object.entries({ UNLIMITED: 0, DECIMAL32: 7, DECIMAL64: 16, DECIMAL128: 34 })) {
  const context = new MathContext(precision, precision === 0 ? MODES.HALF_UP : MODES.HALF_EVEN);
  Object.assign(MathContext, { [`$${name}`]: Object.freeze(context) });
}
