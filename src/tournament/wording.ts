import type { Venue } from './result.ts';

/** Such as `rigid rules, map pillars, field 800x600`. */
export function describeVenue({ rules, map, field }: Venue): string {
  return `${rules} rules, ${map === null ? '' : `map ${map}, `}field ${field.width}x${field.height}`;
}

/** An interval by its ends, cut to the scale from `lowest` to 100, off which the true value cannot lie. */
export function describeInterval(centre: number, halfWidth: number, digits: number, lowest = 0): string {
  const ends = [Math.max(lowest, centre - halfWidth), Math.min(100, centre + halfWidth)];
  return ends.map((end) => end.toFixed(digits)).join(' to ');
}
