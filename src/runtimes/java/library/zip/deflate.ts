import crc32 from 'crc-32';
import { deflateSync, Gunzip, gzipSync, Inflate, Unzlib, zlibSync } from 'fflate';
import { burn, machine } from '../../vm/machine.ts';
import { JavaObject } from '../../vm/object.ts';
import { defineClass, defineInterface } from '../../vm/type.ts';
import { EOFException, IOException } from '../io/exceptions.ts';
import {
  FilterInputStream,
  FilterOutputStream,
  type InputStream,
  MemoryInput,
  type OutputStream,
  Pending,
  partOf,
} from '../io/streams.ts';
import { defineException } from '../lang/throwable.ts';
import { addOverloads } from '../overloads.ts';

export const ZipException = defineException('java.util.zip.ZipException', IOException);

/** Inflating this much gives at most a megabyte, which is paid for before more is made. */
const PIECE = 1024;
const SETUP_COST = 20_000;
const DEFLATE_COST = 40;
/** fflate's code for data that ends too soon. */
const CUT_OFF = 0;
const CUT_OFF_MESSAGE = 'Unexpected end of ZLIB input stream';

type Inflater = typeof Gunzip | typeof Unzlib | typeof Inflate;
type Deflater = (bytes: Uint8Array) => Uint8Array;

/** What the streams need of a `Deflater` or an `Inflater` that they are given. */
interface Wrapping {
  readonly isBare: boolean;
}
const WRAPPED: Wrapping = { isBare: false };
export const deflaterFor = ({ isBare }: Wrapping): Deflater => (isBare ? deflateSync : zlibSync);
export const inflaterFor = ({ isBare }: Wrapping): Inflater => (isBare ? Inflate : Unzlib);

export function inflate(packed: Uint8Array, Kind: Inflater): Uint8Array {
  const pieces: Uint8Array[] = [];
  const inflater = new Kind((piece) => pieces.push(piece));
  let length = 0;
  for (let at = 0, paid = 0; at < packed.length; at += PIECE) {
    try {
      inflater.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
    } catch (thrown) {
      const { code, message } = thrown as Error & { code?: number };
      throw code === CUT_OFF ? new EOFException(CUT_OFF_MESSAGE) : new ZipException(message);
    }
    const made = pieces.slice(paid).reduce((sum, piece) => sum + piece.length, 0);
    [length, paid] = [length + made, pieces.length];
    burn(SETUP_COST + 4 * made);
  }
  machine().host.allocate(length);
  const bytes = new Uint8Array(length);
  let at = 0;
  for (const piece of pieces) {
    bytes.set(piece, at);
    at += piece.length;
  }
  return bytes;
}

/** It inflates all of its source when it is made. */
export class InflaterInputStream extends FilterInputStream {
  protected source: InputStream = this.$in;
  private wrapping = WRAPPED;

  protected unpack(packed: Uint8Array): Uint8Array {
    return inflate(packed, inflaterFor(this.wrapping));
  }
  override new$InputStream(source: InputStream): void {
    this.source = source;
    this.$in = new MemoryInput(this.unpack(source.take()));
  }
  new$InputStream$Inflater(source: InputStream, inflater: Wrapping): void {
    this.wrapping = inflater;
    this.new$InputStream(source);
  }
  override available$(): number {
    return Math.min(1, this.$in.available$());
  }
  override close$(): void {
    this.source.close$();
  }
}
addOverloads(InflaterInputStream.prototype, { new$InputStream$Inflater: 'new$InputStream$Inflater$int' });
defineClass('java.util.zip.InflaterInputStream', InflaterInputStream);

class GZIPInputStream extends InflaterInputStream {
  protected override unpack(packed: Uint8Array): Uint8Array {
    if (packed.length >= 2 && (packed[0] !== 0x1f || packed[1] !== 0x8b)) throw new ZipException('Not in GZIP format');
    if (packed.length < 18) throw new EOFException();
    const bytes = inflate(packed, Gunzip);
    // fflate does not look at the trailer, which has the checksum and the size of the last member.
    const trailer = new DataView(packed.slice(-8).buffer);
    const start = bytes.length - trailer.getUint32(4, true);
    // Zeros look like the trailer of an empty member, but that would have its header just before.
    const isFalselyEmpty = start === bytes.length && start > 0 && !packed.subarray(-24).includes(0x8b);
    if (start < 0 || isFalselyEmpty) throw new EOFException(CUT_OFF_MESSAGE);
    if (crc32.buf(bytes.subarray(start)) !== trailer.getInt32(0, true)) throw new ZipException('Corrupt GZIP trailer');
    return bytes;
  }
  new$InputStream$int(source: InputStream): void {
    this.new$InputStream(source);
  }
}
defineClass('java.util.zip.GZIPInputStream', GZIPInputStream);

export function deflate(bytes: Uint8Array, deflater: Deflater = deflateSync): Uint8Array {
  burn(SETUP_COST + DEFLATE_COST * bytes.length);
  return deflater(bytes);
}

/** It deflates all that it was given when it is finished. */
export class DeflaterOutputStream extends FilterOutputStream {
  protected readonly pending = new Pending();
  private isFinished = false;
  private wrapping = WRAPPED;

  protected pack(): Uint8Array {
    return deflate(this.pending.drain(), deflaterFor(this.wrapping));
  }
  protected checkOpen(): void {
    if (this.isFinished) throw new IOException('write beyond end of stream');
  }
  new$OutputStream$Deflater(target: OutputStream, deflater: Wrapping): void {
    [this.$out, this.wrapping] = [target, deflater];
  }
  override write$int(byte: number): void {
    this.checkOpen();
    this.pending.add(byte);
  }
  override write$byteArray$int$int(bytes: number[], start: number, count: number): void {
    this.checkOpen();
    this.pending.addAll(bytes, start, count);
  }
  finish$(): void {
    if (this.isFinished) return;
    this.isFinished = true;
    this.$out.put(this.pack());
  }
  override close$(): void {
    this.finish$();
    this.$out.close$();
  }
}
addOverloads(DeflaterOutputStream.prototype, {
  new$OutputStream: 'new$OutputStream$boolean new$OutputStream$int new$OutputStream$int$boolean',
  new$OutputStream$Deflater:
    'new$OutputStream$Deflater$int new$OutputStream$Deflater$boolean new$OutputStream$Deflater$int$boolean',
});
defineClass('java.util.zip.DeflaterOutputStream', DeflaterOutputStream);

class GZIPOutputStream extends DeflaterOutputStream {
  protected override pack(): Uint8Array {
    return deflate(this.pending.drain(), (bytes) => gzipSync(bytes, { mtime: 0 }));
  }
}
defineClass('java.util.zip.GZIPOutputStream', GZIPOutputStream);

abstract class Checksum extends JavaObject {}
defineInterface('java.util.zip.Checksum', Checksum);

class CRC32 extends Checksum {
  private sum = 0;

  update$int(byte: number): void {
    this.update$byteArray([byte]);
  }
  update$byteArray(bytes: number[]): void {
    this.update$byteArray$int$int(bytes, 0, bytes.length);
  }
  update$byteArray$int$int(bytes: number[], start: number, count: number): void {
    this.sum = crc32.buf(partOf(bytes, start, count), this.sum);
  }
  getValue$(): number {
    return this.sum >>> 0;
  }
  reset$(): void {
    this.sum = 0;
  }
}
defineClass('java.util.zip.CRC32', CRC32);
