// Native trigonometry, exp, log and pow differ in the last bit between JavaScript engines, and a battle amplifies
// one bit into another winner. These are plain JavaScript, so they agree everywhere. `Math.sqrt` is exact already.
export { default as acos } from '@stdlib/math-base-special-acos';
export { default as asin } from '@stdlib/math-base-special-asin';
export { default as atan } from '@stdlib/math-base-special-atan';
export { default as atan2 } from '@stdlib/math-base-special-atan2';
export { default as cos } from '@stdlib/math-base-special-cos';
export { default as exp } from '@stdlib/math-base-special-exp';
export { default as log } from '@stdlib/math-base-special-ln';
export { default as pow } from '@stdlib/math-base-special-pow';
export { default as sin } from '@stdlib/math-base-special-sin';
export { default as tan } from '@stdlib/math-base-special-tan';

/** `value`, held between `min` and `max`. NaN stays NaN. */
export function clamp(value: number, min: number, max: number): number {
  if (value < min) return min;
  if (value > max) return max;
  return value;
}

/** The length of the vector (`x`, `y`). */
export function hypot(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}
