import { work } from '../../../../core/work.ts';
import { arrayOf, type JavaArray, outOfBounds } from '../../vm/arrays.ts';
import type { Long } from '../../vm/longs.ts';
import { burn } from '../../vm/machine.ts';
import { Serializable } from '../../vm/object.ts';
import { charText, compareTexts, doubleText, floatText, hashOfText, paidText } from '../../vm/text.ts';
import { defineClass } from '../../vm/type.ts';
import { cast, nonNull, textOf } from '../../vm/values.ts';
import { Character, WHITE_SPACE } from './character.ts';
import { CharSequence, Comparable } from './interfaces.ts';
import { each, type JavaIterable } from './iterable.ts';
import { IllegalArgumentException, StringIndexOutOfBoundsException } from './throwable.ts';

const VISIBLE = new RegExp(`[^${WHITE_SPACE}]`);
const LAST_VISIBLE = new RegExp(`^.*[^${WHITE_SPACE}]`, 's');

export function checkRange(start: number, end: number, length: number): void {
  if (start < 0 || start > end || end > length)
    throw new StringIndexOutOfBoundsException(`begin ${start}, end ${end}, length ${length}`);
}

/** The characters of a `CharSequence` that must not be null. */
export const charactersOf = (sequence: unknown): string => paidText(textOf(nonNull(sequence)));

export function textOfChars(codes: readonly number[], start = 0, count = codes.length): string {
  checkRange(start, start + count, codes.length);
  work.done += 5 * count;
  let text = '';
  for (let index = start; index < start + count; index++) text += charText(codes[index] as number);
  return text;
}

const foldedCase = (text: string): string =>
  text.replace(/./gs, (one) => charText(Character.toLowerCase$char(Character.toUpperCase$char(one.charCodeAt(0)))));

/** A search costs what it went through. */
function searched(found: number, from: number, otherwise: number): number {
  work.done += 5 + (Math.abs((found < 0 ? otherwise : found) - from) >> 2);
  return found;
}

/** What strings and their builders share. */
export abstract class Text extends CharSequence {
  constructor(public value = '') {
    super();
    if (typeof value !== 'string') cast(nonNull(value), STRING);
  }

  length$(): number {
    return this.value.length;
  }

  charAt$int(index: number): number {
    if (index >>> 0 < this.value.length) return this.value.charCodeAt(index);
    throw new StringIndexOutOfBoundsException(`index ${index}, length ${this.value.length}`);
  }

  codePointAt$int(index: number): number {
    return this.value.codePointAt(index) ?? this.charAt$int(index);
  }

  codePointCount$int$int(start: number, end: number): number {
    return [...this.substring$int$int(start, end)].length;
  }

  substring$int(start: number): string {
    return this.substring$int$int(start, this.value.length);
  }

  substring$int$int(start: number, end: number): string {
    checkRange(start, end, this.value.length);
    return paidText(this.value.slice(start, end));
  }

  subSequence$int$int(start: number, end: number): string {
    return this.substring$int$int(start, end);
  }

  getChars$int$int$charArray$int(start: number, end: number, target: JavaArray<number>, at: number): void {
    checkRange(start, end, this.value.length);
    if (at < 0 || at + end - start > target.length) outOfBounds(target, at);
    work.done += end - start;
    for (let index = start; index < end; index++) target[at + index - start] = this.value.charCodeAt(index);
  }

  indexOf$String(part: string): number {
    return this.indexOf$String$int(part, 0);
  }

  indexOf$String$int(part: string, from: number): number {
    const { value } = this;
    return searched(value.indexOf(nonNull(part), from), Math.min(Math.max(from, 0), value.length), value.length);
  }

  lastIndexOf$String(part: string): number {
    return this.lastIndexOf$String$int(part, this.value.length);
  }

  lastIndexOf$String$int(part: string, from: number): number {
    const { value } = this;
    return from < 0 ? -1 : searched(value.lastIndexOf(nonNull(part), from), Math.min(from, value.length), 0);
  }

  override toString$(): string {
    return this.value;
  }
}

/** A Java string is a JavaScript string. One of these is put round it for each call, and V8 optimises that away. */
export class JavaString extends Text {
  static readonly valueOf$Object = textOf;
  static readonly valueOf$boolean = (value: boolean): string => String(value);
  static readonly valueOf$char = charText;
  static readonly valueOf$int = (value: Long): string => paidText(String(value));
  static readonly valueOf$long = JavaString.valueOf$int;
  static readonly valueOf$float = floatText;
  static readonly valueOf$double = doubleText;
  static readonly valueOf$charArray = textOfChars;
  static readonly valueOf$charArray$int$int = textOfChars;
  static readonly copyValueOf$charArray = textOfChars;
  static readonly copyValueOf$charArray$int$int = textOfChars;
  static readonly join$CharSequence$CharSequenceArray = (separator: unknown, parts: readonly unknown[]): string =>
    paidText(parts.map((part) => paidText(textOf(part))).join(charactersOf(separator)));
  static readonly join$CharSequence$Iterable = (separator: unknown, parts: JavaIterable): string =>
    JavaString.join$CharSequence$CharSequenceArray(separator, [...each(parts)]);

  new$String(text: unknown): void {
    this.value = charactersOf(text);
  }

  new$StringBuilder(text: unknown): void {
    this.new$String(text);
  }

  new$StringBuffer(text: unknown): void {
    this.new$String(text);
  }

  new$charArray(codes: JavaArray<number>): void {
    this.value = textOfChars(codes);
  }

  new$charArray$int$int(codes: JavaArray<number>, start: number, count: number): void {
    this.value = textOfChars(codes, start, count);
  }

  override equals$Object(other: unknown): boolean {
    return this.value === other;
  }

  override hashCode$(): number {
    return hashOfText(this.value);
  }

  equalsIgnoreCase$String(other: string | null): boolean {
    return other?.length === this.value.length && this.compareToIgnoreCase$String(other) === 0;
  }

  contentEquals$CharSequence(other: unknown): boolean {
    return this.value === charactersOf(other);
  }

  contentEquals$StringBuffer(other: unknown): boolean {
    return this.contentEquals$CharSequence(other);
  }

  transform$Function(change: { apply$Object(text: string): unknown }): unknown {
    return change.apply$Object(this.value);
  }

  compareTo$String(other: string): number {
    return compareTexts(this.value, other);
  }

  compareTo$Object(other: unknown): number {
    return compareTexts(this.value, cast(other, STRING));
  }

  compareToIgnoreCase$String(other: string): number {
    return compareTexts(foldedCase(this.value), foldedCase(other));
  }

  regionMatches$int$String$int$int(start: number, other: string, otherStart: number, count: number): boolean {
    return this.regionMatches$boolean$int$String$int$int(false, start, other, otherStart, count);
  }

  regionMatches$boolean$int$String$int$int(
    anyCase: boolean,
    start: number,
    other: string,
    otherStart: number,
    count: number,
  ): boolean {
    if (start < 0 || otherStart < 0 || start + count > this.value.length || otherStart + count > other.length)
      return false;
    const part = (text: string, from: number): string =>
      (anyCase ? foldedCase : paidText)(text.slice(from, from + Math.max(count, 0)));
    return part(this.value, start) === part(other, otherStart);
  }

  startsWith$String(part: string): boolean {
    return this.value.startsWith(charactersOf(part));
  }

  startsWith$String$int(part: string, from: number): boolean {
    return from >= 0 && from <= this.value.length && this.value.startsWith(charactersOf(part), from);
  }

  endsWith$String(part: string): boolean {
    return this.value.endsWith(charactersOf(part));
  }

  contains$CharSequence(part: unknown): boolean {
    return this.indexOf$String(charactersOf(part)) >= 0;
  }

  indexOf$int(code: number): number {
    return this.indexOf$int$int(code, 0);
  }

  indexOf$int$int(code: number, from: number): number {
    return code >>> 0 > 0x10ffff ? -1 : this.indexOf$String$int(String.fromCodePoint(code), from);
  }

  lastIndexOf$int(code: number): number {
    return this.lastIndexOf$int$int(code, this.value.length);
  }

  lastIndexOf$int$int(code: number, from: number): number {
    return code >>> 0 > 0x10ffff ? -1 : this.lastIndexOf$String$int(String.fromCodePoint(code), from);
  }

  concat$String(other: string): string {
    return paidText(this.value + nonNull(other));
  }

  repeat$int(count: number): string {
    if (count < 0) throw new IllegalArgumentException(`count is negative: ${count}`);
    burn(Math.floor((count * this.value.length) / 2));
    return this.value.repeat(count);
  }

  replace$char$char(from: number, to: number): string {
    return this.replace$CharSequence$CharSequence(charText(from), charText(to));
  }

  replace$CharSequence$CharSequence(from: unknown, to: unknown): string {
    const replacement = charactersOf(to);
    return paidText(this.value).replaceAll(charactersOf(from), () => {
      burn(20 + replacement.length);
      return replacement;
    });
  }

  toUpperCase$(): string {
    return paidText(this.value).toUpperCase();
  }

  toUpperCase$Locale(): string {
    return this.toUpperCase$();
  }

  toLowerCase$(): string {
    return paidText(this.value).toLowerCase();
  }

  toLowerCase$Locale(): string {
    return this.toLowerCase$();
  }

  trim$(): string {
    return /[!-\uffff](.*[!-\uffff])?/s.exec(paidText(this.value))?.[0] ?? '';
  }

  strip$(): string {
    return new JavaString(this.stripLeading$()).stripTrailing$();
  }

  stripLeading$(): string {
    return this.isBlank$() ? '' : this.value.slice(this.value.search(VISIBLE));
  }

  stripTrailing$(): string {
    return LAST_VISIBLE.exec(paidText(this.value))?.[0] ?? '';
  }

  isBlank$(): boolean {
    return !VISIBLE.test(paidText(this.value));
  }

  intern$(): string {
    return this.value;
  }

  toCharArray$(): JavaArray<number> {
    work.done += 5 * this.value.length;
    return arrayOf(
      '[C',
      Array.from(this.value.split(''), (one) => one.charCodeAt(0)),
    );
  }
}
const STRING = defineClass('java.lang.String', JavaString, Comparable, Serializable);
