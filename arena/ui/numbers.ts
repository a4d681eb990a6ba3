import { clamp } from 'affect-arena/bot';

/** Such as `+0.25` and `−0.50`. */
export function signed(value: number): string {
  const size = Math.abs(value).toFixed(2);
  return `${value < 0 && size !== '0.00' ? '−' : '+'}${size}`;
}

/** A share as a CSS length, held to 0 to 100%. */
export function percent(share: number): string {
  return `${(100 * clamp(share || 0, 0, 1)).toFixed(1)}%`;
}
