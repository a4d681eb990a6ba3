import { work } from '../../../../core/work.ts';
import type { JavaArray } from '../../vm/arrays.ts';
import type { Long } from '../../vm/longs.ts';
import { burn } from '../../vm/machine.ts';
import { Serializable } from '../../vm/object.ts';
import { charText, compareTexts, PRIMITIVE_TEXTS, paidText } from '../../vm/text.ts';
import { defineClass } from '../../vm/type.ts';
import { textOf } from '../../vm/values.ts';
import { addOverloads } from '../overloads.ts';
import { Appendable, Comparable } from './interfaces.ts';
import { charactersOf, checkRange, JavaString, Text, textOfChars } from './string.ts';
import { NegativeArraySizeException } from './throwable.ts';

/** Changing the middle of a string copies it, at the speed of memory. */
const COPIED_PER_UNIT = 32;

/** How `append` and `insert` write each type of value. */
const TEXTS: Readonly<Record<string, (value: never) => string>> = {
  Object: textOf,
  String: textOf,
  StringBuffer: textOf,
  CharSequence: textOf,
  charArray: textOfChars,
  ...PRIMITIVE_TEXTS,
};

abstract class Builder extends Text {
  static {
    for (const [type, toText] of Object.entries(TEXTS)) {
      Object.assign(Builder.prototype, {
        [`append$${type}`](this: Builder, value: never): Builder {
          this.value += paidText(toText(value));
          return this;
        },
        [`insert$int$${type}`](this: Builder, at: number, value: never): Builder {
          return this.replace$int$int$String(at, at, toText(value));
        },
      });
    }
  }

  declare append$String: (text: string) => this;

  new$int(capacity: number): void {
    if (capacity < 0) throw new NegativeArraySizeException(String(capacity));
  }

  new$String(text: unknown): void {
    this.value = charactersOf(text);
  }

  new$CharSequence(text: unknown): void {
    this.new$String(text);
  }

  append$CharSequence$int$int(text: unknown, start: number, end: number): this {
    return this.append$String(new JavaString(textOf(text)).substring$int$int(start, end));
  }

  append$charArray$int$int(codes: JavaArray<number>, start: number, count: number): this {
    return this.append$String(textOfChars(codes, start, count));
  }

  insert$int$CharSequence$int$int(at: number, text: unknown, start: number, end: number): this {
    return this.replace$int$int$String(at, at, new JavaString(textOf(text)).substring$int$int(start, end));
  }

  insert$int$charArray$int$int(at: number, codes: JavaArray<number>, start: number, count: number): this {
    return this.replace$int$int$String(at, at, textOfChars(codes, start, count));
  }

  repeat$CharSequence$int(text: unknown, count: number): this {
    return this.append$String(new JavaString(textOf(text)).repeat$int(count));
  }

  repeat$int$int(code: number, count: number): this {
    return this.repeat$CharSequence$int(String.fromCodePoint(code), count);
  }

  appendCodePoint$int(code: number): this {
    return this.append$String(String.fromCodePoint(code));
  }

  replace$int$int$String(start: number, end: number, text: string): this {
    const { value } = this;
    checkRange(start, Math.min(end, value.length), value.length);
    work.done += Math.floor(value.length / COPIED_PER_UNIT);
    this.value = value.slice(0, start) + charactersOf(text) + value.slice(end);
    return this;
  }

  delete$int$int(start: number, end: number): this {
    return this.replace$int$int$String(start, end, '');
  }

  deleteCharAt$int(index: number): this {
    this.charAt$int(index);
    return this.delete$int$int(index, index + 1);
  }

  setCharAt$int$char(index: number, code: number): void {
    this.charAt$int(index);
    this.replace$int$int$String(index, index + 1, charText(code));
  }

  setLength$int(length: number): void {
    checkRange(0, length, length);
    burn(Math.max(0, length - this.value.length));
    this.value = this.value.slice(0, length).padEnd(length, '\0');
  }

  reverse$(): this {
    burn(10 * this.value.length);
    this.value = [...this.value].reverse().join('');
    return this;
  }

  capacity$(): Long {
    return Math.max(16, this.value.length);
  }

  ensureCapacity$int(): void {}

  trimToSize$(): void {}

  compareTo$Object(other: Builder): number {
    return compareTexts(this.value, other.value);
  }
}

addOverloads(Builder.prototype, { compareTo$Object: 'compareTo$StringBuilder compareTo$StringBuffer' });

export class StringBuilder extends Builder {}
defineClass('java.lang.StringBuilder', StringBuilder, Appendable, Comparable, Serializable);

export class StringBuffer extends Builder {}
defineClass('java.lang.StringBuffer', StringBuffer, Appendable, Comparable, Serializable);
