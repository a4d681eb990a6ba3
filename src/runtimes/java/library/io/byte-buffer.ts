import type { JavaArray } from '../../vm/arrays.ts';
import { burn } from '../../vm/machine.ts';
import { JavaObject } from '../../vm/object.ts';
import { defineClass } from '../../vm/type.ts';
import {
  defineException,
  IllegalArgumentException,
  IllegalStateException,
  RuntimeException,
} from '../lang/throwable.ts';
import { dataFrom, dataTo } from './data.ts';
import { checkPart, newBytes } from './streams.ts';

const Underflow = defineException('java.nio.BufferUnderflowException', RuntimeException);
const Overflow = defineException('java.nio.BufferOverflowException', RuntimeException);
const InvalidMark = defineException('java.nio.InvalidMarkException', IllegalStateException);

class ByteOrder extends JavaObject {
  static readonly nativeOrder$ = (): ByteOrder => LITTLE_ENDIAN;

  constructor(private readonly name = '') {
    super();
  }
  override toString$(): string {
    return this.name;
  }
}
defineClass('java.nio.ByteOrder', ByteOrder);
const BIG_ENDIAN = Object.freeze(new ByteOrder('BIG_ENDIAN')) as ByteOrder;
const LITTLE_ENDIAN = Object.freeze(new ByteOrder('LITTLE_ENDIAN')) as ByteOrder;
Object.assign(ByteOrder, { $BIG_ENDIAN: BIG_ENDIAN, $LITTLE_ENDIAN: LITTLE_ENDIAN });

function upTo(most: number, value: number): number {
  if (value < 0 || value > most) throw new IllegalArgumentException(`${value} is not from 0 to ${most}`);
  return value;
}

abstract class Buffer extends JavaObject {
  protected position = 0;
  protected limit: number;
  private marked = -1;

  constructor(protected readonly bytes: JavaArray<number> = newBytes(0)) {
    super();
    this.limit = bytes.length;
  }

  /** Moves past `count` bytes, and gives the place of the first. */
  advance(count: number, Refusal: typeof RuntimeException): number {
    if (count > this.remaining$()) throw new Refusal();
    burn(10 + count);
    this.position += count;
    return this.position - count;
  }

  array$(): JavaArray<number> {
    return this.bytes;
  }
  hasArray$(): boolean {
    return true;
  }
  arrayOffset$(): number {
    return 0;
  }
  capacity$(): number {
    return this.bytes.length;
  }
  position$(): number {
    return this.position;
  }
  position$int(position: number): this {
    this.position = upTo(this.limit, position);
    if (this.marked > position) this.marked = -1;
    return this;
  }
  limit$(): number {
    return this.limit;
  }
  limit$int(limit: number): this {
    this.limit = upTo(this.bytes.length, limit);
    return this.position$int(Math.min(this.position, limit));
  }
  remaining$(): number {
    return this.limit - this.position;
  }
  hasRemaining$(): boolean {
    return this.remaining$() > 0;
  }
  mark$(): this {
    this.marked = this.position;
    return this;
  }
  reset$(): this {
    if (this.marked < 0) throw new InvalidMark();
    return this.position$int(this.marked);
  }
  rewind$(): this {
    [this.position, this.marked] = [0, -1];
    return this;
  }
  flip$(): this {
    return this.limit$int(this.position).rewind$();
  }
  clear$(): this {
    return this.limit$int(this.bytes.length).rewind$();
  }
}
defineClass('java.nio.Buffer', Buffer);

class ByteBuffer extends Buffer {
  static readonly allocate$int = (size: number): ByteBuffer => new ByteBuffer(newBytes(upTo(size, size)));
  static readonly allocateDirect$int = ByteBuffer.allocate$int;
  static readonly wrap$byteArray = (bytes: JavaArray<number>): ByteBuffer => new ByteBuffer(bytes);
  static readonly wrap$byteArray$int$int = (bytes: JavaArray<number>, start: number, count: number): ByteBuffer => {
    checkPart(bytes, start, count);
    return new ByteBuffer(bytes).limit$int(start + count).position$int(start);
  };

  private order = BIG_ENDIAN;

  /** Gives the places of a value's bytes in turn, from its highest. */
  private places(start: number, size: number): () => number {
    checkPart({ length: this.limit }, start, size);
    let done = 0;
    return () => start + (this.order === BIG_ENDIAN ? done++ : size - ++done);
  }
  read(descriptor: string, size: number, start: number): unknown {
    const next = this.places(start, size);
    return dataFrom(() => (this.bytes[next()] as number) & 0xff).primitive(descriptor);
  }
  write(descriptor: string, size: number, start: number, value: number): this {
    const next = this.places(start, size);
    dataTo((byte) => {
      this.bytes[next()] = (byte << 24) >> 24;
    }).primitive(descriptor, value);
    return this;
  }

  order$(): ByteOrder {
    return this.order;
  }
  order$ByteOrder(order: ByteOrder): this {
    this.order = order;
    return this;
  }
  get$byteArray(target: number[]): this {
    return this.get$byteArray$int$int(target, 0, target.length);
  }
  get$byteArray$int$int(target: number[], start: number, count: number): this {
    checkPart(target, start, count);
    const from = this.advance(count, Underflow);
    for (const [index, byte] of this.bytes.slice(from, from + count).entries()) target[start + index] = byte;
    return this;
  }
  put$byteArray(source: number[]): this {
    return this.put$byteArray$int$int(source, 0, source.length);
  }
  put$byteArray$int$int(source: number[], start: number, count: number): this {
    checkPart(source, start, count);
    const to = this.advance(count, Overflow);
    for (const [index, byte] of source.slice(start, start + count).entries()) this.bytes[to + index] = byte;
    return this;
  }
  put$ByteBuffer(source: ByteBuffer): this {
    this.put$byteArray$int$int(source.bytes, source.position, source.remaining$());
    source.position$int(source.limit);
    return this;
  }
  compact$(): this {
    const { position, limit } = this;
    return this.clear$().put$byteArray$int$int(this.bytes, position, limit - position);
  }
  duplicate$(): ByteBuffer {
    return Object.assign(new ByteBuffer(), this, { order: BIG_ENDIAN } as object);
  }
}

for (const [type, descriptor, size] of [
  ['byte', 'B', 1],
  ['char', 'C', 2],
  ['short', 'S', 2],
  ['int', 'I', 4],
  ['long', 'J', 8],
  ['float', 'F', 4],
  ['double', 'D', 8],
] as const) {
  const name = size === 1 ? '' : type.charAt(0).toUpperCase() + type.slice(1);
  Object.assign(ByteBuffer.prototype, {
    [`get${name}$`](this: ByteBuffer): unknown {
      return this.read(descriptor, size, this.advance(size, Underflow));
    },
    [`get${name}$int`](this: ByteBuffer, start: number): unknown {
      return this.read(descriptor, size, start);
    },
    [`put${name}$${type}`](this: ByteBuffer, value: number): ByteBuffer {
      return this.write(descriptor, size, this.advance(size, Overflow), value);
    },
    [`put${name}$int$${type}`](this: ByteBuffer, start: number, value: number): ByteBuffer {
      return this.write(descriptor, size, start, value);
    },
  });
}
defineClass('java.nio.ByteBuffer', ByteBuffer);
