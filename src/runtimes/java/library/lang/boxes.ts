import type { JavaObject } from '../../vm/object.ts';
import { JavaBoolean } from './boolean.ts';
import { Character } from './character.ts';
import { Double, Float } from './fractions.ts';
import { Byte, Integer, JavaLong, Short } from './wholes.ts';

const BOXES: Readonly<Record<string, (value: never) => JavaObject>> = {
  Z: JavaBoolean.valueOf$boolean,
  B: Byte.valueOf$byte,
  C: Character.valueOf$char,
  S: Short.valueOf$short,
  I: Integer.valueOf$int,
  J: JavaLong.valueOf$long,
  F: Float.valueOf$float,
  D: Double.valueOf$double,
};

/** A value of the type `descriptor`, as a reference. */
export const boxed = (descriptor: string, value: unknown): unknown => BOXES[descriptor]?.(value as never) ?? value;
