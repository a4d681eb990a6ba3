import { InputError, quote } from '../../core/input-error.ts';

export function numberFlag(flag: string, text: string | undefined, example = 10): number | undefined {
  if (text === undefined) return undefined;
  if (text.trim() !== '' && Number.isFinite(Number(text))) return Number(text);
  throw new InputError(`${flag} is ${quote(text)}, but it must be a number, such as ${flag} ${example}.`);
}

export function fieldFlag(text: string | undefined): { width?: number; height?: number } {
  if (text === undefined) return {};
  const sides = /^\s*(\d+)\s*[x×*,]\s*(\d+)\s*$/i.exec(text);
  if (sides !== null) return { width: Number(sides[1]), height: Number(sides[2]) };
  throw new InputError(`--field is ${quote(text)}, but it must be a width and a height, such as --field 800x600.`);
}

/** The numbers of a text such as `-1:1:0.5`, or undefined if a part is none. */
export function numbersIn(text: string): number[] | undefined {
  const numbers = text.split(':').map((part) => (part.trim() === '' ? Number.NaN : Number(part)));
  return numbers.every(Number.isFinite) ? numbers : undefined;
}

/** The items of `--vary` as a record. */
export function byName<Value>(entries: readonly (readonly [string, Value])[], cure: string): Record<string, Value> {
  const record = Object.fromEntries(entries);
  if (Object.keys(record).length === entries.length) return record;
  throw new InputError(`--vary has one name twice. ${cure}`);
}
