import type { JavaArray } from '../../vm/arrays.ts';
import { machine } from '../../vm/machine.ts';
import type { JavaObject } from '../../vm/object.ts';
import { type Charset, charsetOf } from '../io/charset.ts';
import { lineAt } from '../io/readers.ts';
import { javaBytes, partOf } from '../io/streams.ts';
import { charactersOf, JavaString, Text } from '../lang/string.ts';
import { streamOf } from '../util/collection.ts';
import { type Comparator, comparator } from '../util/comparator.ts';
import { patternOf } from '../util/regex/pattern.ts';

// These members of `String` need classes that themselves need `String`.

function getBytes(this: JavaString, charset?: Charset | string): JavaArray<number> {
  return javaBytes(charsetOf(charset).encode(this.value));
}

function fromPart(this: JavaString, bytes: number[], start: number, count: number, charset?: Charset | string): void {
  this.value = charsetOf(charset).decode(partOf(bytes, start, count));
}

function fromBytes(this: JavaString, bytes: number[], charset?: Charset | string): void {
  fromPart.call(this, bytes, 0, bytes.length, charset);
}

function split(this: JavaString, pattern: string, limit = 0): JavaArray<string> {
  return patternOf(pattern).split$CharSequence$int(this.value, limit);
}

function* linesIn(text: string): Generator<string> {
  for (let at = 0; at < text.length; ) {
    const [line, next] = lineAt(text, at);
    at = next;
    yield line;
  }
}

function* codesIn(characters: Iterable<string>): Generator<number | undefined> {
  for (const one of characters) yield one.codePointAt(0);
}

const anyCaseOrder = (): Comparator<string> => comparator((a, b) => new JavaString(a).compareToIgnoreCase$String(b));
Object.defineProperty(JavaString, '$CASE_INSENSITIVE_ORDER', { get: () => machine().own(anyCaseOrder) });

Object.assign(Text.prototype, {
  chars$(this: Text): JavaObject {
    return streamOf(codesIn(charactersOf(this.value).split('')), 'Int');
  },
  codePoints$(this: Text): JavaObject {
    return streamOf(codesIn(this.value), 'Int');
  },
});

Object.assign(JavaString.prototype, {
  split$String: split,
  split$String$int: split,
  matches$String(this: JavaString, pattern: string): boolean {
    return patternOf(pattern).matcher$CharSequence(this.value).matches$();
  },
  replaceAll$String$String(this: JavaString, pattern: string, replacement: string): string {
    return patternOf(pattern).matcher$CharSequence(this.value).replaceAll$String(replacement);
  },
  replaceFirst$String$String(this: JavaString, pattern: string, replacement: string): string {
    return patternOf(pattern).matcher$CharSequence(this.value).replaceFirst$String(replacement);
  },
  lines$(this: JavaString): JavaObject {
    return streamOf(linesIn(this.value));
  },
  getBytes$: getBytes,
  getBytes$String: getBytes,
  getBytes$Charset: getBytes,
  new$byteArray: fromBytes,
  new$byteArray$String: fromBytes,
  new$byteArray$Charset: fromBytes,
  new$byteArray$int$int: fromPart,
  new$byteArray$int$int$String: fromPart,
  new$byteArray$int$int$Charset: fromPart,
});
