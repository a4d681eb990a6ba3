import { burn } from '../../vm/machine.ts';
import { JavaObject } from '../../vm/object.ts';
import { defineClass } from '../../vm/type.ts';
import { textOfChars } from '../lang/string.ts';
import { defineException, IllegalArgumentException } from '../lang/throwable.ts';
import { UnsupportedEncodingException } from './exceptions.ts';

const UnsupportedCharsetException = defineException(
  'java.nio.charset.UnsupportedCharsetException',
  IllegalArgumentException,
);

const QUESTION_MARK = 63;
const REPLACEMENT = 0xfffd;

interface Coding {
  encode(text: string): Uint8Array;
  decode(bytes: Uint8Array): string;
}

const UTF_8: Coding = {
  encode: (text) => new TextEncoder().encode(text.replace(/\p{Surrogate}/gu, '?')),
  decode: (bytes) => new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes),
};

const singleBytes = (limit: number): Coding => ({
  encode: (text) =>
    Uint8Array.from([...text], (one) => (one.charCodeAt(0) < limit ? one.charCodeAt(0) : QUESTION_MARK)),
  decode: (bytes) => textOfChars(Array.from(bytes, (byte) => (byte < limit ? byte : REPLACEMENT))),
});

/** `high` is the place of the high byte in each pair. */
const pairs = (high: number): Coding => ({
  encode: (text) =>
    Uint8Array.from({ length: 2 * text.length }, (_, at) => text.charCodeAt(at >> 1) >> (at % 2 === high ? 8 : 0)),
  decode: (bytes) =>
    textOfChars(
      Array.from(
        { length: bytes.length >> 1 },
        (_, at) => ((bytes[2 * at + high] ?? 0) << 8) | (bytes[2 * at + 1 - high] ?? 0),
      ),
    ),
});

const MARKED_PAIRS: Coding = {
  encode: (text) => pairs(0).encode(text && `\ufeff${text}`),
  decode: (bytes) =>
    pairs(Number(bytes[0] === 0xff && bytes[1] === 0xfe))
      .decode(bytes)
      .replace(/^\ufeff/, ''),
};

export class Charset extends JavaObject {
  static readonly defaultCharset$ = (): Charset => charsetOf();
  static readonly forName$String = (name: string): Charset => charsetOf(name, UnsupportedCharsetException);

  constructor(
    private readonly name = 'UTF-8',
    private readonly coding = UTF_8,
  ) {
    super();
  }
  encode(text: string): Uint8Array {
    burn(100 + 4 * text.length);
    return this.coding.encode(text);
  }
  decode(bytes: Uint8Array): string {
    burn(100 + 4 * bytes.length);
    return this.coding.decode(bytes);
  }
  name$(): string {
    return this.name;
  }
  override toString$(): string {
    return this.name;
  }
}
defineClass('java.nio.charset.Charset', Charset);

abstract class StandardCharsets extends JavaObject {}

const spelling = (name: string): string => name.toUpperCase().replace(/[-_]/g, '');
const CHARSETS = new Map<string, Charset>();
const CODINGS = {
  'UTF-8': UTF_8,
  'ISO-8859-1': singleBytes(256),
  'US-ASCII': singleBytes(128),
  'UTF-16': MARKED_PAIRS,
  'UTF-16BE': pairs(0),
  'UTF-16LE': pairs(1),
};
for (const [name, coding] of Object.entries(CODINGS)) {
  const charset = new Charset(name, coding);
  CHARSETS.set(spelling(name), charset);
  Object.assign(StandardCharsets, { [`$${name.replaceAll('-', '_')}`]: Object.freeze(charset) });
}
defineClass('java.nio.charset.StandardCharsets', StandardCharsets);

export function charsetOf(given: string | Charset = 'UTF-8', Refusal = UnsupportedEncodingException): Charset {
  if (given instanceof Charset) return given;
  const found = CHARSETS.get(
    spelling(given)
      .replace(/^ASCII$/, 'USASCII')
      .replace(/^LATIN1$/, 'ISO88591'),
  );
  if (found === undefined) throw new Refusal(given);
  return found;
}
