import { machine } from '../../vm/machine.ts';
import { JavaObject } from '../../vm/object.ts';
import { charText, doubleText, floatText, paidText } from '../../vm/text.ts';
import { defineClass } from '../../vm/type.ts';
import { textOf } from '../../vm/values.ts';
import { textOfChars } from '../lang/string.ts';
import { format } from '../text/format.ts';

const LONGEST_LINE = 10_000;
const TEXTS = {
  Object: textOf,
  String: textOf,
  charArray: textOfChars,
  boolean: String,
  char: charText,
  int: String,
  long: String,
  float: floatText,
  double: doubleText,
};

export class PrintStream extends JavaObject {
  static {
    for (const [type, toText] of Object.entries<(value: never) => string>(TEXTS)) {
      Object.assign(PrintStream.prototype, {
        [`print$${type}`](this: PrintStream, value: never): void {
          this.write(toText(value));
        },
        [`println$${type}`](this: PrintStream, value: never): void {
          this.write(`${toText(value)}\n`);
        },
      });
    }
  }

  private line = '';

  println$(): void {
    this.write('\n');
  }

  printf$String$ObjectArray(pattern: string, values: unknown[]): this {
    this.write(format(pattern, values));
    return this;
  }

  private write(text: string): void {
    const lines = paidText(this.line + text).split('\n');
    this.line = (lines.pop() as string).slice(0, LONGEST_LINE);
    for (const line of lines) machine().host.print(line);
  }
}
defineClass('java.io.PrintStream', PrintStream);

const newConsole = (): PrintStream => new PrintStream();

/** The running tank's `System.out`, `System.err` and `out`. */
export const consoleStream = (): PrintStream => machine().own(newConsole);
