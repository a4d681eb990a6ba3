import { boxed } from '../../lang/boxes.ts';

/** Java has its streams, optionals and functions once for objects, and once for each of three primitives. */
export interface Kind {
  /** As in `IntStream`. It is empty for objects. */
  readonly name: string;
  /** As a parameter, in a method's key. */
  readonly type: string;
  /** As in `applyAsInt`. */
  readonly as: string;
  readonly array: string;
  box(value: unknown): unknown;
}

const primitive = (name: string, descriptor: string): Kind => ({
  name,
  type: name.toLowerCase(),
  as: `As${name}`,
  array: `[${descriptor}`,
  box: (value) => boxed(descriptor, value),
});

export const OBJECTS: Kind = { name: '', type: 'Object', as: '', array: '[Ljava.lang.Object;', box: (value) => value };
export const INTS = primitive('Int', 'I');
export const LONGS = primitive('Long', 'J');
export const DOUBLES = primitive('Double', 'D');
export const NUMBERS = [INTS, LONGS, DOUBLES];
export const KINDS = [OBJECTS, ...NUMBERS];
