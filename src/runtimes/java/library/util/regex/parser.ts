import { burn } from '../../../vm/machine.ts';
import { defineException, IllegalArgumentException } from '../../lang/throwable.ts';
import {
  assertion,
  atomic,
  backReference,
  type CharacterTest,
  capture,
  character,
  choice,
  lookAhead,
  lookBehind,
  type Piece,
  repetition,
  type Search,
  sequence,
} from './matching.ts';

const PatternSyntaxException = defineException('java.util.regex.PatternSyntaxException', IllegalArgumentException);

/** `Pattern`'s flags, by the letters that turn them on within a pattern. */
const FLAGS: Readonly<Record<string, number>> = { d: 1, i: 2, x: 4, m: 8, s: 32, u: 64 };
const LITERAL = 16;

function like(shape: RegExp): CharacterTest {
  return (code) => {
    burn(15);
    return shape.test(String.fromCodePoint(code));
  };
}

const isWord = like(/\w/);
const isLineEnd = like(/[\n\r\u0085\u2028\u2029]/);
const CLASSES: Readonly<Record<string, CharacterTest>> = {
  d: like(/\d/),
  s: like(/[ \t-\r]/),
  w: isWord,
  h: like(/[\t\p{Zs}]/u),
  v: like(/[\n-\r\u0085\u2028\u2029]/),
};
const PROPERTIES = new Map(
  Object.entries({
    Lower: /[a-z]/,
    Upper: /[A-Z]/,
    ASCII: /\p{ASCII}/u,
    Alpha: /[a-z]/i,
    Digit: /\d/,
    Alnum: /[a-z\d]/i,
    Punct: /[!-/:-@[-`{-~]/,
    Graph: /[!-~]/,
    Print: /[ -~]/,
    Blank: /[ \t]/,
    XDigit: /[\da-f]/i,
    Space: /[ \t-\r]/,
    IsAlphabetic: /\p{Alphabetic}/u,
    L: /\p{L}/u,
    Lu: /\p{Lu}/u,
    Ll: /\p{Ll}/u,
    N: /\p{N}/u,
    Nd: /\p{Nd}/u,
    P: /\p{P}/u,
    S: /\p{S}/u,
    Z: /\p{Z}/u,
    M: /\p{M}/u,
  }),
);
const CONTROLS: Readonly<Record<string, number>> = { t: 9, n: 10, f: 12, r: 13, a: 7, e: 27 };

const splitsLineEnd = ({ text }: Search, at: number): boolean => text[at - 1] === '\r' && text[at] === '\n';
const endsLine = (search: Search, at: number): boolean =>
  at === search.end || (isLineEnd(search.text.charCodeAt(at)) && !splitsLineEnd(search, at));
const endsLastLine = (search: Search, at: number): boolean =>
  at === search.end || (endsLine(search, at) && at + (splitsLineEnd(search, at + 1) ? 2 : 1) === search.end);
const startsLine = (search: Search, at: number): boolean =>
  at < search.end && (at === search.start || (isLineEnd(search.text.charCodeAt(at - 1)) && !splitsLineEnd(search, at)));
const isBoundary = ({ text }: Search, at: number): boolean =>
  isWord(text.codePointAt(at - 1) ?? 0) !== isWord(text.codePointAt(at) ?? 0);
const startsText = (search: Search, at: number): boolean => at === search.start;
const ANCHORS: Readonly<Record<string, typeof endsLine>> = {
  b: isBoundary,
  B: (search, at) => !isBoundary(search, at),
  A: startsText,
  Z: endsLastLine,
  z: (search, at) => at === search.end,
};

const not =
  (test: CharacterTest): CharacterTest =>
  (code) =>
    !test(code);
const escaped = (text: string): string => text.replace(/[^a-z\d\u0080-\uffff]/gi, '\\$&');

/** Reads the syntax of Java's `Pattern`. */
export class Parser {
  groupCount = 0;
  readonly names = new Map<string, number>();
  readonly whole: Piece;
  private readonly source: string;
  private at = 0;

  constructor(
    source: string,
    private flags: number,
  ) {
    burn(200 + 200 * source.length);
    this.source =
      flags & LITERAL
        ? escaped(source)
        : source.replace(/\\Q(.*?)(?:\\E|$)|\\./gs, (found, quoted) =>
            quoted === undefined ? found : escaped(quoted),
          );
    this.whole = this.alternatives();
    if (this.at < this.source.length) this.fail("Unmatched closing ')'");
  }

  private fail(cause: string): never {
    throw new PatternSyntaxException(`${cause} near index ${this.at}\n${this.source}`);
  }
  private has(flag: string): boolean {
    return (this.flags & (FLAGS[flag] as number)) !== 0;
  }

  /** `shape` is sticky. */
  private take(shape: RegExp): RegExpExecArray | null {
    shape.lastIndex = this.at;
    const found = shape.exec(this.source);
    if (found !== null) this.at = shape.lastIndex;
    return found;
  }

  private isAt(characters: string): boolean {
    if (this.has('x')) this.take(/(?:\s|#.*)+/y);
    return this.at >= this.source.length || characters.includes(this.source.charAt(this.at));
  }

  private alternatives(): Piece {
    const options: Piece[] = [];
    do {
      const pieces: Piece[] = [];
      while (!this.isAt('|)')) pieces.push(this.repeated(this.atom()));
      options.push(sequence(pieces));
    } while (this.take(/\|/y));
    return choice(options);
  }

  private repeated(piece: Piece): Piece {
    const found = this.isAt('*+?{') && this.take(/(?:([*+?])|\{(\d+)(,(\d*))?\})([?+]?)/y);
    if (!found) return piece;
    const [, sign, from, comma, to, manner] = found;
    const least = sign === undefined ? Number(from) : Number(sign === '+');
    const most =
      sign === '?' ? 1 : sign === undefined && comma === undefined ? least : Number(to || Number.POSITIVE_INFINITY);
    if (most < least) this.fail('Illegal repetition range');
    return repetition(piece, least, most, manner === '?' ? 'reluctant' : manner === '+' ? 'possessive' : 'greedy');
  }

  private atom(): Piece {
    if (this.isAt('*+?{')) this.fail(`Dangling meta character '${this.source[this.at]}'`);
    if (this.take(/\(/y)) return this.group();
    if (this.take(/\^/y)) return assertion(this.has('m') ? startsLine : startsText);
    if (this.take(/\$/y)) return assertion(this.has('m') ? endsLine : endsLastLine);
    if (this.take(/\./y))
      return character(this.has('s') ? () => true : this.has('d') ? (code) => code !== 10 : not(isLineEnd));
    if (this.take(/\\R/y)) return new Parser('\\r\\n|\\v', 0).whole;
    const anchor = ANCHORS[this.take(/\\([bBAZz])/y)?.[1] ?? ''];
    if (anchor !== undefined) return assertion(anchor);
    const reference = this.take(/\\(?:([1-9])|k<(\w+)>)/y);
    if (reference === null) return character(this.member(false));
    const group =
      reference[2] === undefined ? Number(reference[1]) : (this.names.get(reference[2]) ?? this.fail('Unknown group'));
    return backReference(group, this.has('i') ? (text) => text.toLowerCase() : (text) => text);
  }

  private group(): Piece {
    const outerFlags = this.flags;
    const [, on = '', off = '', end] = this.take(/\?([dixmsu]*)(?:-([dixmsu]*))?([:)])/y) ?? [];
    for (const letter of on) this.flags |= FLAGS[letter] as number;
    for (const letter of off) this.flags &= ~(FLAGS[letter] as number);
    if (end === ')') return sequence([]);
    const [, kind = end, name] = (end === undefined && this.take(/\?(?:(<?[=!]|>)|<([a-zA-Z][a-zA-Z\d]*)>)/y)) || [];
    const number = kind === undefined ? ++this.groupCount : 0;
    if (name !== undefined) this.names.set(name, number);
    const inner = this.alternatives();
    if (!this.take(/\)/y)) this.fail('Unclosed group');
    this.flags = outerFlags;
    if (kind === undefined) return capture(number, inner);
    if (kind === ':') return inner;
    return kind === '>' ? atomic(inner) : (kind.startsWith('<') ? lookBehind : lookAhead)(inner, kind.endsWith('='));
  }

  /** A class in brackets, from after its `[`. */
  private brackets(): CharacterTest {
    const isNegated = this.take(/\^/y) !== null;
    const unions: CharacterTest[][] = [[]];
    do {
      if (this.isAt('')) this.fail('Unclosed character class');
      if (this.take(/&&/y)) unions.push([]);
      else unions.at(-1)?.push(this.member(true));
    } while (!(this.isAt(']') && this.take(/\]/y)));
    const size = unions.flat().length;
    return (code) => {
      burn(2 * size);
      return isNegated !== unions.every((union) => union.length === 0 || union.some((test) => test(code)));
    };
  }

  private member(allowsRange: boolean): CharacterTest {
    if (this.take(/\[/y)) return this.brackets();
    const [, letter, braced, bare] = this.take(/\\([dswhv]|p(?=.))(?:(?<=p)(?:\{(\w+)\}|(.)))?/iy) ?? [];
    if (letter !== undefined) {
      const test =
        CLASSES[letter.toLowerCase()] ??
        like(PROPERTIES.get(braced ?? bare ?? '') ?? this.fail('Unknown character property name'));
      return letter < 'a' ? not(test) : test;
    }
    const low = this.code();
    const high = allowsRange && this.take(/-(?=[^[\]])/y) ? this.code() : low;
    if (high < low) this.fail('Illegal character range');
    const test: CharacterTest = (code) => code >= low && code <= high;
    if (!this.has('i')) return test;
    const limit = this.has('u') ? 0x10000 : 0x80;
    return (code) => {
      const one = String.fromCharCode(code);
      return (
        test(code) || (code < limit && (test(one.toLowerCase().charCodeAt(0)) || test(one.toUpperCase().charCodeAt(0))))
      );
    };
  }

  private code(): number {
    const found = this.take(
      /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|x\{([\da-fA-F]{1,6})\}|0([0-3]?[0-7]{1,2})|c(.)|([tnfrae])|([^a-zA-Z\d]))|([^\\])/suy,
    );
    const [, two, four, braced, octal, control, named, quoted, plain] =
      found ?? this.fail('Illegal/unsupported escape sequence');
    const hex = two ?? four ?? braced;
    if (hex !== undefined) return parseInt(hex, 16);
    if (octal !== undefined) return parseInt(octal, 8);
    if (control !== undefined) return control.charCodeAt(0) ^ 64;
    return CONTROLS[named ?? ''] ?? ((quoted ?? plain)?.codePointAt(0) as number);
  }
}
