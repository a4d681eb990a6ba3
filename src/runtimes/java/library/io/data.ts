import { type Long, l2i, long } from '../../vm/longs.ts';
import { burn } from '../../vm/machine.ts';
import { JavaObject } from '../../vm/object.ts';
import { defineClass, defineInterface } from '../../vm/type.ts';
import { Float } from '../lang/fractions.ts';
import { textOfChars } from '../lang/string.ts';
import { EOFException, UTFDataFormatException } from './exceptions.ts';
import { FilterInputStream, FilterOutputStream, type InputStream } from './streams.ts';

export const LONGEST_UTF = 0xffff;
const NAN_HIGH = 0x7ff8_0000;
const scratch = new DataView(new ArrayBuffer(8));

/** Java's modified UTF-8: each `char` by itself, and 0 in two bytes. */
export function utfBytes(text: string): number[] {
  burn(10 + 4 * text.length);
  const bytes: number[] = [];
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code > 0 && code < 0x80) bytes.push(code);
    else if (code < 0x800) bytes.push(0xc0 | (code >> 6), 0x80 | (code & 0x3f));
    else bytes.push(0xe0 | (code >> 12), 0x80 | ((code >> 6) & 0x3f), 0x80 | (code & 0x3f));
  }
  return bytes;
}

/** The methods are abstract in Java. Here they are defaults, which serve any class that can `read` a byte. */
export abstract class DataInput extends JavaObject {
  abstract read$(): number;

  /** A value of the primitive type `descriptor`, as an array holds it. */
  primitive(descriptor: string): Long {
    if (descriptor === 'Z') return Number(this.readBoolean$());
    if (descriptor === 'D') return this.readDouble$();
    if (descriptor === 'F') return this.readFloat$();
    if (descriptor === 'J') return this.readLong$();
    if (descriptor === 'I') return this.readInt$();
    return descriptor === 'C' ? this.readChar$() : descriptor === 'S' ? this.readShort$() : this.readByte$();
  }
  utf(length: number): string {
    const codes: number[] = [];
    for (let left = length; left > 0; ) {
      const first = this.readUnsignedByte$();
      const size = first < 0x80 ? 1 : first >> 5 === 0b110 ? 2 : first >> 4 === 0b1110 ? 3 : Number.POSITIVE_INFINITY;
      left -= size;
      if (left < 0) throw new UTFDataFormatException('malformed input');
      let code = size === 1 ? first : first & (0x7f >> size);
      for (let index = 1; index < size; index++) code = (code << 6) | (this.readUnsignedByte$() & 0x3f);
      codes.push(code);
    }
    return textOfChars(codes);
  }

  readUnsignedByte$(): number {
    burn(3);
    const byte = this.read$();
    if (byte < 0) throw new EOFException();
    return byte;
  }
  readBoolean$(): boolean {
    return this.readUnsignedByte$() !== 0;
  }
  readByte$(): number {
    return (this.readUnsignedByte$() << 24) >> 24;
  }
  readUnsignedShort$(): number {
    return (this.readUnsignedByte$() << 8) | this.readUnsignedByte$();
  }
  readChar$(): number {
    return this.readUnsignedShort$();
  }
  readShort$(): number {
    return (this.readUnsignedShort$() << 16) >> 16;
  }
  readInt$(): number {
    return (this.readUnsignedShort$() << 16) | this.readUnsignedShort$();
  }
  readLong$(): Long {
    const [high, low] = [this.readInt$(), this.readInt$() >>> 0];
    return Math.abs(high) < 0x10_0000 ? high * 0x1_0000_0000 + low : long((BigInt(high) << 32n) + BigInt(low));
  }
  readFloat$(): number {
    return Float.intBitsToFloat$int(this.readInt$());
  }
  readDouble$(): number {
    const [high, low] = [this.readInt$(), this.readInt$()];
    scratch.setInt32(0, high);
    scratch.setInt32(4, low);
    return scratch.getFloat64(0);
  }
  readUTF$(): string {
    return this.utf(this.readUnsignedShort$());
  }
  readFully$byteArray(target: number[]): void {
    this.readFully$byteArray$int$int(target, 0, target.length);
  }
  readFully$byteArray$int$int(target: number[], start: number, count: number): void {
    if ((this as unknown as InputStream).readNBytes$byteArray$int$int(target, start, count) < count)
      throw new EOFException();
  }
  skipBytes$int(count: number): number {
    return (this as unknown as InputStream).skip$long(count) as number;
  }
  /** Only a line feed ends a line, and a carriage return before it is dropped. */
  readLine$(): string | null {
    const codes: number[] = [];
    let code = this.read$();
    if (code < 0) return null;
    for (; code >= 0 && code !== 10; code = this.read$(), burn(4)) codes.push(code);
    return textOfChars(codes).replace(/\r$/, '');
  }
}
defineInterface('java.io.DataInput', DataInput);

export abstract class DataOutput extends JavaObject {
  abstract write$int(byte: number): void;

  primitive(descriptor: string, value: number): void {
    if (descriptor === 'D') this.writeDouble$double(value);
    else if (descriptor === 'F') this.writeFloat$float(value);
    else if (descriptor === 'J') this.writeLong$long(value);
    else if (descriptor === 'I') this.writeInt$int(value);
    else if (descriptor === 'C' || descriptor === 'S') this.writeShort$int(value);
    else this.writeByte$int(Number(value));
  }

  writeByte$int(value: number): void {
    burn(3);
    this.write$int(value & 0xff);
  }
  writeBoolean$boolean(value: boolean): void {
    this.writeByte$int(Number(value));
  }
  writeShort$int(value: number): void {
    this.writeByte$int(value >> 8);
    this.writeByte$int(value);
  }
  writeChar$int(value: number): void {
    this.writeShort$int(value);
  }
  writeInt$int(value: number): void {
    this.writeShort$int(value >> 16);
    this.writeShort$int(value);
  }
  writeLong$long(value: Long): void {
    this.writeInt$int(typeof value === 'number' ? Math.floor(value / 0x1_0000_0000) : Number(value >> 32n));
    this.writeInt$int(l2i(value));
  }
  writeFloat$float(value: number): void {
    this.writeInt$int(Float.floatToIntBits$float(value));
  }
  writeDouble$double(value: number): void {
    scratch.setFloat64(0, value);
    const [high, low] = Number.isNaN(value) ? [NAN_HIGH, 0] : [scratch.getInt32(0), scratch.getInt32(4)];
    this.writeInt$int(high);
    this.writeInt$int(low);
  }
  writeBytes$String(text: string): void {
    for (let index = 0; index < text.length; index++) this.writeByte$int(text.charCodeAt(index));
  }
  writeChars$String(text: string): void {
    for (let index = 0; index < text.length; index++) this.writeShort$int(text.charCodeAt(index));
  }
  writeUTF$String(text: string): void {
    const bytes = utfBytes(text);
    if (bytes.length > LONGEST_UTF) throw new UTFDataFormatException(`encoded string too long: ${bytes.length} bytes`);
    this.writeShort$int(bytes.length);
    for (const byte of bytes) this.write$int(byte);
  }
}
defineInterface('java.io.DataOutput', DataOutput);

class DataInputStream extends FilterInputStream {
  static readonly readUTF$DataInput = (source: DataInput): string => source.readUTF$();
}
defineClass('java.io.DataInputStream', DataInputStream, DataInput);

class DataOutputStream extends FilterOutputStream {
  $written = 0;

  override write$int(byte: number): void {
    this.$out.write$int(byte);
    this.$written++;
  }
  override write$byteArray$int$int(bytes: number[], start: number, count: number): void {
    this.$out.write$byteArray$int$int(bytes, start, count);
    this.$written += count;
  }
  size$(): number {
    return this.$written;
  }
}
defineClass('java.io.DataOutputStream', DataOutputStream, DataOutput);

class ByteReader extends DataInput {
  constructor(readonly read$: () => number) {
    super();
  }
}

class ByteWriter extends DataOutput {
  constructor(readonly write$int: (byte: number) => void) {
    super();
  }
}

export const dataFrom = (read: () => number): DataInput => new ByteReader(read);
export const dataTo = (write: (byte: number) => void): DataOutput => new ByteWriter(write);
