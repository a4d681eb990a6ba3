import { JavaObject } from '../../vm/object.ts';
import { defineInterface } from '../../vm/type.ts';

export abstract class Comparable<Other = unknown> extends JavaObject {
  abstract compareTo$Object(other: Other): number;
}
defineInterface('java.lang.Comparable', Comparable);

export abstract class Runnable extends JavaObject {
  abstract run$(): void;
}
defineInterface('java.lang.Runnable', Runnable);

export abstract class AutoCloseable extends JavaObject {
  abstract close$(): void;
}
defineInterface('java.lang.AutoCloseable', AutoCloseable);

export abstract class Appendable extends JavaObject {
  abstract append$char(code: number): Appendable;
  abstract append$CharSequence(text: unknown): Appendable;
  abstract append$CharSequence$int$int(text: unknown, start: number, end: number): Appendable;
}
defineInterface('java.lang.Appendable', Appendable);

/** One that is a string has these methods only through `receiver`. `textOf` gives any one's characters. */
export abstract class CharSequence extends JavaObject {
  abstract length$(): number;
  abstract charAt$int(index: number): number;
  abstract subSequence$int$int(start: number, end: number): unknown;

  isEmpty$(): boolean {
    return this.length$() === 0;
  }
}
defineInterface('java.lang.CharSequence', CharSequence);
