import { clamp } from '../core/maths.ts';
import type { Axis } from './search.ts';

/** The values that a tuning may give one constant. */
export interface Range {
  readonly name: string;
  readonly low: number;
  readonly high: number;
  /** Between two values. Without it, there are some hundreds of them. */
  readonly step?: number;
  /** What it is in the unchanged entrant, if that is one number. */
  readonly current?: number;
}

/** An axis of the search, with the value at each of its levels. */
export interface Scale extends Axis {
  valueAt(level: number): number;
}

const FEWEST_STEPS = 200;
/** Digits kept below a step's first, which is enough to drop the errors of floats. */
const SPARE_DIGITS = 8;

const exponentOf = (value: number): number => Number(value.toExponential().split('e')[1]);

/** A free step is a power of ten, so that the values are short enough to paste. */
export function scaleOf({ low, high, step, current }: Range): Scale {
  const size = step ?? Number(`1e${exponentOf((high - low) / FEWEST_STEPS)}`);
  const steps = Number(((high - low) / size).toFixed(SPARE_DIGITS));
  const last = step === undefined ? Math.ceil(steps) : Math.floor(steps);
  const from = clamp(current ?? (low + high) / 2, low, high);
  const start = Math.min(last, Math.round((from - low) / size));
  const digits = clamp(SPARE_DIGITS - exponentOf(size), 0, 100);
  const valueAt = (level: number): number => {
    if (level === start && from === current && step === undefined) return current;
    return clamp(Number((low + level * size).toFixed(digits)), low, high) + 0;
  };
  return { levels: last + 1, start, valueAt };
}
