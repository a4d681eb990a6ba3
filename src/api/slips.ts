import { type Color, checkedColor } from '../core/color.ts';
import { quote } from '../core/input-error.ts';
import { work } from '../core/work.ts';
import { cockpitIfRunning } from './running.ts';

// Battles check no types, so these catch the arguments that Java's compiler would. Each gives back the value, converted
// as JavaScript converts it, and the bot plays on.

const COST_PER_SLIP = 30;

/** Only a number that is not NaN equals itself as a number. Every order passes here, so it is small enough to be inlined. */
export function aNumber(method: string, value: number): number {
  return +value === value ? value : noNumber(method, value);
}

function noNumber(method: string, value: number): number {
  nameWrongArgument(method, value, 'a number');
  return +value;
}

export function aBoolean(method: string, value: boolean): boolean {
  if (typeof value !== 'boolean') nameWrongArgument(method, value, 'true or false');
  return Boolean(value);
}

export function aName(method: string, value: string): string {
  if (typeof value !== 'string') nameWrongArgument(method, value, 'a name');
  return String(value);
}

/** Null asks for the default, whereas undefined is what Java's `Color.red` gives here. */
export function aColor(method: string, value: Color | number | null): Color | null {
  if (value === undefined) {
    nameSlip(
      method,
      () => `${method} needs a colour, but was given undefined. Write it as in Color.RED, or pass null.`,
    );
  }
  return checkedColor(value);
}

/** Reports the first slip in the calls of `method`. The rest would only repeat it, in every turn. */
export function nameSlip(method: string, describe: () => string): void {
  work.done += COST_PER_SLIP;
  cockpitIfRunning()?.onSlip?.(method, describe);
}

function nameWrongArgument(method: string, value: unknown, wanted: string): void {
  nameSlip(method, () => {
    const given =
      value === undefined ? 'undefined' : typeof value === 'object' && value !== null ? 'an object' : quote(value);
    return `${method} needs ${wanted}, but was given ${given}. ${cureFor(value)}`;
  });
}

function cureFor(value: unknown): string {
  if (typeof value === 'function') return 'To call a method, put () after its name.';
  if (value === undefined) return 'Pass the argument, and check that the field or method that it comes from exists.';
  if (Number.isNaN(value))
    return 'Look in its sum for a field that is misspelt or unset, a method without its (), or 0 / 0.';
  return 'Check the arguments and their order.';
}
