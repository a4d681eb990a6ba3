import { InputError, quote } from '../core/input-error.ts';
import { exp, pow } from '../core/maths.ts';

/** The bounds of a gauge, and where it comes to rest. */
export interface GaugeRange {
  readonly min: number;
  readonly max: number;
  readonly rest: number;
}

/**
 * One tick of decay: the next value, from the present one and `base`, the value just after the last stimulus.
 * A law must be pure, or a restored mind would differ. The gauge clamps the result.
 */
export type DecayLaw = (value: number, base: number, range: GaugeRange) => number;

function demand(holds: boolean, parameter: string, value: unknown, rule: string): void {
  if (!holds) throw new InputError(`${parameter} is ${quote(value)}, but it must be ${rule}.`);
}

function demandRate(law: string, rate: number): void {
  demand(Number.isFinite(rate) && rate >= 0, `${law}: rate`, rate, 'a finite number, 0 or more');
}

/** Loses the same share each tick, so that 37% is left after `tau` ticks. */
export function exponential(tau: number): DecayLaw {
  demand(typeof tau === 'number' && tau > 0, 'exponential: tau', tau, 'a number of ticks above 0');
  const kept = exp(-1 / tau);
  return (value, _base, { rest }) => rest + (value - rest) * kept;
}

/** Moves `rate` towards rest each tick, and stops there. */
export function linear(rate: number): DecayLaw {
  demandRate('linear', rate);
  return (value, _base, { rest }) => (value > rest ? Math.max(rest, value - rate) : Math.min(rest, value + rate));
}

/** Moves `rate` towards one end each tick, as hunger does (Padgham & Taylor 1997). */
export function urge(rate: number, pole: 'min' | 'max'): DecayLaw {
  demandRate('urge', rate);
  demand(pole === 'min' || pole === 'max', 'urge: pole', pole, '"min" or "max"');
  const step = pole === 'min' ? -rate : rate;
  return (value) => value + step;
}

/**
 * Lingers, then falls by at most `rate` a tick (Krueger et al. 2013, eq. 13). A higher `hold` lingers longer.
 * The paper's gauge rests at 0; we apply its formula to the distance from rest, on either side.
 */
export function plateau(rate: number, hold: number): DecayLaw {
  demandRate('plateau', rate);
  demand(Number.isFinite(hold), 'plateau: hold', hold, 'a finite number');
  const margin = pow(10, -hold);
  return (value, base, { rest }) => {
    const distance = Math.abs(value - rest);
    if (distance === 0) return rest;
    const lingering = (distance * distance) / (Math.abs(base - rest) + margin);
    return rest + Math.sign(value - rest) * Math.max(distance - rate, lingering);
  };
}

/** Never decays. */
export const none: DecayLaw = (value) => value;
