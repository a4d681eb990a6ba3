import type { $ZodIssue, $ZodType } from 'zod/v4/core';
import { safeParse } from 'zod/v4/core';
import { work } from './work.ts';

/** Input that cannot be used. The message names the place, the cause and the cure; the command line exits with 2. */
export class InputError extends Error {
  /** Always `'InputError'`. */
  override name = 'InputError';
}

const LONGEST_QUOTE = 60;

/** A user's value as a message shows it: short, and on one line. */
export function quote(value: unknown): string {
  if (value === undefined) return 'missing';
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value) && value.length === 0) return 'empty';
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object';
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
}

/**
 * Checks input at the edge. Each schema's `error` text completes the sentence "rounds is 0, but …", so write it as
 * the rule: "a battle needs at least 1 round". `place` names the file or call, and `root` the value itself.
 */
export function checked<T>(schema: $ZodType<T>, input: unknown, place?: string, root = ''): T {
  work.done += 10_000;
  const result = safeParse(schema, input, { reportInput: true });
  if (result.success) return result.data;
  const complaint = describeIssue(result.error.issues[0] as $ZodIssue, root);
  throw new InputError(place === undefined ? complaint : `${place}: ${complaint}`);
}

/** For a bad discriminator, zod gives the path of the field but the whole object as the input. */
function valueAtFault(issue: $ZodIssue): unknown {
  if (issue.code !== 'invalid_union' || issue.discriminator === undefined) return issue.input;
  return Reflect.get(Object(issue.input), issue.discriminator);
}

function describeIssue(issue: $ZodIssue, root: string): string {
  const steps = issue.path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  const field = (root + steps.join('')).replace(/^\./, '') || 'the input';
  const found =
    issue.code === 'unrecognized_keys' ? `has ${issue.keys.map(quote).join(', ')}` : `is ${quote(valueAtFault(issue))}`;
  return `${field} ${found}, but ${issue.message}.`;
}
