import { arrayOf, type JavaArray } from '../../vm/arrays.ts';
import { burn } from '../../vm/machine.ts';
import { JavaObject } from '../../vm/object.ts';
import { defineClass } from '../../vm/type.ts';
import { textOfChars } from '../lang/string.ts';
import { IllegalArgumentException } from '../lang/throwable.ts';

// Base 64 as in RFC 4648, in which robots keep tables of numbers in their code.

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';
const BASIC = `${DIGITS}+/`;
const FOR_URLS = `${DIGITS}-_`;
const BYTE_COST = 20;

/** The same bits in groups of another size. A last group that is not full is filled with zeros. */
function regrouped(groups: readonly number[], from: number, to: number): number[] {
  burn(BYTE_COST * groups.length);
  const result: number[] = [];
  let [held, count] = [0, 0];
  for (const group of groups) {
    held = (held << from) | (group & ((1 << from) - 1));
    for (count += from; count >= to; count -= to) result.push((held >> (count - to)) & ((1 << to) - 1));
  }
  if (count > 0) result.push((held << (to - count)) & ((1 << to) - 1));
  return result;
}

class Encoder extends JavaObject {
  constructor(
    private readonly alphabet = BASIC,
    private readonly pads = true,
  ) {
    super();
  }

  encode$byteArray(bytes: readonly number[]): JavaArray<number> {
    const codes = regrouped(bytes, 8, 6).map((digit) => this.alphabet.charCodeAt(digit));
    while (this.pads && codes.length % 4 > 0) codes.push('='.charCodeAt(0));
    return arrayOf('[B', codes);
  }
  encodeToString$byteArray(bytes: readonly number[]): string {
    return textOfChars(this.encode$byteArray(bytes));
  }
  withoutPadding$(): Encoder {
    return new Encoder(this.alphabet, false);
  }
}
defineClass('java.util.Base64$Encoder', Encoder);

class Decoder extends JavaObject {
  constructor(private readonly alphabet = BASIC) {
    super();
  }

  decode$String(text: string): JavaArray<number> {
    burn(BYTE_COST * text.length);
    const unpadded = text.length % 4 === 0 ? text.replace(/==?$/, '') : text;
    const digits = Array.from(unpadded, (character) => this.alphabet.indexOf(character));
    if (digits.includes(-1) || digits.length % 4 === 1) throw new IllegalArgumentException('Illegal base64 text');
    const bytes = regrouped(digits, 6, 8).slice(0, Math.floor((digits.length * 6) / 8));
    return arrayOf(
      '[B',
      bytes.map((byte) => (byte << 24) >> 24),
    );
  }
  decode$byteArray(codes: readonly number[]): JavaArray<number> {
    return this.decode$String(textOfChars(codes));
  }
}
defineClass('java.util.Base64$Decoder', Decoder);

class Base64 extends JavaObject {
  static readonly getEncoder$ = (): Encoder => new Encoder();
  static readonly getDecoder$ = (): Decoder => new Decoder();
  static readonly getUrlEncoder$ = (): Encoder => new Encoder(FOR_URLS);
  static readonly getUrlDecoder$ = (): Decoder => new Decoder(FOR_URLS);
}
defineClass('java.util.Base64', Base64);
