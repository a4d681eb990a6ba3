import acosh from '@stdlib/math-base-special-acosh';
import asinh from '@stdlib/math-base-special-asinh';
import atanh from '@stdlib/math-base-special-atanh';
import cbrt from '@stdlib/math-base-special-cbrt';
import cosh from '@stdlib/math-base-special-cosh';
import expm1 from '@stdlib/math-base-special-expm1';
import log1p from '@stdlib/math-base-special-log1p';
import log2 from '@stdlib/math-base-special-log2';
import log10 from '@stdlib/math-base-special-log10';
import sinh from '@stdlib/math-base-special-sinh';
import tanh from '@stdlib/math-base-special-tanh';
import { random } from '../../api/running.ts';
import { acos, asin, atan, atan2, cos, exp, log, pow, sin, tan } from '../../core/maths.ts';
import { paid } from '../../core/work.ts';

const CONSTANTS = 'E LN10 LN2 LOG10E LOG2E PI SQRT1_2 SQRT2'.split(' ');
/** The functions that give the same bits on every engine. */
export const EXACT_MATH = 'abs ceil clz32 floor fround imul max min round sign sqrt trunc'.split(' ');

/**
 * The `Math` of a bot from a file: seeded, and the same to the last bit everywhere. Each function is written out so
 * that V8 can inline it, and `+` converts its arguments as the native one would.
 */
export const portableMath: object = {
  ...Object.fromEntries([...CONSTANTS, ...EXACT_MATH].map((name) => [name, Math[name as keyof Math]])),
  random,
  acos: (x: number) => acos(+x),
  acosh: (x: number) => paid(acosh(+x)),
  asin: (x: number) => asin(+x),
  asinh: (x: number) => paid(asinh(+x)),
  atan: (x: number) => atan(+x),
  atan2: (y: number, x: number) => atan2(+y, +x),
  atanh: (x: number) => paid(atanh(+x)),
  cbrt: (x: number) => paid(cbrt(+x)),
  cos: (x: number) => cos(angle(+x)),
  cosh: (x: number) => paid(cosh(+x)),
  exp: (x: number) => exp(+x),
  expm1: (x: number) => paid(expm1(+x)),
  hypot,
  log: (x: number) => log(+x),
  log1p: (x: number) => paid(log1p(+x)),
  log2: (x: number) => paid(log2(+x)),
  log10: (x: number) => paid(log10(+x)),
  pow: power,
  sin: (x: number) => sin(angle(+x)),
  sinh: (x: number) => paid(sinh(+x)),
  tan: (x: number) => tan(angle(+x)),
  tanh: (x: number) => paid(tanh(+x)),
};

function hypot(...sides: number[]): number {
  let sum = 0;
  for (let index = 0; index < sides.length; index++) sum += (sides[index] as number) * (sides[index] as number);
  return paid(Math.sqrt(sum));
}

/** Reducing a huge angle takes far longer than the function itself. */
function angle(radians: number): number {
  return Math.abs(radians) < 1e6 ? radians : paid(radians, 100);
}

/** A bot's `**` is compiled to this too, so it must take big integers. */
function power(base: number | bigint, exponent: number | bigint): number | bigint {
  // biome-ignore lint/plugin: big integers are exact everywhere.
  if (typeof base === 'bigint' && typeof exponent === 'bigint') return base ** exponent;
  return exponent === 2 ? Number(base) * Number(base) : pow(Number(base), Number(exponent));
}
