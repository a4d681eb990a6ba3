import { burn } from '../../vm/machine.ts';
import { JavaObject } from '../../vm/object.ts';
import { defineClass } from '../../vm/type.ts';
import { nonNull, textOf } from '../../vm/values.ts';
import { charactersOf } from '../lang/string.ts';
import { Enumeration, noSuchElement } from './iterator.ts';

class StringTokenizer extends Enumeration<string> {
  private text = '';
  private delimiters = ' \t\n\r\f';
  private givesDelimiters = false;
  private at = 0;

  private skip(from: number, delimiters: boolean): number {
    let at = from;
    for (; at < this.text.length && this.delimiters.includes(this.text.charAt(at)) === delimiters; at++)
      burn(6 + (this.delimiters.length >> 2));
    return at;
  }
  private startFrom(at: number): number {
    return this.givesDelimiters ? at : this.skip(at, true);
  }
  private endFrom(start: number): number {
    return Math.max(start + 1, this.skip(start, false));
  }

  new$String(text: string): void {
    this.text = nonNull(text);
  }
  new$String$String(text: string, delimiters: string): void {
    this.new$String$String$boolean(text, delimiters, false);
  }
  new$String$String$boolean(text: string, delimiters: string, givesDelimiters: boolean): void {
    [this.text, this.delimiters, this.givesDelimiters] = [nonNull(text), delimiters, givesDelimiters];
  }
  hasMoreTokens$(): boolean {
    return this.startFrom(this.at) < this.text.length;
  }
  nextToken$(): string {
    const start = this.startFrom(this.at);
    if (start >= this.text.length) noSuchElement();
    this.at = this.endFrom(start);
    return this.text.slice(start, this.at);
  }
  nextToken$String(delimiters: string): string {
    this.delimiters = delimiters;
    return this.nextToken$();
  }
  countTokens$(): number {
    let count = 0;
    for (let at = this.startFrom(this.at); at < this.text.length; at = this.startFrom(this.endFrom(at)), burn(6))
      count++;
    return count;
  }
  hasMoreElements$(): boolean {
    return this.hasMoreTokens$();
  }
  nextElement$(): string {
    return this.nextToken$();
  }
}
defineClass('java.util.StringTokenizer', StringTokenizer);

export class StringJoiner extends JavaObject {
  private joined: string | null = null;
  private whenEmpty: string | null = null;

  constructor(
    private separator = '',
    private prefix = '',
    private suffix = '',
  ) {
    super();
  }
  new$CharSequence(separator: unknown): void {
    this.separator = charactersOf(separator);
  }
  new$CharSequence$CharSequence$CharSequence(separator: unknown, prefix: unknown, suffix: unknown): void {
    [this.separator, this.prefix, this.suffix] = [charactersOf(separator), charactersOf(prefix), charactersOf(suffix)];
  }
  setEmptyValue$CharSequence(text: unknown): this {
    this.whenEmpty = charactersOf(text);
    return this;
  }
  add$CharSequence(part: unknown): this {
    const text = (this.joined === null ? '' : this.separator) + textOf(part);
    burn(10 + text.length);
    this.joined = (this.joined ?? '') + text;
    return this;
  }
  merge$StringJoiner({ joined }: StringJoiner): this {
    return joined === null ? this : this.add$CharSequence(joined);
  }
  length$(): number {
    return this.toString$().length;
  }
  override toString$(): string {
    return (this.joined === null ? this.whenEmpty : null) ?? this.prefix + (this.joined ?? '') + this.suffix;
  }
}
defineClass('java.util.StringJoiner', StringJoiner);
