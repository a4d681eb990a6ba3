import { work } from '../../../core/work.ts';

const NUMBER_COST = 100;
const CHARACTERS_PER_UNIT = 4;

/** Counts the cost of making or going through `text`. */
export function paidText(text: string): string {
  work.done += 10 + Math.floor(text.length / CHARACTERS_PER_UNIT);
  return text;
}

export function hashOfText(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  work.done += text.length;
  return hash;
}

export function compareTexts(a: string, b: string): number {
  const shorter = Math.min(a.length, b.length);
  let index = 0;
  while (index < shorter && a.charCodeAt(index) === b.charCodeAt(index)) index++;
  work.done += index;
  return index < shorter ? a.charCodeAt(index) - b.charCodeAt(index) : a.length - b.length;
}

export const charText = (code: number): string => String.fromCharCode(code);

/** As `Double.toString` has it. */
export const doubleText = (value: number): string => decimalText(value, value);

/** As `Float.toString` has it: with the fewest digits that lead back to the float, but at least two. */
export function floatText(value: number): string {
  let digits = 2;
  while (digits < 9 && Math.fround(Number(value.toPrecision(digits))) !== value) digits++;
  work.done += digits * NUMBER_COST;
  // A tie goes to the even digit, where `toPrecision` rounds it up.
  const longer = value.toExponential(digits);
  const isTie = Number(longer) === value && /[02468]5e/.test(longer);
  return decimalText(value, Number(isTie ? longer.replace('5e', 'e') : value.toPrecision(digits)));
}

function decimalText(value: number, shortest: number): string {
  work.done += NUMBER_COST;
  if (!Number.isFinite(value)) return String(value);
  if (value === 0) return Object.is(value, 0) ? '0.0' : '-0.0';
  const size = Math.abs(value);
  if (size >= 1e-3 && size < 1e7) return Number.isInteger(shortest) ? `${shortest}.0` : String(shortest);
  const text = shortest.toExponential();
  return (text.includes('.') ? text : shortest.toExponential(1)).replace(/e\+?/, 'E');
}

/** How Java writes a value of each primitive type. */
export const PRIMITIVE_TEXTS: Readonly<Record<string, (value: never) => string>> = {
  boolean: String,
  char: charText,
  int: String,
  long: String,
  float: floatText,
  double: doubleText,
};
