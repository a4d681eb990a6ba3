import { exp as anyExp, pow as anyPow } from '../../../../core/maths.ts';
import { twoTo } from '../../../../core/powers-of-two.ts';
import { paid } from '../../../../core/work.ts';

// Robots that learn weigh every neighbour by a power, and a JVM takes one in a tenth of the time of our portable `pow`.
// These use tables, after Tang, "Table-driven implementation of the exponential function" (1989). They only add and
// multiply, so they too give the same bits everywhere. A number that needs more than 53 bits is kept in two parts.

const LOG_STEPS = 128;
const EXP_STEPS = 64;
const LARGEST_EXPONENT = 700;
/** Past e to this power, the logarithm's last bits would show. */
const LARGEST_PRECISE_EXPONENT = 64;
const HIGH_WORD_OF_ROOT_HALF = 0x3fe6a09e;

/** The tables are worked out in whole numbers, with this many bits after the point. */
const BITS = 96n;
const ONE = 1n << BITS;

function fixedLog(above: bigint, below: bigint): bigint {
  const ratio = ((above - below) * ONE) / (above + below);
  let sum = 0n;
  for (let term = 2n * ratio, odd = 1n; term !== 0n; odd += 2n) {
    sum += term / odd;
    term = (term * ratio * ratio) / (ONE * ONE);
  }
  return sum;
}

function fixedExp(power: bigint): bigint {
  let sum = 0n;
  for (let term = ONE, count = 1n; term !== 0n; term = (term * power) / (ONE * count++)) sum += term;
  return sum;
}

/** The first part has 36 bits after the point, so that its multiples are exact. */
function inParts(fixed: bigint): [number, number] {
  const first = (fixed >> (BITS - 36n)) << (BITS - 36n);
  return [Number(first) / Number(ONE), Number(fixed - first) / Number(ONE)];
}

const tableOf = (length: number, entry: (index: bigint) => number[]): Float64Array =>
  new Float64Array(Array.from({ length }, (_, index) => entry(BigInt(index))).flat());

const FIXED_LN2 = fixedLog(2n, 1n);
const [LN2, LN2_REST] = inParts(FIXED_LN2);
/** From the root of a half to the root of 2. */
const FIRST_STEP = 90;
const LOGS = tableOf(92, (index) => inParts(fixedLog(BigInt(FIRST_STEP) + index, BigInt(LOG_STEPS))));
const ROOTS_OF_TWO = tableOf(EXP_STEPS, (index) => inParts(fixedExp((FIXED_LN2 * index) / BigInt(EXP_STEPS))));

const bits = new DataView(new ArrayBuffer(8));

/** Its first 26 bits, of which a product is exact. */
function upperHalf(value: number): number {
  const spread = value * 134_217_729;
  return spread - (spread - value);
}

function expOfSum(first: number, rest: number): number {
  const steps = Math.floor((first + rest) * (EXP_STEPS / Math.LN2) + 0.5) | 0;
  const x = first - (steps / EXP_STEPS) * LN2 + (rest - (steps / EXP_STEPS) * LN2_REST);
  const square = x * x;
  const series = x + square * (1 / 2 + x * (1 / 6) + square * (1 / 24 + x * (1 / 120) + square * (1 / 720)));
  const root = ROOTS_OF_TWO[2 * (steps & (EXP_STEPS - 1))] as number;
  const rootRest = ROOTS_OF_TWO[2 * (steps & (EXP_STEPS - 1)) + 1] as number;
  return (root + (rootRest + (root + rootRest) * series)) * twoTo(steps >> 6);
}

export const exp = (x: number): number => (Math.abs(x) < LARGEST_EXPONENT ? paid(expOfSum(x, 0), 8) : +anyExp(x));

function rarePow(base: number, exponent: number): number {
  if (!(base < 0 && Number.isFinite(base) && Number.isFinite(exponent))) return anyPow(base, exponent);
  return Number.isInteger(exponent) ? pow(-base, exponent) * (exponent % 2 === 0 ? 1 : -1) : Number.NaN;
}

export function pow(base: number, exponent: number): number {
  if (!(base > 1e-300 && base < 1e300)) return rarePow(base, exponent);
  bits.setFloat64(0, base, true);
  const scale = (bits.getInt32(4, true) - HIGH_WORD_OF_ROOT_HALF) >> 20;
  const scaled = base * twoTo(0 - scale);
  const step = (scaled * LOG_STEPS + 0.5) | 0;
  const nearest = step / LOG_STEPS;
  const inverse = LOG_STEPS / step;
  // The base is 2 to the `scale`, times `nearest`, times 1 + `x`.
  const x = (scaled - nearest) * inverse;
  const upperX = upperHalf(x);
  const square = x * x;
  const series =
    square * (x * (1 / 3) - 1 / 2 + square * (x * (1 / 5) - 1 / 4 + square * (x * (1 / 7) - 1 / 6 - square * (1 / 8))));
  const known = scale * LN2 + (LOGS[2 * (step - FIRST_STEP)] as number);
  const knownRest = scale * LN2_REST + (LOGS[2 * (step - FIRST_STEP) + 1] as number);
  const log = upperHalf(known + upperX);
  const logRest = known - log + upperX + (scaled - nearest - upperX * nearest) * inverse + knownRest + series;
  const upperExponent = upperHalf(exponent);
  const product = log * upperExponent;
  if (!(Math.abs(product) < LARGEST_PRECISE_EXPONENT)) return rarePow(base, exponent);
  return paid(expOfSum(product, logRest * exponent + log * (exponent - upperExponent)));
}
