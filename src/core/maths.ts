import portableAcos from '@stdlib/math-base-special-acos';
import portableAsin from '@stdlib/math-base-special-asin';
import portableAtan from '@stdlib/math-base-special-atan';
import portableAtan2 from '@stdlib/math-base-special-atan2';
import portableCos from '@stdlib/math-base-special-cos';
import portableExp from '@stdlib/math-base-special-exp';
import kernelExp from '@stdlib/math-base-special-exp/lib/expmulti.js';
import kernelCos from '@stdlib/math-base-special-kernel-cos';
import kernelSin from '@stdlib/math-base-special-kernel-sin';
import portableLog from '@stdlib/math-base-special-ln';
import portablePow from '@stdlib/math-base-special-pow';
import portableSin from '@stdlib/math-base-special-sin';
import portableTan from '@stdlib/math-base-special-tan';
import { twoTo } from './powers-of-two.ts';
import { paid } from './work.ts';

// Native trigonometry, exp, log and pow differ in the last bit between JavaScript engines, and a battle amplifies
// one bit into another winner. These are plain JavaScript, so they agree everywhere. `Math.sqrt` is exact already.

// A bundler reads a CommonJS package's export anew at each call, which costs as much as these functions do.
const [smallSine, smallCosine, smallExp] = [kernelSin, kernelCos, kernelExp];
const [arcCosine, arcSine, arcTangent, angleOf] = [portableAcos, portableAsin, portableAtan, portableAtan2];
const [logarithm, tangent] = [portableLog, portableTan];

/** A right angle in two parts, of which the first is short enough for its multiples to be exact. */
const RIGHT_ANGLE = 1.5707963267341256;
const RIGHT_ANGLE_REST = 6.077100506506192e-11;

/**
 * The sine of `x` plus a right angle or none. The library sorts angles by their bits, which takes it twice as long as
 * the sine itself. So it is left the angles that need its care: large ones, and those next to an axis or a diagonal.
 */
function sineAhead(x: number, rightAngles: 0 | 1): number {
  const nearest = Math.floor(x * (2 / Math.PI) + 0.5);
  const roughly = x - nearest * RIGHT_ANGLE;
  const rest = nearest * RIGHT_ANGLE_REST;
  const angle = roughly - rest;
  const size = Math.abs(angle);
  // The `+` tells V8 that every way gives a number, which it then need not box.
  if (!(size > 0.0005 && size < 0.785 && Math.abs(x) < 64))
    return +(rightAngles === 0 ? portableSin(x) : portableCos(x));
  const quadrant = nearest + rightAngles;
  const lost = roughly - angle - rest;
  const value = (quadrant & 1) === 0 ? smallSine(angle, lost) : smallCosine(angle, lost);
  return value * (1 - (quadrant & 2));
}

/** The logarithm of 2, in two parts likewise. */
const LN2 = 0.6931471803691238;
const LN2_REST = 1.9082149292705877e-10;
const MOST_DOUBLINGS = 1000;

/** The library's `exp` spends half of its time on doubling by bits, where a product is just as exact. */
function doubledExp(x: number): number {
  const doublings = Math.trunc(x * Math.LOG2E + (x < 0 ? -0.5 : 0.5));
  if (!(Math.abs(doublings) <= MOST_DOUBLINGS && Math.abs(x) > 1e-8)) return +portableExp(x);
  return smallExp(x - doublings * LN2, doublings * LN2_REST, 0) * twoTo(doublings);
}

/** At zeros, infinities and NaN the language lays the answers down, and the library has some others. */
function powerOf(base: number, exponent: number): number {
  const isEdge = base === 0 || exponent === 0 || !Number.isFinite(base) || !Number.isFinite(exponent);
  // biome-ignore lint/plugin: those answers are the same everywhere.
  return isEdge ? base ** exponent : portablePow(base, exponent);
}

/** The angle, in radians, whose cosine is `x`. */
export const acos = (x: number): number => paid(arcCosine(x));
/** The angle, in radians, whose sine is `x`. */
export const asin = (x: number): number => paid(arcSine(x));
/** The angle, in radians, whose tangent is `x`. */
export const atan = (x: number): number => paid(arcTangent(x));
/** The angle of the point (`x`, `y`) from the x axis, in radians. */
export const atan2 = (y: number, x: number): number => paid(angleOf(y, x));
/** The cosine of an angle in radians. */
export const cos = (x: number): number => paid(sineAhead(x, 1));
/** e to the power of `x`. */
export const exp = (x: number): number => paid(doubledExp(x));
/** The natural logarithm. */
export const log = (x: number): number => paid(logarithm(x));
/** `base` to the power of `exponent`. */
export const pow = (base: number, exponent: number): number => paid(powerOf(base, exponent), 48);
/** The sine of an angle in radians. */
export const sin = (x: number): number => paid(sineAhead(x, 0));
/** The tangent of an angle in radians. */
export const tan = (x: number): number => paid(tangent(x), 32);

/** `value`, held between `min` and `max`. NaN stays NaN. */
export function clamp(value: number, min: number, max: number): number {
  if (value < min) return min;
  if (value > max) return max;
  return value;
}

/** The length of the vector (`x`, `y`). */
export function hypot(x: number, y: number): number {
  return paid(Math.sqrt(x * x + y * y), 4);
}
