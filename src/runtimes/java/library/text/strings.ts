import type { JavaArray } from '../../vm/arrays.ts';
import { type Charset, charsetOf } from '../io/charset.ts';
import { javaBytes, partOf } from '../io/streams.ts';
import { JavaString } from '../lang/string.ts';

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

Object.assign(JavaString.prototype, {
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
