import { newArray } from '../../vm/arrays.ts';
import { type Long, l2d } from '../../vm/longs.ts';
import { burn } from '../../vm/machine.ts';
import { JavaObject } from '../../vm/object.ts';
import { defineClass, defineInterface, described } from '../../vm/type.ts';
import { nonNull } from '../../vm/values.ts';
import { textOfChars } from '../lang/string.ts';
import { addOverloads } from '../overloads.ts';
import { streamOf } from '../util/collection.ts';
import { type Charset, charsetOf } from './charset.ts';
import { IOException } from './exceptions.ts';
import { type File, FileInputStream } from './file.ts';
import { BUFFER, Closeable, checkPart, closed, type InputStream, MemoryInput } from './streams.ts';

const newChars = (length: number): number[] => newArray(described('[C'), length);

abstract class Readable extends JavaObject {}
defineInterface('java.lang.Readable', Readable);

export abstract class Reader extends Closeable {
  abstract read$charArray$int$int(target: number[], start: number, count: number): number;

  /** All that is left. */
  rest(): string {
    const piece = newChars(BUFFER);
    let text = '';
    for (let count = 0; count >= 0; count = this.read$charArray(piece), burn(20)) text += textOfChars(piece, 0, count);
    return text;
  }

  read$(): number {
    const one = newChars(1);
    return this.read$charArray(one) < 0 ? -1 : (one[0] as number);
  }
  read$charArray(target: number[]): number {
    return this.read$charArray$int$int(target, 0, target.length);
  }
  skip$long(count: Long): Long {
    let done = 0;
    for (; done < l2d(count) && this.read$() >= 0; burn(4)) done++;
    return done;
  }
  transferTo$Writer(target: { write$String(text: string): void }): Long {
    const text = this.rest();
    target.write$String(text);
    return text.length;
  }
  ready$(): boolean {
    return false;
  }
  markSupported$(): boolean {
    return false;
  }
  mark$int(): void {
    throw new IOException('mark() not supported');
  }
  reset$(): void {
    throw new IOException('reset() not supported');
  }
}
defineClass('java.io.Reader', Reader, Readable);

/** Takes its whole text from its source when it is first read. */
abstract class WholeReader extends Reader {
  protected at = 0;
  private marked = 0;
  private loaded: string | null = null;
  private isClosed = false;

  protected abstract load(): string;
  protected get text(): string {
    if (this.isClosed) closed();
    this.loaded ??= this.load();
    return this.loaded;
  }

  override read$(): number {
    return this.at < this.text.length ? this.text.charCodeAt(this.at++) : -1;
  }
  read$charArray$int$int(target: number[], start: number, count: number): number {
    checkPart(target, start, count);
    const { text } = this;
    const length = Math.min(count, text.length - this.at);
    burn(length);
    for (let index = 0; index < length; index++) target[start + index] = text.charCodeAt(this.at++);
    return length === 0 && count > 0 ? -1 : length;
  }
  override ready$(): boolean {
    return this.at < this.text.length;
  }
  override markSupported$(): boolean {
    return true;
  }
  override mark$int(): void {
    this.marked = this.at;
  }
  override reset$(): void {
    this.at = this.marked;
  }
  close$(): void {
    this.isClosed = true;
  }
}

class StringReader extends WholeReader {
  private source = '';
  protected load(): string {
    return this.source;
  }
  new$String(text: string): void {
    this.source = nonNull(text);
  }
}
defineClass('java.io.StringReader', StringReader);

class CharArrayReader extends StringReader {
  new$charArray(codes: number[], start?: number, count?: number): void {
    this.new$String(textOfChars(codes, start, count));
  }
}
addOverloads(CharArrayReader.prototype, { new$charArray: 'new$charArray$int$int' });
defineClass('java.io.CharArrayReader', CharArrayReader);

class InputStreamReader extends WholeReader {
  private source: InputStream = new MemoryInput();
  private charset = charsetOf();

  protected load(): string {
    return this.charset.decode(this.source.take());
  }
  new$InputStream(source: InputStream): void {
    this.source = nonNull(source);
  }
  new$InputStream$Charset(source: InputStream, charset: Charset | string): void {
    this.new$InputStream(source);
    this.charset = charsetOf(charset);
  }
  new$InputStream$String(source: InputStream, charset: string): void {
    this.new$InputStream$Charset(source, charset);
  }
  override close$(): void {
    super.close$();
    this.source.close$();
  }
}
defineClass('java.io.InputStreamReader', InputStreamReader);

class FileReader extends InputStreamReader {
  new$File(file: File | string): void {
    this.new$InputStream(new FileInputStream().new$File(file));
  }
  new$String(path: string): void {
    this.new$File(path);
  }
  new$File$Charset(file: File | string, charset: Charset): void {
    this.new$InputStream$Charset(new FileInputStream().new$File(file), charset);
  }
  new$String$Charset(path: string, charset: Charset): void {
    this.new$File$Charset(path, charset);
  }
}
defineClass('java.io.FileReader', FileReader);

/** The line that starts at `start`, and where the next one does. */
export function lineAt(text: string, start: number): [line: string, next: number] {
  let end = start;
  while (end < text.length && text[end] !== '\n' && text[end] !== '\r') end++;
  burn(20 + end - start);
  return [text.slice(start, end), Math.min(text.length, end + (text.startsWith('\r\n', end) ? 2 : 1))];
}

class BufferedReader extends WholeReader {
  private source: Reader = new StringReader();

  protected load(): string {
    return this.source.rest();
  }
  private *lines(): Generator<string> {
    for (let line = this.readLine$(); line !== null; line = this.readLine$()) yield line;
  }
  new$Reader(source: Reader): void {
    this.source = nonNull(source);
  }
  new$Reader$int(source: Reader): void {
    this.new$Reader(source);
  }
  readLine$(): string | null {
    if (this.at >= this.text.length) return null;
    const [line, next] = lineAt(this.text, this.at);
    this.at = next;
    return line;
  }
  lines$(): JavaObject {
    return streamOf(this.lines());
  }
  override close$(): void {
    super.close$();
    this.source.close$();
  }
}
defineClass('java.io.BufferedReader', BufferedReader);

class LineNumberReader extends BufferedReader {
  private line = 0;

  protected override load(): string {
    return super.load().replace(/\r\n?/g, '\n');
  }
  override read$(): number {
    const code = super.read$();
    if (code === 10) this.line++;
    return code;
  }
  override readLine$(): string | null {
    const line = super.readLine$();
    if (line !== null) this.line++;
    return line;
  }
  getLineNumber$(): number {
    return this.line;
  }
  setLineNumber$int(line: number): void {
    this.line = line;
  }
}
defineClass('java.io.LineNumberReader', LineNumberReader);
