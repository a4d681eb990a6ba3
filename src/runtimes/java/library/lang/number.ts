import type { Long } from '../../vm/longs.ts';
import { JavaObject, Serializable } from '../../vm/object.ts';
import { defineClass } from '../../vm/type.ts';

export const BOX_COST = 8;

export abstract class JavaNumber extends JavaObject {
  abstract intValue$(): number;
  abstract longValue$(): Long;
  abstract floatValue$(): number;
  abstract doubleValue$(): number;

  byteValue$(): number {
    return (this.intValue$() << 24) >> 24;
  }

  shortValue$(): number {
    return (this.intValue$() << 16) >> 16;
  }
}
defineClass('java.lang.Number', JavaNumber, Serializable);
