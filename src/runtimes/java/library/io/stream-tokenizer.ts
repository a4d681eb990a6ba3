import { burn } from '../../vm/machine.ts';
import { JavaObject } from '../../vm/object.ts';
import { charText } from '../../vm/text.ts';
import { defineClass } from '../../vm/type.ts';
import { nonNull } from '../../vm/values.ts';
import { addOverloads } from '../overloads.ts';

const Token = { end: -1, lineEnd: 10, number: -2, word: -3, none: -4 } as const;
const Kind = { space: 1, digit: 2, letter: 4, quote: 8, comment: 16 } as const;
const ESCAPES: Readonly<Record<string, string>> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };
const TABLE_SIZE = 256;

class StreamTokenizer extends JavaObject {
  $ttype: number = Token.none;
  $sval: string | null = null;
  $nval = 0;
  private source: { read$(): number } | null = null;
  /** What has been read from the source and not used yet. */
  private ahead = '';
  private readonly kinds = new Array<number>(TABLE_SIZE).fill(0);
  private line = 1;
  private isPushedBack = false;
  private readonly options = { lineEnds: false, lowerCase: false, lineComments: false, blockComments: false };

  /** A character to come, or an empty text at the end. */
  private peek(offset = 0): string {
    for (let code = 0; code >= 0 && this.ahead.length <= offset; burn(10)) {
      code = nonNull(this.source).read$();
      if (code >= 0) this.ahead += charText(code);
    }
    return this.ahead.charAt(offset);
  }
  private take(): string {
    const taken = this.peek();
    this.ahead = this.ahead.slice(1);
    if (taken === '\n' || (taken === '\r' && this.peek() !== '\n')) this.line++;
    return taken;
  }
  private takeWhile(passes: (next: string, taken: string) => boolean): string {
    let taken = '';
    for (; this.peek() !== '' && passes(this.peek(), taken); burn(10)) taken += this.take();
    return taken;
  }
  private is(character: string, kinds: number): boolean {
    return ((this.kinds[character.charCodeAt(0)] ?? Kind.letter) & kinds) !== 0;
  }
  private mark(low: number, high: number, change: (kinds: number) => number): void {
    burn(TABLE_SIZE);
    for (let code = Math.max(0, low); code <= high && code < TABLE_SIZE; code++)
      this.kinds[code] = change(this.kinds[code] as number);
  }

  private number(first: string): number {
    if (first === '-' && !/[\d.]/.test(this.peek())) return first.charCodeAt(0);
    const digits = (): string => this.takeWhile((next) => /\d/.test(next));
    const whole = first + digits();
    const text = first !== '.' && this.peek() === '.' ? whole + this.take() + digits() : whole;
    this.$nval = Number(text.replace(/^-?/, '$&0'));
    return Token.number;
  }
  private quoted(quote: string): string {
    let text = '';
    for (;;) {
      text += this.takeWhile((next) => !`${quote}\\\r\n`.includes(next));
      if (this.peek() !== '\\') break;
      this.take();
      const octal = this.takeWhile((next, taken) => /^[0-3]?[0-7]{1,2}$/.test(taken + next));
      const letter = octal === '' ? this.take() : '';
      text += octal === '' ? (ESCAPES[letter] ?? letter) : charText(parseInt(octal, 8));
    }
    if (this.peek() === quote) this.take();
    return text;
  }
  /** Reads a token, or skips something and gives `Token.none`. */
  private step(): number {
    const { options } = this;
    const { line } = this;
    const first = this.take();
    if (first === '') return Token.end;
    if (this.is(first, Kind.space)) return options.lineEnds && this.line > line ? Token.lineEnd : Token.none;
    if (this.is(first, Kind.digit)) return this.number(first);
    if (this.is(first, Kind.letter)) {
      const word = first + this.takeWhile((next) => this.is(next, Kind.letter | Kind.digit));
      this.$sval = options.lowerCase ? word.toLowerCase() : word;
      return Token.word;
    }
    if (first === '/' && options.blockComments && this.peek() === '*') {
      this.take();
      this.takeWhile((next) => next + this.peek(1) !== '*/');
      this.take();
      this.take();
      return Token.none;
    }
    if (this.is(first, Kind.comment) || (first === '/' && options.lineComments && this.peek() === '/')) {
      this.takeWhile((next) => !'\r\n'.includes(next));
      return Token.none;
    }
    if (this.is(first, Kind.quote)) this.$sval = this.quoted(first);
    return first.charCodeAt(0);
  }

  new$Reader(source: { read$(): number }): void {
    this.source = nonNull(source);
    this.whitespaceChars$int$int(0, 0x20);
    for (const [low, high] of ['AZ', 'az', '\xa0\xff'])
      this.wordChars$int$int(low?.charCodeAt(0) as number, high?.charCodeAt(0) as number);
    this.commentChar$int('/'.charCodeAt(0));
    for (const quote of `'"`) this.quoteChar$int(quote.charCodeAt(0));
    this.parseNumbers$();
  }
  nextToken$(): number {
    if (this.isPushedBack) this.isPushedBack = false;
    else
      for (this.$sval = null, this.$ttype = Token.none; this.$ttype === Token.none; burn(20)) this.$ttype = this.step();
    return this.$ttype;
  }
  pushBack$(): void {
    this.isPushedBack = this.$ttype !== Token.none;
  }
  lineno$(): number {
    return this.line;
  }
  resetSyntax$(): void {
    this.ordinaryChars$int$int(0, TABLE_SIZE);
  }
  ordinaryChars$int$int(low: number, high: number): void {
    this.mark(low, high, () => 0);
  }
  ordinaryChar$int(code: number): void {
    this.ordinaryChars$int$int(code, code);
  }
  wordChars$int$int(low: number, high: number): void {
    this.mark(low, high, (kinds) => kinds | Kind.letter);
  }
  whitespaceChars$int$int(low: number, high: number): void {
    this.mark(low, high, () => Kind.space);
  }
  commentChar$int(code: number): void {
    this.mark(code, code, () => Kind.comment);
  }
  quoteChar$int(code: number): void {
    this.mark(code, code, () => Kind.quote);
  }
  parseNumbers$(): void {
    for (const one of '0123456789.-') this.mark(one.charCodeAt(0), one.charCodeAt(0), (kinds) => kinds | Kind.digit);
  }
  eolIsSignificant$boolean(isOn: boolean): void {
    this.options.lineEnds = isOn;
  }
  lowerCaseMode$boolean(isOn: boolean): void {
    this.options.lowerCase = isOn;
  }
  slashSlashComments$boolean(isOn: boolean): void {
    this.options.lineComments = isOn;
  }
  slashStarComments$boolean(isOn: boolean): void {
    this.options.blockComments = isOn;
  }
}
addOverloads(StreamTokenizer.prototype, { new$Reader: 'new$InputStream' });
defineClass('java.io.StreamTokenizer', StreamTokenizer);
