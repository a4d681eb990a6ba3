import { work } from '../../../../core/work.ts';
import { arrayOf, type JavaArray } from '../../vm/arrays.ts';
import { classObject, JavaObject, Serializable } from '../../vm/object.ts';
import { charText } from '../../vm/text.ts';
import { defineClass, described } from '../../vm/type.ts';
import { cast } from '../../vm/values.ts';
import { addOverloads } from '../overloads.ts';
import { Comparable } from './interfaces.ts';

const TEST_COST = 15;

/** Java's white space, which leaves out the spaces that do not break. */
export const WHITE_SPACE = '\\t-\\r\\x1c-\\x20\\u1680\\u2000-\\u2006\\u2008-\\u200a\\u2028\\u2029\\u205f\\u3000';

const textAt = (code: number): string => (code >>> 0 <= 0x10ffff ? String.fromCodePoint(code) : '');

const matching =
  (pattern: RegExp) =>
  (code: number): boolean => {
    work.done += TEST_COST;
    return pattern.test(textAt(code));
  };

/** A character whose other case is several characters stays as it is. */
const changing =
  (change: (text: string) => string) =>
  (code: number): number => {
    work.done += TEST_COST;
    const changed = change(textAt(code));
    return changed.length === textAt(code).length ? (changed.codePointAt(0) ?? code) : code;
  };

function digit(code: number, radix: number): number {
  work.done += TEST_COST;
  const value = radix >= 2 ? parseInt(textAt(code), radix) : Number.NaN;
  return Number.isNaN(value) ? -1 : value;
}

export class Character extends JavaObject {
  static readonly valueOf$char = (code: number): Character => ASCII[code] ?? new Character(code);
  static readonly toString$char = charText;
  static readonly toString$int = textAt;
  static readonly hashCode$char = (code: number): number => code;
  static readonly compare$char$char = (a: number, b: number): number => a - b;
  static readonly isDigit$char = matching(/\p{Nd}/u);
  static readonly isDigit$int = Character.isDigit$char;
  static readonly isLetter$char = matching(/\p{L}/u);
  static readonly isLetter$int = Character.isLetter$char;
  static readonly isLetterOrDigit$char = matching(/[\p{L}\p{Nd}]/u);
  static readonly isLetterOrDigit$int = Character.isLetterOrDigit$char;
  static readonly isAlphabetic$int = matching(/\p{Alphabetic}/u);
  static readonly isUpperCase$char = matching(/\p{Uppercase}/u);
  static readonly isUpperCase$int = Character.isUpperCase$char;
  static readonly isLowerCase$char = matching(/\p{Lowercase}/u);
  static readonly isLowerCase$int = Character.isLowerCase$char;
  static readonly isWhitespace$char = matching(new RegExp(`[${WHITE_SPACE}]`));
  static readonly isWhitespace$int = Character.isWhitespace$char;
  static readonly isSpaceChar$char = matching(/\p{Z}/u);
  static readonly isISOControl$char = matching(/\p{Cc}/u);
  static readonly isJavaIdentifierStart$char = matching(/[\p{L}\p{Nl}\p{Sc}\p{Pc}]/u);
  static readonly isJavaIdentifierPart$char = matching(/[\p{L}\p{Nl}\p{Sc}\p{Pc}\p{Nd}\p{Mn}\p{Mc}]/u);
  static readonly isHighSurrogate$char = (code: number): boolean => code >> 10 === 0x36;
  static readonly isLowSurrogate$char = (code: number): boolean => code >> 10 === 0x37;
  static readonly isSurrogate$char = (code: number): boolean => code >> 11 === 0x1b;
  static readonly isSpace$char = matching(/[ \t\n\f\r]/);
  static readonly isValidCodePoint$int = (code: number): boolean => textAt(code) !== '';
  static readonly toChars$int = (code: number): JavaArray<number> =>
    arrayOf(
      '[C',
      textAt(code)
        .split('')
        .map((one) => one.charCodeAt(0)),
    );
  static readonly charCount$int = (code: number): number => (code > 0xffff ? 2 : 1);
  static readonly toUpperCase$char = changing((text) => text.toUpperCase());
  static readonly toUpperCase$int = Character.toUpperCase$char;
  static readonly toLowerCase$char = changing((text) => text.toLowerCase());
  static readonly toLowerCase$int = Character.toLowerCase$char;
  static readonly digit$char$int = digit;
  static readonly digit$int$int = digit;
  static readonly getNumericValue$char = (code: number): number => digit(code, 36);
  static readonly forDigit$int$int = (value: number, radix: number): number =>
    value >= 0 && value < radix && radix >= 2 && radix <= 36 ? value.toString(radix).charCodeAt(0) : 0;

  static get $TYPE(): JavaObject {
    return classObject(described('C'));
  }

  constructor(public value = 0) {
    super();
  }

  new$char(code: number): void {
    this.value = code;
  }

  charValue$(): number {
    return this.value;
  }

  override equals$Object(other: unknown): boolean {
    return other instanceof Character && other.value === this.value;
  }

  override hashCode$(): number {
    return this.value;
  }

  override toString$(): string {
    return charText(this.value);
  }

  compareTo$Character(other: Character): number {
    return this.value - other.value;
  }

  compareTo$Object(other: unknown): number {
    return this.compareTo$Character(cast(other, this.javaType));
  }
}
for (const name of ['isSpaceChar', 'isISOControl', 'isJavaIdentifierStart', 'isJavaIdentifierPart', 'getNumericValue'])
  addOverloads(Character, { [`${name}$char`]: `${name}$int` });
defineClass('java.lang.Character', Character, Comparable, Serializable);

const ASCII: readonly Character[] = Array.from({ length: 128 }, (_, code) => Object.freeze(new Character(code)));
