import type { Long } from '../../vm/longs.ts';
import { burn } from '../../vm/machine.ts';
import type { JavaObject } from '../../vm/object.ts';
import { defineClass } from '../../vm/type.ts';
import { nonNull } from '../../vm/values.ts';
import { type Charset, charsetOf } from '../io/charset.ts';
import { type File, FileInputStream } from '../io/file.ts';
import { lineAt, type Reader } from '../io/readers.ts';
import { Closeable, type InputStream } from '../io/streams.ts';
import { Double, Float } from '../lang/fractions.ts';
import { defineException, IllegalStateException, NumberFormatException } from '../lang/throwable.ts';
import { Byte, Integer, JavaLong, Short } from '../lang/wholes.ts';
import { addOverloads } from '../overloads.ts';
import { streamOf } from './collection.ts';
import { JavaIterator, NoSuchElementException, noSuchElement } from './iterator.ts';
import { type Pattern, patternOf } from './regex/pattern.ts';

const InputMismatchException = defineException('java.util.InputMismatchException', NoSuchElementException);

/** Gives a token's value, or undefined if it is not of the kind. */
type Reading = (token: string) => Long | boolean | string | undefined;

/** It takes its whole text from its source when it is made. */
class Scanner extends JavaIterator<string> {
  private text = '';
  private at = 0;
  private source: Closeable | null = null;
  private isClosed = false;
  private delimiter = patternOf('\\s+');

  private get place(): number {
    if (this.isClosed) throw new IllegalStateException('Scanner closed');
    return this.at;
  }
  /** The next token and where it ends. */
  private ahead(): [token: string, end: number] | null {
    const { text, place } = this;
    const gaps = this.delimiter.matcherOn(text);
    const start = gaps.region$int$int(place, text.length).lookingAt$() ? gaps.end$() : place;
    if (start === text.length) return null;
    gaps.region$int$int(start, text.length);
    const isFound = gaps.find$() && (gaps.end$() > start || gaps.find$());
    const end = isFound ? gaps.start$() : text.length;
    return [text.slice(start, end), end];
  }
  has(read: Reading): boolean {
    const [token] = this.ahead() ?? [];
    return token !== undefined && read(token) !== undefined;
  }
  take(read: Reading): unknown {
    const [token, end] = this.ahead() ?? noSuchElement();
    const value = read(token);
    if (value === undefined) throw new InputMismatchException(`For input string: "${token}"`);
    this.at = end;
    return value;
  }
  private *tokens(): Generator<string> {
    while (this.hasNext$()) yield this.next$();
  }

  new$String(text: string): void {
    this.text = nonNull(text);
  }
  new$Readable(reader: Reader): void {
    [this.text, this.source] = [reader.rest(), reader];
  }
  new$InputStream(source: InputStream, charset?: Charset | string): void {
    [this.text, this.source] = [charsetOf(charset).decode(source.take()), source];
  }
  new$File(file: File, charset?: Charset | string): void {
    this.new$InputStream(new FileInputStream().new$File(file), charset);
  }
  useDelimiter$Pattern(pattern: Pattern): this {
    this.delimiter = pattern;
    return this;
  }
  useDelimiter$String(pattern: string): this {
    return this.useDelimiter$Pattern(patternOf(pattern));
  }
  delimiter$(): Pattern {
    return this.delimiter;
  }
  useLocale$Locale(): this {
    return this;
  }
  hasNext$(): boolean {
    return this.ahead() !== null;
  }
  next$(): string {
    return this.take(String) as string;
  }
  hasNext$String(pattern: string): boolean {
    return this.has(matching(pattern));
  }
  next$String(pattern: string): unknown {
    return this.take(matching(pattern));
  }
  hasNextLine$(): boolean {
    return this.place < this.text.length;
  }
  nextLine$(): string {
    if (!this.hasNextLine$()) throw new NoSuchElementException('No line found');
    const [line, next] = lineAt(this.text, this.at);
    this.at = next;
    return line;
  }
  findInLine$String(pattern: string): string | null {
    const [line] = lineAt(this.text, this.place);
    const matcher = patternOf(pattern).matcherOn(line);
    if (!matcher.find$()) return null;
    this.at += matcher.end$();
    return matcher.group$();
  }
  skip$String(pattern: string): this {
    const matcher = patternOf(pattern).matcherOn(this.text).region$int$int(this.place, this.text.length);
    this.at = matcher.lookingAt$() ? matcher.end$() : noSuchElement();
    return this;
  }
  tokens$(): JavaObject {
    return streamOf(this.tokens());
  }
  ioException$(): null {
    return null;
  }
  close$(): void {
    this.isClosed = true;
    this.source?.close$();
  }
}

const matching =
  (pattern: string): Reading =>
  (token) =>
    patternOf(pattern).matcherOn(token).matches$() ? token : undefined;

/** A number may have commas between its thousands, and no letter after it. */
const numeric =
  (parse: (text: string) => Long): Reading =>
  (token) => {
    burn(100 + token.length);
    if (!/(\d|\.|NaN|Infinity)$/.test(token)) return undefined;
    try {
      return parse(token.replace(/^[+-]?\d{1,3}(,\d{3})+(?!\d)/, (grouped) => grouped.replaceAll(',', '')));
    } catch (thrown) {
      if (thrown instanceof NumberFormatException) return undefined;
      throw thrown;
    }
  };

const READINGS: Readonly<Record<string, Reading>> = {
  Boolean: (token) => (/^(true|false)$/i.test(token) ? token.length === 4 : undefined),
  Byte: numeric(Byte.parseByte$String),
  Short: numeric(Short.parseShort$String),
  Int: numeric(Integer.parseInt$String),
  Long: numeric(JavaLong.parseLong$String),
  Float: numeric(Float.parseFloat$String),
  Double: numeric(Double.parseDouble$String),
};
for (const [name, read] of Object.entries(READINGS)) {
  Object.assign(Scanner.prototype, {
    [`hasNext${name}$`](this: Scanner): boolean {
      return this.has(read);
    },
    [`next${name}$`](this: Scanner): unknown {
      return this.take(read);
    },
  });
}
addOverloads(Scanner.prototype, {
  new$InputStream: 'new$InputStream$String new$InputStream$Charset',
  new$File: 'new$File$String new$File$Charset',
});
defineClass('java.util.Scanner', Scanner, Closeable);
