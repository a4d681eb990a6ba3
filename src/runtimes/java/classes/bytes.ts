/** A class file that breaks the format's rules. The message completes "it cannot be read, as …". */
export class Damage extends Error {}

/** Reads big-endian numbers, and never past the end. */
export class Bytes {
  at = 0;
  private readonly view: DataView;

  constructor(private readonly bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  get isSpent(): boolean {
    return this.at === this.bytes.length;
  }

  u1(): number {
    return this.view.getUint8(this.skip(1));
  }

  u2(): number {
    return this.view.getUint16(this.skip(2));
  }

  s1(): number {
    return this.view.getInt8(this.skip(1));
  }

  s2(): number {
    return this.view.getInt16(this.skip(2));
  }

  s4(): number {
    return this.view.getInt32(this.skip(4));
  }

  s8(): bigint {
    return this.view.getBigInt64(this.skip(8));
  }

  float(): number {
    return this.view.getFloat32(this.skip(4));
  }

  double(): number {
    return this.view.getFloat64(this.skip(8));
  }

  take(length: number): Bytes {
    return new Bytes(this.bytes.subarray(this.skip(length), this.at));
  }

  /** Every item takes at least a byte, so a false count costs nothing. */
  list<Item>(read: (index: number) => Item, count = this.u2()): Item[] {
    const items: Item[] = [];
    while (items.length < count) items.push(read(items.length));
    return items;
  }

  /** Java's modified UTF-8, which encodes each half of a surrogate pair by itself. */
  text(): string {
    const encoded = this.take(this.u2());
    let text = '';
    while (!encoded.isSpent) {
      let code = encoded.u1();
      if (code >= 0xe0) code = ((code & 0x0f) << 12) | ((encoded.u1() & 0x3f) << 6) | (encoded.u1() & 0x3f);
      else if (code >= 0x80) code = ((code & 0x1f) << 6) | (encoded.u1() & 0x3f);
      text += String.fromCharCode(code);
    }
    return text;
  }

  /** Returns where the skipped bytes start. */
  skip(length: number): number {
    if (length < 0 || this.at + length > this.bytes.length) throw new Damage('it ends too soon');
    this.at += length;
    return this.at - length;
  }
}
