import { arrayOf, type JavaArray } from '../../vm/arrays.ts';
import { type Long, l2i, long, lshr } from '../../vm/longs.ts';
import { burn } from '../../vm/machine.ts';
import { Cloneable, JavaObject, Serializable } from '../../vm/object.ts';
import { defineClass } from '../../vm/type.ts';
import { IndexOutOfBoundsException, NegativeArraySizeException } from '../lang/throwable.ts';
import { Integer } from '../lang/wholes.ts';
import { listed, streamOf } from './collection.ts';

function checkBits(from: number, to = from): void {
  if (from < 0 || to < from) throw new IndexOutOfBoundsException(`bits ${from} to ${to}`);
}

type Join = (word: number, other: number) => number;
const or: Join = (word, other) => word | other;
const xor: Join = (word, other) => word ^ other;
const without: Join = (word, other) => word & ~other;

export class BitSet extends JavaObject {
  static readonly valueOf$longArray = (longs: readonly Long[]): BitSet => new BitSet().holding(longs);
  static readonly valueOf$byteArray = (bytes: readonly number[]): BitSet => {
    const set = new BitSet();
    for (const [index, byte] of bytes.entries()) set.change(index >> 2, or, (byte & 0xff) << (8 * index));
    return set;
  };

  /** 32 bits to each. */
  private words: number[] = [];
  private room = 64;

  holding(longs: readonly Long[]): this {
    burn(20 * longs.length);
    this.words = longs.flatMap((value) => [l2i(value), l2i(lshr(value, 32))]);
    this.room = 64 * longs.length;
    return this;
  }
  private word(index: number): number {
    return index < this.words.length ? (this.words[index] as number) : 0;
  }
  private change(index: number, join: Join, bits: number): void {
    const word = join(this.word(index), bits);
    burn(2);
    if (word === this.word(index)) return;
    if (32 * index >= this.room) this.room = Math.max(2 * this.room, 64 * ((index >> 1) + 1));
    for (; this.words.length <= index; burn(2)) this.words.push(0);
    this.words[index] = word;
  }
  private changeRange(from: number, to: number, join: Join): void {
    checkBits(from, to);
    for (let start = from; start < to; start = (start | 31) + 1)
      this.change(start >> 5, join, (-1 << start) & (to > (start | 31) ? -1 : ~(-1 << to)));
  }
  private joinWith(other: BitSet, join: Join): void {
    for (let index = Math.max(this.words.length, other.words.length) - 1; index >= 0; index--)
      this.change(index, join, other.word(index));
  }
  /** `flip` is -1 to look for a clear bit, and 0 for a set one. */
  private next(from: number, flip: number): number {
    checkBits(from);
    for (let index = from >> 5, mask = -1 << from; index < this.words.length; index++, mask = -1, burn(2)) {
      const word = (this.word(index) ^ flip) & mask;
      if (word !== 0) return 32 * index + 31 - Math.clz32(word & -word);
    }
    return flip === 0 ? -1 : Math.max(from, 32 * this.words.length);
  }
  private previous(from: number, flip: number): number {
    checkBits(Math.min(0, from + 1));
    const last = flip === 0 ? Math.min(from, 32 * this.words.length - 1) : from;
    for (let index = last >> 5, mask = -1 >>> (31 - last); index >= 0; index--, mask = -1, burn(2)) {
      const word = (this.word(index) ^ flip) & mask;
      if (word !== 0) return 32 * index + 31 - Math.clz32(word);
    }
    return -1;
  }
  private *indices(): Generator<number> {
    for (let bit = this.next(0, 0); bit >= 0; bit = this.next(bit + 1, 0), burn(10)) yield bit;
  }

  new$int(count: number): void {
    if (count < 0) throw new NegativeArraySizeException(`nbits < 0: ${count}`);
    this.room = 64 * Math.ceil(count / 64);
  }
  get$int(bit: number): boolean {
    checkBits(bit);
    return (this.word(bit >> 5) & (1 << bit)) !== 0;
  }
  get$int$int(from: number, to: number): BitSet {
    checkBits(from, to);
    const part = new BitSet();
    for (let bit = this.next(from, 0); bit >= 0 && bit < to; bit = this.next(bit + 1, 0)) part.set$int(bit - from);
    return part;
  }
  set$int(bit: number): void {
    this.changeRange(bit, bit + 1, or);
  }
  set$int$boolean(bit: number, isSet: boolean): void {
    this.set$int$int$boolean(bit, bit + 1, isSet);
  }
  set$int$int(from: number, to: number): void {
    this.changeRange(from, to, or);
  }
  set$int$int$boolean(from: number, to: number, isSet: boolean): void {
    this.changeRange(from, to, isSet ? or : without);
  }
  clear$(): void {
    this.words = [];
  }
  clear$int(bit: number): void {
    this.changeRange(bit, bit + 1, without);
  }
  clear$int$int(from: number, to: number): void {
    this.changeRange(from, to, without);
  }
  flip$int(bit: number): void {
    this.changeRange(bit, bit + 1, xor);
  }
  flip$int$int(from: number, to: number): void {
    this.changeRange(from, to, xor);
  }
  and$BitSet(other: BitSet): void {
    this.joinWith(other, (word, bits) => word & bits);
  }
  or$BitSet(other: BitSet): void {
    this.joinWith(other, or);
  }
  xor$BitSet(other: BitSet): void {
    this.joinWith(other, xor);
  }
  andNot$BitSet(other: BitSet): void {
    this.joinWith(other, without);
  }
  intersects$BitSet(other: BitSet): boolean {
    burn(2 * this.words.length);
    return this.words.some((word, index) => (word & other.word(index)) !== 0);
  }
  nextSetBit$int(from: number): number {
    return this.next(from, 0);
  }
  nextClearBit$int(from: number): number {
    return this.next(from, -1);
  }
  previousSetBit$int(from: number): number {
    return this.previous(from, 0);
  }
  previousClearBit$int(from: number): number {
    return this.previous(from, -1);
  }
  length$(): number {
    return this.previous(32 * this.words.length, 0) + 1;
  }
  size$(): number {
    return this.room;
  }
  isEmpty$(): boolean {
    return this.length$() === 0;
  }
  cardinality$(): number {
    burn(2 * this.words.length);
    return this.words.reduce((sum, word) => sum + Integer.bitCount$int(word), 0);
  }
  toLongArray$(): JavaArray<Long> {
    const longAt = (_: unknown, index: number): Long =>
      long((BigInt(this.word(2 * index + 1)) << 32n) + BigInt(this.word(2 * index) >>> 0));
    return arrayOf('[J', Array.from({ length: Math.ceil(this.length$() / 64) }, longAt));
  }
  toByteArray$(): JavaArray<number> {
    burn(16 * this.words.length);
    return arrayOf(
      '[B',
      Array.from(
        { length: Math.ceil(this.length$() / 8) },
        (_, index) => (this.word(index >> 2) << (24 - 8 * index)) >> 24,
      ),
    );
  }
  stream$(): JavaObject {
    return streamOf(this.indices(), 'Int');
  }
  override clone$(): unknown {
    burn(this.words.length);
    return Object.assign(super.clone$() as this, { words: this.words.slice() });
  }
  override equals$Object(other: unknown): boolean {
    if (!(other instanceof BitSet)) return false;
    burn(2 * this.words.length);
    return other.length$() === this.length$() && this.words.every((word, index) => word === other.word(index));
  }
  override hashCode$(): number {
    const hash = this.toLongArray$().reduce(
      (sum: bigint, value, index) => sum ^ (BigInt(value) * BigInt(index + 1)),
      1234n,
    );
    return Number(BigInt.asIntN(32, (hash >> 32n) ^ hash));
  }
  override toString$(): string {
    return listed(this.indices(), String, '{', '}');
  }
}
defineClass('java.util.BitSet', BitSet, Cloneable, Serializable);
