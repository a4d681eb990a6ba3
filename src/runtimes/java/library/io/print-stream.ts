import { machine } from '../../vm/machine.ts';
import { charText, PRIMITIVE_TEXTS, paidText } from '../../vm/text.ts';
import { defineClass, type Implementation } from '../../vm/type.ts';
import { nonNull, textOf } from '../../vm/values.ts';
import { Appendable } from '../lang/interfaces.ts';
import { JavaString, textOfChars } from '../lang/string.ts';
import { addOverloads } from '../overloads.ts';
import { format } from '../text/format.ts';
import { type Charset, charsetOf } from './charset.ts';
import { IOException } from './exceptions.ts';
import { type File, FileOutput } from './file.ts';
import { FilterOutputStream, type OutputStream, partOf } from './streams.ts';
import { OutputStreamWriter, StringWriter, TextWriter, type Writer } from './writers.ts';

const LONGEST_LINE = 10_000;
const TEXTS = {
  Object: textOf,
  String: textOf,
  charArray: textOfChars,
  ...PRIMITIVE_TEXTS,
};

interface Printer {
  hasFailed: boolean;
  print(text: string, isLineOrFormat: boolean): void;
  flush$(): void;
}

/** A printer throws no `IOException`, but remembers it. */
function quietly(printer: Printer, act: () => void): void {
  try {
    act();
  } catch (thrown) {
    if (!(thrown instanceof IOException)) throw thrown;
    printer.hasFailed = true;
  }
}

const PRINTING = {
  println$(this: Printer): void {
    this.print('\n', true);
  },
  printf$String$ObjectArray(this: Printer, pattern: string, values: unknown[]): Printer {
    this.print(format(pattern, values), true);
    return this;
  },
  printf$Locale$String$ObjectArray(this: Printer, _locale: unknown, pattern: string, values: unknown[]): Printer {
    return PRINTING.printf$String$ObjectArray.call(this, pattern, values);
  },
  checkError$(this: Printer): boolean {
    this.flush$();
    return this.hasFailed;
  },
};

function definePrinter(name: string, printer: Implementation): void {
  Object.assign(printer.prototype, PRINTING, {
    format$String$ObjectArray: PRINTING.printf$String$ObjectArray,
    format$Locale$String$ObjectArray: PRINTING.printf$Locale$String$ObjectArray,
  });
  for (const [type, toText] of Object.entries<(value: never) => string>(TEXTS)) {
    Object.assign(printer.prototype, {
      [`print$${type}`](this: Printer, value: never): void {
        this.print(toText(value), false);
      },
      [`println$${type}`](this: Printer, value: never): void {
        this.print(`${toText(value)}\n`, true);
      },
    });
  }
  defineClass(name, printer, Appendable);
}

const fileOutput = (file: File | string): OutputStream => new FileOutput().new$File$boolean(file, false);

export class PrintStream extends FilterOutputStream {
  declare println$String: (line: string) => void;
  hasFailed = false;
  private flushesLines = false;
  private isClosed = false;
  private charset = charsetOf();

  print(text: string): void {
    this.hasFailed ||= this.isClosed;
    if (!this.isClosed) quietly(this, () => this.$out.put(this.charset.encode(text)));
    if (this.flushesLines) this.flush$();
  }
  override new$OutputStream(target: OutputStream): void {
    this.$out = nonNull(target);
  }
  new$OutputStream$boolean(target: OutputStream, flushesLines: boolean): void {
    this.new$OutputStream$boolean$Charset(target, flushesLines, this.charset);
  }
  new$OutputStream$boolean$Charset(target: OutputStream, flushesLines: boolean, charset: Charset | string): void {
    this.new$OutputStream(target);
    this.flushesLines = flushesLines;
    this.charset = charsetOf(charset);
  }
  new$OutputStream$boolean$String(target: OutputStream, flushesLines: boolean, charset: string): void {
    this.new$OutputStream$boolean$Charset(target, flushesLines, charset);
  }
  new$File(file: File | string, charset?: Charset | string): void {
    [this.charset, this.$out] = [charsetOf(charset), fileOutput(file)];
  }
  override write$int(byte: number): void {
    quietly(this, () => this.$out.write$int(byte));
  }
  override write$byteArray$int$int(bytes: number[], start: number, count: number): void {
    quietly(this, () => this.$out.write$byteArray$int$int(bytes, start, count));
  }
  append$char(code: number): this {
    return this.append$CharSequence(charText(code));
  }
  append$CharSequence(text: unknown): this {
    this.print(textOf(text));
    return this;
  }
  append$CharSequence$int$int(text: unknown, start: number, end: number): this {
    return this.append$CharSequence(new JavaString(textOf(text)).substring$int$int(start, end));
  }
  override flush$(): void {
    if (!this.isClosed) quietly(this, () => this.$out.flush$());
  }
  override close$(): void {
    if (!this.isClosed) quietly(this, () => this.$out.close$());
    this.isClosed = true;
  }
}
const FILE_CONSTRUCTORS = {
  new$File: 'new$String new$File$String new$File$Charset new$String$String new$String$Charset',
};
addOverloads(PrintStream.prototype, { ...FILE_CONSTRUCTORS, write$byteArray: 'writeBytes$byteArray' });
definePrinter('java.io.PrintStream', PrintStream);

class PrintWriter extends TextWriter {
  hasFailed = false;
  $out: Writer | null = new StringWriter();
  private flushesLines = false;

  print(text: string, isLineOrFormat: boolean): void {
    this.hasFailed ||= this.$out === null;
    quietly(this, () => this.$out?.write$String(text));
    if (isLineOrFormat && this.flushesLines) this.flush$();
  }
  protected put(text: string): void {
    this.print(text, false);
  }
  new$Writer(target: Writer): void {
    this.new$Writer$boolean(target, false);
  }
  new$Writer$boolean(target: Writer, flushesLines: boolean): void {
    this.$out = nonNull(target);
    this.flushesLines = flushesLines;
  }
  new$OutputStream(target: OutputStream): void {
    this.new$OutputStream$boolean(target, false);
  }
  new$OutputStream$boolean(target: OutputStream, flushesLines: boolean, charset?: Charset): void {
    this.new$Writer$boolean(new OutputStreamWriter(nonNull(target), charset), flushesLines);
  }
  new$File(file: File | string, charset?: Charset | string): void {
    this.new$Writer(new OutputStreamWriter(fileOutput(file), charsetOf(charset)));
  }
  flush$(): void {
    quietly(this, () => this.$out?.flush$());
  }
  close$(): void {
    quietly(this, () => this.$out?.close$());
    this.$out = null;
  }
}
addOverloads(PrintWriter.prototype, {
  ...FILE_CONSTRUCTORS,
  new$OutputStream$boolean: 'new$OutputStream$boolean$Charset',
});
definePrinter('java.io.PrintWriter', PrintWriter);

class Console extends PrintStream {
  private line = '';

  override print(text: string): void {
    const lines = paidText(this.line + text).split('\n');
    this.line = (lines.pop() as string).slice(0, LONGEST_LINE);
    for (const line of lines) machine().host.print(line);
  }
  override write$int(byte: number): void {
    this.print(charText(byte & 0xff));
  }
  override write$byteArray$int$int(bytes: number[], start: number, count: number): void {
    this.print(charsetOf().decode(partOf(bytes, start, count)));
  }
}

const newConsole = (): PrintStream => new Console();

/** The running tank's `System.out`, `System.err` and `out`. */
export const consoleStream = (): PrintStream => machine().own(newConsole);
