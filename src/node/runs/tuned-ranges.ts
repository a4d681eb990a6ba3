import { InputError, quote } from '../../core/input-error.ts';
import { TRAITS } from '../../core/personality.ts';
import { mean } from '../../core/statistics.ts';
import type { Range } from '../../experiments/ranges.ts';
import { membersReached, valueIn, varied } from '../../runtimes/variation.ts';
import type { Subject } from './subject.ts';
import { targetOf } from './variants.ts';

/** `[low, high]` or `[low, high, step]`. A declared parameter or a trait may have `[]`, for all of its range. */
export type Bounds = readonly [] | readonly [low: number, high: number, step?: number];

const MOST_CONSTANTS = 100;
const WIDEST = 1e15;

/** What to search: `vary`, or else every declared parameter. Throws an `InputError` for a bad name or range. */
export function rangesOf(subject: Subject, vary: Readonly<Record<string, Bounds>> | undefined): Range[] {
  const declared = subject.manifest.members.flatMap(({ parameters }) => Object.keys(parameters));
  const entries = Object.entries(vary ?? Object.fromEntries(declared.map((name): [string, Bounds] => [name, []])));
  if (entries.length === 0) {
    const isAffective = subject.manifest.members.some(({ ownRows }) => ownRows !== undefined);
    const cure = isAffective ? 'Add, say, --vary panicAt=0.2:0.9, or declare' : 'Declare';
    throw new InputError(
      `Nothing is varied. ${cure} the constants of ${subject.original.name} in \`static parameters\`.`,
    );
  }
  if (entries.length <= MOST_CONSTANTS) return entries.map(([key, bounds]) => rangeOf(subject, key, bounds));
  throw new InputError(
    `That is ${entries.length} constants, but a tuning holds ${MOST_CONSTANTS}. Choose some with --vary.`,
  );
}

function rangeOf({ original, manifest }: Subject, key: string, bounds: Bounds): Range {
  const target = targetOf(original, key);
  const members = membersReached(manifest.members, target);
  const declared = members.flatMap(
    ({ parameters }) => (Object.hasOwn(parameters, target.name) && parameters[target.name]) || [],
  );
  const own = TRAITS.some((trait) => trait === target.name) ? [{ min: -1, max: 1 }] : declared;
  if (bounds.length === 0 && own.length === 0) {
    throw new InputError(`${quote(key)} is no declared parameter, so it needs a range, as in ${key}=LOW:HIGH.`);
  }
  const [low = Math.max(...own.map(({ min }) => min)), high = Math.min(...own.map(({ max }) => max)), given] = bounds;
  const refusal = (rule: string) => new InputError(`${key} is to run from ${low} to ${high}, but ${rule}.`);
  if (low >= high) throw refusal('that range is empty. Give the lower end first, and a higher one after it');
  if (high - low > WIDEST || high - low < 1 / WIDEST) throw refusal('a range must be from 1e-15 to 1e15 wide');
  if (given !== undefined && !(given > 0 && given <= high - low && (high - low) / given < WIDEST)) {
    throw refusal(`its step of ${given} must be above 0, and fit in that range`);
  }
  const check = (value: number) => varied(manifest, [{ ...target, value }]);
  for (const value of [low, high, Math.min(high, low + (given ?? 0))]) check(value);
  const currents = members.map((member) => valueIn(member, target.name));
  if (currents.some((value) => value !== undefined && typeof value !== 'number')) {
    throw new InputError(`${key} is ${quote(currents[0])}, but only numbers can be tuned. Try its values with sweep.`);
  }
  const numbers = currents.filter((value) => typeof value === 'number');
  const isWhole = !succeeds(() => check(low + Math.min(1, high - low) / 2));
  return {
    name: key,
    low,
    high,
    step: given ?? (isWhole ? 1 : undefined),
    current: numbers.length > 0 ? Number(mean(numbers).toPrecision(12)) : undefined,
  };
}

function succeeds(check: () => unknown): boolean {
  try {
    check();
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
