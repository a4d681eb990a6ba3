import { asArray, type JavaArray, newArray, outOfBounds } from '../../vm/arrays.ts';
import { burn } from '../../vm/machine.ts';
import { JavaObject, Serializable } from '../../vm/object.ts';
import { defineClass, type Type } from '../../vm/type.ts';
import { checkStore, equal, hashOf, nonNull, textOf } from '../../vm/values.ts';
import { boxed } from '../lang/boxes.ts';
import type { JavaClass } from '../lang/class.ts';
import { IllegalArgumentException } from '../lang/throwable.ts';
import { hashOfAll, listed } from './collection.ts';
import { type Comparator, compareNumbers, type Order, orderOf, sort } from './comparator.ts';
import { callerOf } from './functions.ts';
import { AbstractList, RandomAccess } from './list.ts';

type Given = Comparator<unknown> | null;

const elementOf = (array: JavaArray): Type => array.javaType.element as Type;
const orderFor = (array: JavaArray, order: Given): Order<unknown> =>
  elementOf(array).isPrimitive ? (compareNumbers as Order<unknown>) : orderOf(order);

/** `sideOf` tells whether the item at an index is below or above the one wanted. */
export function binarySearch(from: number, to: number, sideOf: (index: number) => number): number {
  let low = from;
  for (let high = to - 1; low <= high; burn(6)) {
    const middle = (low + high) >>> 1;
    const side = sideOf(middle);
    if (side === 0) return middle;
    if (side < 0) low = middle + 1;
    else high = middle - 1;
  }
  return ~low;
}

export function checkSpan(array: readonly unknown[], from: number, to: number): void {
  if (from > to) throw new IllegalArgumentException(`fromIndex(${from}) > toIndex(${to})`);
  if (from < 0 || to > array.length) outOfBounds(array, from < 0 ? from : to);
}

function fillSpan(array: JavaArray, from: number, to: number, value: unknown): void {
  checkSpan(array, from, to);
  if (from < to && !elementOf(array).isPrimitive) checkStore(array, value);
  burn(10 + ((to - from) >> 1));
  array.fill(typeof value === 'boolean' ? Number(value) : value, from, to);
}

function sortSpan(array: JavaArray, from: number, to: number, order: Given = null): void {
  checkSpan(array, from, to);
  const items = array.slice(from, to);
  // A typed array sorts as Java does, with -0 before 0 and NaN last.
  const isNumeric = elementOf(array).isPrimitive && array.javaType.name !== '[J';
  if (isNumeric) burn(50 + 2 * items.length * (32 - Math.clz32(items.length)));
  const sorted = isNumeric ? new Float64Array(items as number[]).sort() : sort(items, orderFor(array, order));
  const isWhole = isNumeric && array.javaType.name !== '[D' && array.javaType.name !== '[F';
  for (let index = from; index < to; index++)
    array[index] = isWhole ? (sorted[index - from] as number) | 0 : sorted[index - from];
}

function searchSpan(array: JavaArray, from: number, to: number, key: unknown, order: Given = null): number {
  checkSpan(array, from, to);
  const compare = orderFor(array, order);
  return binarySearch(from, to, (index) => compare(array[index], key));
}

function copySpan(array: JavaArray, from: number, to: number, target?: JavaClass): JavaArray {
  if (from > to) throw new IllegalArgumentException(`${from} > ${to}`);
  if (from < 0 || from > array.length) outOfBounds(array, from);
  burn((to - from) >> 1);
  if (to <= array.length && target === undefined) return asArray(array.javaType, array.slice(from, to));
  const copy = newArray(target?.type ?? array.javaType, to - from);
  for (let index = from; index < to && index < array.length; index++) {
    if (target !== undefined) checkStore(copy, array[index]);
    copy[index - from] = array[index];
  }
  return copy;
}

export const copyOf = (array: JavaArray, length: number, target?: JavaClass): JavaArray =>
  length < 0 ? newArray(array.javaType, length) : copySpan(array, 0, length, target);

function references(array: JavaArray): readonly unknown[] {
  const { isPrimitive, descriptor } = elementOf(array);
  burn(4 * array.length);
  return isPrimitive ? array.map((item) => boxed(descriptor, descriptor === 'Z' ? Boolean(item) : item)) : array;
}

function mismatch(
  a: JavaArray,
  b: JavaArray,
  isSame: (a: unknown, b: unknown) => boolean = elementOf(a).isPrimitive ? Object.is : equal,
): number {
  const shorter = Math.min(a.length, b.length);
  for (let index = 0; index < shorter; index++, burn(2)) if (!isSame(a[index], b[index])) return index;
  return a.length === b.length ? -1 : shorter;
}

function equals(a: JavaArray | null, b: JavaArray | null, isSame?: typeof equal): boolean {
  return a === b || (a !== null && b !== null && a.length === b.length && mismatch(a, b, isSame) < 0);
}

function compareArrays(a: JavaArray | null, b: JavaArray | null): number {
  if (a === null || b === null) return Number(a !== null) - Number(b !== null);
  const index = mismatch(a, b);
  if (index < 0 || index >= a.length || index >= b.length) return a.length - b.length;
  return /^\[[BSC]/.test(a.javaType.name) ? Number(a[index]) - Number(b[index]) : orderFor(a, null)(a[index], b[index]);
}

const isArray = (value: unknown): value is JavaArray => Array.isArray(value);

export function deepEqual(a: unknown, b: unknown): boolean {
  if (!isArray(a) || !isArray(b)) return equal(a, b);
  if (elementOf(a).isPrimitive || elementOf(b).isPrimitive) return a.javaType === b.javaType && equals(a, b);
  return equals(a, b, deepEqual);
}

const deepHash = (value: unknown): number => (isArray(value) ? hashOfAll(references(value), deepHash) : hashOf(value));

function deepText(value: unknown, outer: readonly unknown[] = []): string {
  if (!isArray(value)) return textOf(value);
  burn(outer.length);
  const path = [...outer, value];
  return outer.includes(value) ? '[...]' : listed(references(value), (item) => deepText(item, path));
}

const setAll =
  (key: string) =>
  (array: JavaArray, generator: unknown): void => {
    const valueAt = callerOf(generator, key);
    for (let index = 0; index < array.length; index++, burn(4)) array[index] = valueAt(index);
  };

export class ArrayView<Item> extends AbstractList<Item> {
  constructor(public array: JavaArray<Item>) {
    super();
  }
  size$(): number {
    return this.array.length;
  }
  get$int(index: number): Item {
    return index >>> 0 < this.array.length ? (this.array[index] as Item) : outOfBounds(this.array, index);
  }
  override set$int$Object(index: number, item: Item): Item {
    const old = this.get$int(index);
    checkStore(this.array, item);
    this.array[index] = item;
    return old;
  }
}
defineClass('java.util.Arrays$ArrayList', ArrayView, RandomAccess, Serializable);

const sortAll = (array: JavaArray, order: Given = null): void => sortSpan(array, 0, array.length, order);
const searchAll = (array: JavaArray, key: unknown, order: Given = null): number =>
  searchSpan(array, 0, array.length, key, order);

export abstract class Arrays extends JavaObject {
  static readonly asList$ObjectArray = (array: JavaArray): AbstractList => new ArrayView(nonNull(array));
  static readonly sort$ObjectArray$Comparator = sortAll;
  static readonly parallelSort$ObjectArray$Comparator = sortAll;
  static readonly parallelSort$ComparableArray = sortAll;
  static readonly sort$ObjectArray$int$int$Comparator = sortSpan;
  static readonly binarySearch$ObjectArray$Object$Comparator = searchAll;
  static readonly binarySearch$ObjectArray$int$int$Object$Comparator = searchSpan;
  static readonly copyOf$ObjectArray$int$Class = copyOf;
  static readonly copyOfRange$ObjectArray$int$int$Class = copySpan;
  static readonly compare$ComparableArray$ComparableArray = compareArrays;
  static readonly deepEquals$ObjectArray$ObjectArray = deepEqual;
  static readonly deepHashCode$ObjectArray = deepHash;
  static readonly deepToString$ObjectArray = deepText;
  static readonly setAll$ObjectArray$IntFunction = setAll('apply$int');
  static readonly setAll$intArray$IntUnaryOperator = setAll('applyAsInt$int');
  static readonly setAll$longArray$IntToLongFunction = setAll('applyAsLong$int');
  static readonly setAll$doubleArray$IntToDoubleFunction = setAll('applyAsDouble$int');
}

function spanOf(array: JavaArray, from: number, to: number): JavaArray {
  checkSpan(array, from, to);
  return copySpan(array, from, to);
}

const onSpans =
  (compare: (a: JavaArray, b: JavaArray) => unknown) =>
  (a: JavaArray, aFrom: number, aTo: number, b: JavaArray, bFrom: number, bTo: number): unknown =>
    compare(spanOf(a, aFrom, aTo), spanOf(b, bFrom, bTo));

/** The methods that Java has once for each type of element, with `@` for that type. */
const OVERLOADED = {
  'fill$@Array$@': (array: JavaArray, value: unknown): void => fillSpan(array, 0, array.length, value),
  'fill$@Array$int$int$@': fillSpan,
  'sort$@Array': sortAll,
  'parallelSort$@Array': sortAll,
  'sort$@Array$int$int': sortSpan,
  'parallelSort$@Array$int$int': sortSpan,
  'binarySearch$@Array$@': searchAll,
  'binarySearch$@Array$int$int$@': searchSpan,
  'copyOf$@Array$int': copyOf,
  'copyOfRange$@Array$int$int': copySpan,
  'equals$@Array$@Array': equals,
  'mismatch$@Array$@Array': mismatch,
  'compare$@Array$@Array': compareArrays,
  'equals$@Array$int$int$@Array$int$int': onSpans(equals),
  'mismatch$@Array$int$int$@Array$int$int': onSpans(mismatch),
  'compare$@Array$int$int$@Array$int$int': onSpans(compareArrays),
  'hashCode$@Array': (array: JavaArray | null): number => (array === null ? 0 : hashOfAll(references(array))),
  'toString$@Array': (array: JavaArray | null): string => (array === null ? 'null' : listed(references(array), textOf)),
};
for (const type of ['boolean', 'byte', 'char', 'short', 'int', 'long', 'float', 'double', 'Object'])
  for (const [key, method] of Object.entries(OVERLOADED))
    Object.assign(Arrays, { [key.replaceAll('@', type)]: method });
defineClass('java.util.Arrays', Arrays);
