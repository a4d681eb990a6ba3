import { burn } from '../../vm/machine.ts';
import { charText } from '../../vm/text.ts';
import { defineClass } from '../../vm/type.ts';
import { nonNull, textOf } from '../../vm/values.ts';
import { StringBuffer } from '../lang/builders.ts';
import { Appendable } from '../lang/interfaces.ts';
import { JavaString, textOfChars } from '../lang/string.ts';
import { addOverloads } from '../overloads.ts';
import { type Charset, charsetOf } from './charset.ts';
import { type File, FileOutput } from './file.ts';
import { BUFFER, ByteArrayOutputStream, Closeable, closed, Flushable, type OutputStream } from './streams.ts';

export abstract class Writer extends Closeable {
  abstract write$charArray$int$int(codes: number[], start: number, count: number): void;
  abstract flush$(): void;

  /** All writing comes here. A robot's own writer takes it as an array. */
  protected put(text: string): void {
    this.write$charArray$int$int(new JavaString(text).toCharArray$(), 0, text.length);
  }

  write$int(code: number): void {
    this.put(charText(code));
  }
  write$charArray(codes: number[]): void {
    this.write$charArray$int$int(codes, 0, codes.length);
  }
  write$String(text: string): void {
    this.write$String$int$int(text, 0, text.length);
  }
  write$String$int$int(text: string, start: number, count: number): void {
    this.put(new JavaString(text).substring$int$int(start, start + count));
  }
  append$char(code: number): this {
    this.write$int(code);
    return this;
  }
  append$CharSequence(text: unknown): this {
    this.write$String(textOf(text));
    return this;
  }
  append$CharSequence$int$int(text: unknown, start: number, end: number): this {
    this.write$String$int$int(textOf(text), start, end - start);
    return this;
  }
}
defineClass('java.io.Writer', Writer, Appendable, Flushable);

/** The library's own writers take text as it is. */
export abstract class TextWriter extends Writer {
  protected abstract override put(text: string): void;
  write$charArray$int$int(codes: number[], start: number, count: number): void {
    this.put(textOfChars(codes, start, count));
  }
}

export class StringWriter extends TextWriter {
  private readonly buffer = new StringBuffer();

  protected put(text: string): void {
    this.buffer.value += text;
  }
  new$int(): void {}
  getBuffer$(): StringBuffer {
    return this.buffer;
  }
  override toString$(): string {
    return this.buffer.value;
  }
  flush$(): void {}
  close$(): void {}
}
defineClass('java.io.StringWriter', StringWriter);

class CharArrayWriter extends StringWriter {
  toCharArray$(): number[] {
    return new JavaString(this.toString$()).toCharArray$();
  }
  size$(): number {
    return this.toString$().length;
  }
  reset$(): void {
    this.getBuffer$().value = '';
  }
  writeTo$Writer(target: Writer): void {
    target.write$String(this.toString$());
  }
}
defineClass('java.io.CharArrayWriter', CharArrayWriter);

/** Holds text back until there is much of it, or it is flushed. */
abstract class HoldingWriter<Target extends Writer | OutputStream> extends TextWriter {
  private held = '';
  private isClosed = false;

  constructor(protected target: Target) {
    super();
  }
  protected abstract passOn(text: string): void;

  private drain(): void {
    const { held } = this;
    this.held = '';
    if (held !== '') this.passOn(held);
  }
  protected put(text: string): void {
    if (this.isClosed) closed();
    burn(10);
    this.held += text;
    // Half of a surrogate pair cannot be encoded.
    if (this.held.length >= BUFFER && !/[\ud800-\udbff]/.test(text.slice(-1))) this.drain();
  }
  flush$(): void {
    if (this.isClosed) closed();
    this.drain();
    this.target.flush$();
  }
  close$(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.drain();
    this.target.close$();
  }
}

export class OutputStreamWriter extends HoldingWriter<OutputStream> {
  constructor(
    target: OutputStream = new ByteArrayOutputStream(),
    private charset = charsetOf(),
  ) {
    super(target);
  }
  protected passOn(text: string): void {
    this.target.put(this.charset.encode(text));
    if (this.charset.name$() === 'UTF-16') this.charset = charsetOf('UTF-16BE');
  }
  new$OutputStream(target: OutputStream): void {
    this.target = nonNull(target);
  }
  new$OutputStream$Charset(target: OutputStream, charset: Charset | string): void {
    this.new$OutputStream(target);
    this.charset = charsetOf(charset);
  }
  new$OutputStream$String(target: OutputStream, charset: string): void {
    this.new$OutputStream$Charset(target, charset);
  }
}
defineClass('java.io.OutputStreamWriter', OutputStreamWriter);

abstract class FileTextWriter extends OutputStreamWriter {
  new$File$Charset$boolean(file: File | string, charset: Charset, appends: boolean): void {
    this.new$OutputStream$Charset(new FileOutput().new$File$boolean(file, appends), charset);
  }
  new$File$Charset(file: File, charset: Charset): void {
    this.new$File$Charset$boolean(file, charset, false);
  }
  new$File$boolean(file: File | string, appends: boolean): void {
    this.new$File$Charset$boolean(file, charsetOf(), appends);
  }
  new$File(file: File): void {
    this.new$File$boolean(file, false);
  }
  new$String(path: string): void {
    this.new$File$boolean(path, false);
  }
  new$String$boolean(path: string, appends: boolean): void {
    this.new$File$boolean(path, appends);
  }
}
addOverloads(FileTextWriter.prototype, {
  new$File$Charset: 'new$String$Charset',
  new$File$Charset$boolean: 'new$String$Charset$boolean',
});
for (const name of ['java.io.FileWriter', 'robocode.RobocodeFileWriter'])
  defineClass(name, class extends FileTextWriter {});

class BufferedWriter extends HoldingWriter<Writer> {
  constructor() {
    super(new StringWriter());
  }
  protected passOn(text: string): void {
    this.target.write$String(text);
  }
  new$Writer(target: Writer): void {
    this.target = nonNull(target);
  }
  new$Writer$int(target: Writer): void {
    this.new$Writer(target);
  }
  newLine$(): void {
    this.put('\n');
  }
}
defineClass('java.io.BufferedWriter', BufferedWriter);
