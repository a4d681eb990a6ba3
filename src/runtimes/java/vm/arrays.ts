import { work } from '../../../core/work.ts';
import { burn, machine } from './machine.ts';
import { described, raise, type Type } from './type.ts';

/**
 * A plain array that knows its type. It takes a tenth of the time to make that a typed array does, and 150 bytes less.
 * Bytes are signed, and booleans are 0 and 1. It never has holes, and its length never changes.
 */
export type JavaArray<Element = unknown> = Element[] & { javaType: Type };

const LONGEST_BLANK = 4096;
const ELEMENTS_PER_UNIT = 4;
const ALLOCATION = 18;
const DOUBLE = described('D');
const FLOAT = described('F');

function filled(first: unknown, rest: unknown, length: number): unknown[] {
  const blank = [first];
  while (blank.length < length) blank.push(rest);
  blank[0] = rest;
  return blank;
}

// V8 keeps an array that has held a fraction as raw doubles, and so it does with copies. In a sealed realm only
// `toSpliced` makes such a copy quickly.
const FRACTIONS = filled(0.5, 0, LONGEST_BLANK);
const WHOLES = filled(0, 0, LONGEST_BLANK);
const NULLS = filled(null, null, LONGEST_BLANK);

/** Makes `elements` itself a Java array. */
export function asArray<Element>(type: Type, elements: Element[]): JavaArray<Element> {
  work.done += ALLOCATION + ((elements.length / ELEMENTS_PER_UNIT) | 0);
  const array = elements as JavaArray<Element> & { holdsObjects?: true };
  array.javaType = type;
  // Where code sees numbers and objects in arrays of one shape, as `arraycopy` does, V8 boxes the numbers for good.
  if (!type.element?.isPrimitive) array.holdsObjects = true;
  return array;
}

const libraryArrays = new Map<string, Type>();

/** A Java array of the library's type `descriptor`, such as `[I` or `[Ljava.lang.String;`, with these elements. */
export function arrayOf<Element>(descriptor: string, elements: Iterable<Element>): JavaArray<Element> {
  const type = libraryArrays.get(descriptor) ?? described(descriptor);
  libraryArrays.set(descriptor, type);
  return asArray(type, [...elements]);
}

export function newArray<Element>(type: Type, length: number): JavaArray<Element> {
  const { element } = type;
  const blank = element === DOUBLE || element === FLOAT ? FRACTIONS : element?.isPrimitive ? WHOLES : NULLS;
  return asArray(type, copyOf(blank, length) as Element[]);
}

/** A plain array, for the library's own use. */
export const nulls = (length: number): null[] => copyOf(NULLS, length) as null[];

const copyOf = (blank: unknown[], length: number): unknown[] =>
  (length >>> 0 <= LONGEST_BLANK ? blank : longBlank(blank, length)).toSpliced(length);

function longBlank(blank: unknown[], length: number): unknown[] {
  checkLength(length);
  machine().host.allocate(8 * length);
  burn(length >> 1);
  return filled(blank === FRACTIONS ? 0.5 : blank[0], blank[0], length);
}

function checkLength(length: number): void {
  if (length < 0) raise('java.lang.NegativeArraySizeException', String(length));
}

export function newArrays(type: Type, lengths: readonly number[], depth = 0): JavaArray {
  if (depth === 0) for (let index = 0; index < lengths.length; index++) checkLength(lengths[index] as number);
  const array = newArray(type, lengths[depth] as number);
  burn(0);
  if (depth + 1 < lengths.length)
    for (let index = 0; index < array.length; index++)
      array[index] = newArrays(type.element as Type, lengths, depth + 1);
  return array;
}

export const cloneArray = <Element>(array: JavaArray<Element>): JavaArray<Element> =>
  asArray(array.javaType, array.toSpliced(array.length));

export function outOfBounds(array: readonly unknown[], index: number): never {
  return raise('java.lang.ArrayIndexOutOfBoundsException', `Index ${index} out of bounds for length ${array.length}`);
}
