import { type JavaArray, newArray } from '../../vm/arrays.ts';
import { type Long, l2d } from '../../vm/longs.ts';
import { burn } from '../../vm/machine.ts';
import { JavaObject } from '../../vm/object.ts';
import { defineClass, defineInterface, described } from '../../vm/type.ts';
import { AutoCloseable } from '../lang/interfaces.ts';
import { IndexOutOfBoundsException } from '../lang/throwable.ts';
import { type Charset, charsetOf } from './charset.ts';
import { IOException } from './exceptions.ts';

export const BUFFER = 8192;

export abstract class Closeable extends AutoCloseable {}
defineInterface('java.io.Closeable', Closeable);

export abstract class Flushable extends JavaObject {}
defineInterface('java.io.Flushable', Flushable);

export function javaBytes(bytes: Uint8Array): JavaArray<number> {
  burn(3 * bytes.length);
  const array = newBytes(bytes.length);
  for (let index = 0; index < bytes.length; index++) array[index] = ((bytes[index] as number) << 24) >> 24;
  return array;
}

export const newBytes = (length: number): JavaArray<number> => newArray(described('[B'), length);

/** Checks a part of an array that is to be read or written. */
export function checkPart(array: ArrayLike<unknown>, start: number, count: number): void {
  if (start < 0 || count < 0 || start + count > array.length)
    throw new IndexOutOfBoundsException(
      `Range [${start}, ${start} + ${count}) out of bounds for length ${array.length}`,
    );
}

export function partOf(bytes: readonly number[], start = 0, count = bytes.length): Uint8Array {
  checkPart(bytes, start, count);
  burn(40 + 2 * count);
  return new Uint8Array(bytes.slice(start, start + count));
}

export function closed(): never {
  throw new IOException('Stream closed');
}

export abstract class InputStream extends Closeable {
  abstract read$(): number;

  /** The next `most` bytes, or as many as there are. */
  take(most = Number.POSITIVE_INFINITY): Uint8Array {
    const all: number[] = [];
    const piece = newBytes(Math.min(most, BUFFER));
    while (all.length < most) {
      const count = this.read$byteArray$int$int(piece, 0, Math.min(piece.length, most - all.length));
      if (count < 0) break;
      burn(20 + 3 * count);
      for (let index = 0; index < count; index++) all.push(piece[index] ?? 0);
    }
    return new Uint8Array(all);
  }

  read$byteArray(target: number[]): number {
    return this.read$byteArray$int$int(target, 0, target.length);
  }
  read$byteArray$int$int(target: number[], start: number, count: number): number {
    checkPart(target, start, count);
    for (let done = 0; done < count; done++, burn(4)) {
      const byte = this.read$();
      if (byte < 0) return done || -1;
      target[start + done] = (byte << 24) >> 24;
    }
    return count;
  }
  readAllBytes$(): JavaArray<number> {
    return javaBytes(this.take());
  }
  readNBytes$int(count: number): JavaArray<number> {
    return javaBytes(this.take(count));
  }
  readNBytes$byteArray$int$int(target: number[], start: number, count: number): number {
    checkPart(target, start, count);
    const bytes = this.take(count);
    for (let index = 0; index < bytes.length; index++) target[start + index] = ((bytes[index] as number) << 24) >> 24;
    return bytes.length;
  }
  transferTo$OutputStream(target: OutputStream): Long {
    const bytes = this.take();
    target.put(bytes);
    return bytes.length;
  }
  skip$long(count: Long): Long {
    return this.take(Math.max(0, l2d(count))).length;
  }
  available$(): number {
    return 0;
  }
  markSupported$(): boolean {
    return false;
  }
  mark$int(_limit: number): void {}
  reset$(): void {
    throw new IOException('mark/reset not supported');
  }
  close$(): void {}
}
defineClass('java.io.InputStream', InputStream);

/** Reads bytes that are all in memory. */
export class MemoryInput extends InputStream {
  $pos = 0;
  $count: number;
  private marked = 0;

  constructor(protected bytes: ArrayLike<number> = []) {
    super();
    this.$count = bytes.length;
  }
  protected open(bytes: ArrayLike<number>, start = 0, count = bytes.length): void {
    this.bytes = bytes;
    this.$pos = start;
    this.marked = start;
    this.$count = Math.min(start + count, bytes.length);
  }
  read$(): number {
    return this.available$() > 0 ? (this.bytes[this.$pos++] as number) & 0xff : -1;
  }
  override read$byteArray$int$int(target: number[], start: number, count: number): number {
    checkPart(target, start, count);
    if (this.available$() <= 0) return count === 0 ? 0 : -1;
    const length = Math.min(count, this.available$());
    burn(length);
    for (let index = 0; index < length; index++)
      target[start + index] = ((this.bytes[this.$pos++] as number) << 24) >> 24;
    return length;
  }
  override available$(): number {
    return this.$count - this.$pos;
  }
  override markSupported$(): boolean {
    return true;
  }
  override mark$int(): void {
    this.marked = this.$pos;
  }
  override reset$(): void {
    this.$pos = this.marked;
  }
}

class ByteArrayInputStream extends MemoryInput {
  new$byteArray(bytes: number[]): void {
    this.open(bytes);
  }
  new$byteArray$int$int(bytes: number[], start: number, count: number): void {
    this.open(bytes, start, count);
  }
}
defineClass('java.io.ByteArrayInputStream', ByteArrayInputStream);

export class FilterInputStream extends InputStream {
  $in: InputStream = new MemoryInput();

  new$InputStream(source: InputStream): void {
    this.$in = source;
  }
  read$(): number {
    return this.$in.read$();
  }
  override read$byteArray$int$int(target: number[], start: number, count: number): number {
    return this.$in.read$byteArray$int$int(target, start, count);
  }
  override available$(): number {
    return this.$in.available$();
  }
  override markSupported$(): boolean {
    return this.$in.markSupported$();
  }
  override mark$int(limit: number): void {
    this.$in.mark$int(limit);
  }
  override reset$(): void {
    this.$in.reset$();
  }
  override close$(): void {
    this.$in.close$();
  }
}
defineClass('java.io.FilterInputStream', FilterInputStream);

/** Every source is in memory already, so it has nothing to add. */
class BufferedInputStream extends FilterInputStream {
  new$InputStream$int(source: InputStream): void {
    this.$in = source;
  }
}
defineClass('java.io.BufferedInputStream', BufferedInputStream);

export abstract class OutputStream extends Closeable {
  abstract write$int(byte: number): void;

  put(bytes: Uint8Array): void {
    this.write$byteArray$int$int(javaBytes(bytes), 0, bytes.length);
  }

  write$byteArray(bytes: number[]): void {
    this.write$byteArray$int$int(bytes, 0, bytes.length);
  }
  write$byteArray$int$int(bytes: number[], start: number, count: number): void {
    checkPart(bytes, start, count);
    for (let index = start; index < start + count; index++, burn(4)) this.write$int(bytes[index] as number);
  }
  flush$(): void {}
  close$(): void {}
}
defineClass('java.io.OutputStream', OutputStream, Flushable);

/** Bytes that wait to be passed on. */
export class Pending {
  private bytes: number[] = [];

  get length(): number {
    return this.bytes.length;
  }
  add(byte: number): void {
    this.bytes.push(byte & 0xff);
  }
  addAll(bytes: ArrayLike<number>, start = 0, count = bytes.length): void {
    checkPart(bytes, start, count);
    burn(3 * count);
    for (let index = start; index < start + count; index++) this.add(bytes[index] as number);
  }
  copy(): Uint8Array {
    burn(40 + this.bytes.length);
    return new Uint8Array(this.bytes);
  }
  drain(): Uint8Array {
    const bytes = this.copy();
    this.bytes = [];
    return bytes;
  }
}

export class ByteArrayOutputStream extends OutputStream {
  readonly pending = new Pending();

  new$int(): void {}
  write$int(byte: number): void {
    this.pending.add(byte);
  }
  override write$byteArray$int$int(bytes: number[], start: number, count: number): void {
    this.pending.addAll(bytes, start, count);
  }
  writeBytes$byteArray(bytes: number[]): void {
    this.pending.addAll(bytes);
  }
  writeTo$OutputStream(target: OutputStream): void {
    target.put(this.pending.copy());
  }
  size$(): number {
    return this.pending.length;
  }
  reset$(): void {
    this.pending.drain();
  }
  toByteArray$(): JavaArray<number> {
    return javaBytes(this.pending.copy());
  }
  override toString$(): string {
    return charsetOf().decode(this.pending.copy());
  }
  toString$String(charset: string): string {
    return charsetOf(charset).decode(this.pending.copy());
  }
  toString$Charset(charset: Charset): string {
    return charset.decode(this.pending.copy());
  }
}
defineClass('java.io.ByteArrayOutputStream', ByteArrayOutputStream);

export class FilterOutputStream extends OutputStream {
  $out: OutputStream = new ByteArrayOutputStream();

  new$OutputStream(target: OutputStream): void {
    this.$out = target;
  }
  write$int(byte: number): void {
    this.$out.write$int(byte);
  }
  override flush$(): void {
    this.$out.flush$();
  }
  override close$(): void {
    this.flush$();
    this.$out.close$();
  }
}
defineClass('java.io.FilterOutputStream', FilterOutputStream);

class BufferedOutputStream extends FilterOutputStream {
  private readonly pending = new Pending();

  private passOn(least: number): void {
    if (this.pending.length >= least) this.$out.put(this.pending.drain());
  }
  new$OutputStream$int(target: OutputStream): void {
    this.$out = target;
  }
  override write$int(byte: number): void {
    this.pending.add(byte);
    this.passOn(BUFFER);
  }
  override write$byteArray$int$int(bytes: number[], start: number, count: number): void {
    this.pending.addAll(bytes, start, count);
    this.passOn(BUFFER);
  }
  override flush$(): void {
    this.passOn(1);
    super.flush$();
  }
}
defineClass('java.io.BufferedOutputStream', BufferedOutputStream);
