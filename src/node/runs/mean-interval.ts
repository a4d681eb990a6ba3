import { mean } from '../../core/statistics.ts';
import { halfWidth, jackknife } from '../../tournament/intervals.ts';

/** Half the width of the 95% interval of the mean of these samples' means; null if one has under two values. */
export function meanInterval(...samples: readonly (readonly number[])[]): number | null {
  if (samples.some(({ length }) => length < 2)) return null;
  return halfWidth(
    samples.map((values) => {
      const centre = mean(values);
      return jackknife(values.map((value) => (centre - value) / (values.length - 1) / samples.length));
    }),
  );
}
