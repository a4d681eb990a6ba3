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
import { random } from '../api/running.ts';
import { acos, asin, atan, atan2, cos, exp, log, pow, sin, tan } from '../core/maths.ts';

const EXACT = 'E LN10 LN2 LOG10E LOG2E PI SQRT1_2 SQRT2 abs ceil clz32 floor fround imul max min round sign sqrt trunc';

/**
 * The `Math` of a bot from a file: seeded, and the same to the last bit everywhere. Each function is written out so
 * that V8 can inline it, and `+` converts its arguments as the native one would.
 */
export const portableMath: object = {
  ...Object.fromEntries(EXACT.split(' ').map((name) => [name, Math[name as keyof Math]])),
  random,
  acos: (x: number) => acos(+x),
  acosh: (x: number) => acosh(+x),
  asin: (x: number) => asin(+x),
  asinh: (x: number) => asinh(+x),
  atan: (x: number) => atan(+x),
  atan2: (y: number, x: number) => atan2(+y, +x),
  atanh: (x: number) => atanh(+x),
  cbrt: (x: number) => cbrt(+x),
  cos: (x: number) => cos(+x),
  cosh: (x: number) => cosh(+x),
  exp: (x: number) => exp(+x),
  expm1: (x: number) => expm1(+x),
  hypot: (...sides: number[]) => Math.sqrt(sides.reduce((sum, side) => sum + side * side, 0)),
  log: (x: number) => log(+x),
  log1p: (x: number) => log1p(+x),
  log2: (x: number) => log2(+x),
  log10: (x: number) => log10(+x),
  pow: power,
  sin: (x: number) => sin(+x),
  sinh: (x: number) => sinh(+x),
  tan: (x: number) => tan(+x),
  tanh: (x: number) => tanh(+x),
};

/** A bot's `**` is compiled to this too, so it must take big integers. */
function power(base: number | bigint, exponent: number | bigint): number | bigint {
  // biome-ignore lint/plugin: big integers are exact everywhere.
  if (typeof base === 'bigint' && typeof exponent === 'bigint') return base ** exponent;
  return exponent === 2 ? Number(base) * Number(base) : pow(Number(base), Number(exponent));
}
