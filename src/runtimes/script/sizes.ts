import { work } from '../../core/work.ts';

// Built-ins whose work grows with their data burn fuel for each item or character, on top of the call.

const each = (cost: number, names: string): [string, number][] => names.split(' ').map((name) => [name, cost]);

/** Those that go through what they are called on.  */
export const COST_BY_RECEIVER = new Map([
  ...each(1 / 8, 'shift unshift splice copyWithin'),
  ...each(1 / 4, 'includes indexOf lastIndexOf match matchAll search'),
  ...each(1, 'fill reverse'),
  ...each(100, 'sort toSorted'),
]);

/** Those that make what they give. */
export const COST_BY_RESULT = new Map([
  ...each(1 / 2, 'concat slice toReversed toSpliced with repeat toLowerCase toUpperCase replace replaceAll'),
  ...each(3, 'join JSON.stringify'),
  ...each(12, 'flat split Array.from Object.keys Object.values'),
  ...each(40, 'Object.entries'),
]);

/** For each item that is spread, or that starts a `Set` or a `Map`. */
export const SPREAD_COST = 12;
export const COLLECTION_COST = 20;
const CLONING_COST = 60;
/** A typed array's byte, as a share of an item. */
const TYPED_SHARE = 1 / 32;

/** Charges for the size of `value` if that is a list, a text or a collection, and gives it back. */
export function sized(value: unknown, costEach: number): unknown {
  let size = 0;
  if (typeof value === 'string' || Array.isArray(value)) size = value.length;
  else if (ArrayBuffer.isView(value)) size = value.byteLength * TYPED_SHARE;
  else if (value instanceof Set || value instanceof Map) size = value.size;
  // A bot's own class may give anything as its size.
  if (size > 0) work.done += Math.min(Math.ceil(size * costEach), 1e9);
  return value;
}

/** The platform's `structuredClone`, paid for by each value in the copy. */
export function cloned(value: unknown): unknown {
  try {
    const copy = structuredClone(value);
    const parts = new Set([copy]);
    work.done += 30 * CLONING_COST;
    for (const part of parts) {
      if (typeof part !== 'object' || part === null || ArrayBuffer.isView(sized(part, 1))) continue;
      const inside = part instanceof Map || part instanceof Set ? [...part] : Object.values(part);
      work.done += CLONING_COST * (1 + inside.length);
      for (const one of inside) if (typeof one === 'object') parts.add(one);
    }
    return copy;
  } catch (error) {
    // The platform's error would lead a bot to classes that are not frozen.
    if (error instanceof DOMException) throw new TypeError('structuredClone cannot copy a function or a symbol.');
    throw error;
  }
}
