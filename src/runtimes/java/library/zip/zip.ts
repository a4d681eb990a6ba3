import crc32 from 'crc-32';
import { InputError } from '../../../../core/input-error.ts';
import { listZip, type Zipped } from '../../../../formats/zip.ts';
import type { Long } from '../../vm/longs.ts';
import { burn, machine } from '../../vm/machine.ts';
import { Cloneable, JavaObject } from '../../vm/object.ts';
import { defineClass } from '../../vm/type.ts';
import { nonNull } from '../../vm/values.ts';
import { charsetOf } from '../io/charset.ts';
import { type File, FileInputStream } from '../io/file.ts';
import { Closeable, type InputStream, MemoryInput, Pending } from '../io/streams.ts';
import { type Enumeration, enumeration, iteratorOver } from '../util/iterator.ts';
import { DeflaterOutputStream, deflate, InflaterInputStream, ZipException } from './deflate.ts';

const ENTRY_COST = 20_000;
const DEFLATED = 8;
const VERSION = 20;
const NAMES_IN_UTF8 = 0x800;
const FIRST_DAY = 0x21;

class ZipEntry extends JavaObject {
  constructor(
    private name = '',
    private size: Long = -1,
  ) {
    super();
  }
  new$String(name: string): void {
    this.name = nonNull(name);
  }
  new$ZipEntry(other: ZipEntry): void {
    this.name = other.name;
  }
  getName$(): string {
    return this.name;
  }
  override toString$(): string {
    return this.name;
  }
  isDirectory$(): boolean {
    return this.name.endsWith('/');
  }
  getSize$(): Long {
    return this.size;
  }
  setSize$long(size: Long): void {
    this.size = size;
  }
  // Every entry is deflated, and has the same date and no comment.
  getMethod$(): number {
    return DEFLATED;
  }
  setMethod$int(): void {}
  setTime$long(): void {}
  setCrc$long(): void {}
  setCompressedSize$long(): void {}
  setComment$String(): void {}
}
defineClass('java.util.zip.ZipEntry', ZipEntry, Cloneable);

function unlessDamaged<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (thrown) {
    throw thrown instanceof InputError ? new ZipException('invalid zip data') : thrown;
  }
}

function entriesOf(zip: Uint8Array): Zipped[] {
  burn(ENTRY_COST + 20 * zip.length);
  return unlessDamaged(() => listZip(zip));
}

function contentOf(entry: Zipped): InputStream {
  machine().host.allocate(entry.size);
  burn(ENTRY_COST + 8 * entry.size);
  return new MemoryInput(unlessDamaged(entry.read));
}

/** It goes by the list at the zip's end, and leaves out folders. */
class ZipInputStream extends InflaterInputStream {
  private entries: Zipped[] | null = null;

  private list(): Zipped[] {
    const zip = this.source.take();
    return zip[0] === 0x50 && zip[1] === 0x4b ? entriesOf(zip).reverse() : [];
  }
  override new$InputStream(source: InputStream): void {
    this.source = nonNull(source);
  }
  getNextEntry$(): ZipEntry | null {
    this.closeEntry$();
    this.entries ??= this.list();
    const entry = this.entries.pop();
    if (entry === undefined) return null;
    this.$in = contentOf(entry);
    return new ZipEntry(entry.path, entry.size);
  }
  closeEntry$(): void {
    this.$in = new MemoryInput();
  }
}
defineClass('java.util.zip.ZipInputStream', ZipInputStream);

class ZipFile extends Closeable {
  private entries: Zipped[] = [];

  new$File(file: File | string): void {
    this.entries = entriesOf(new FileInputStream().new$File(file).take());
  }
  new$String(path: string): void {
    this.new$File(path);
  }
  private find(name: string): Zipped | undefined {
    burn(this.entries.length);
    return this.entries.find(({ path }) => path === name);
  }
  entries$(): Enumeration<ZipEntry> {
    burn(20 * this.entries.length);
    return enumeration(iteratorOver(this.entries.map(({ path, size }) => new ZipEntry(path, size))));
  }
  getEntry$String(name: string): ZipEntry | null {
    const found = this.find(name);
    return found === undefined ? null : new ZipEntry(name, found.size);
  }
  getInputStream$ZipEntry(entry: ZipEntry): InputStream | null {
    const found = this.find(entry.getName$());
    return found === undefined ? null : contentOf(found);
  }
  size$(): number {
    return this.entries.length;
  }
  close$(): void {}
}
defineClass('java.util.zip.ZipFile', ZipFile);

const short = (value: number): number[] => [value, value >> 8];
const int = (value: number): number[] => [...short(value), ...short(value >> 16)];

/** fflate's own writer takes its dates from the clock and the time zone. */
class ZipOutputStream extends DeflaterOutputStream {
  private readonly names = new Set<string>();
  private readonly directory = new Pending();
  private name: string | null = null;
  private written = 0;

  protected override checkOpen(): void {
    if (this.name === null) throw new ZipException('no current ZIP entry');
  }
  protected override pack(): Uint8Array {
    this.closeEntry$();
    const count = short(this.names.size);
    this.directory.addAll([
      ...int(0x06054b50),
      ...int(0),
      ...count,
      ...count,
      ...int(this.directory.length),
      ...int(this.written),
      ...short(0),
    ]);
    return this.directory.drain();
  }
  putNextEntry$ZipEntry(entry: ZipEntry): void {
    this.closeEntry$();
    if (this.names.has(entry.getName$())) throw new ZipException(`duplicate entry: ${entry.getName$()}`);
    this.name = entry.getName$();
    this.names.add(this.name);
  }
  closeEntry$(): void {
    if (this.name === null) return;
    const [name, content] = [charsetOf().encode(this.name), this.pending.drain()];
    const packed = deflate(content);
    const facts = [
      ...[VERSION, NAMES_IN_UTF8, DEFLATED, 0, FIRST_DAY].flatMap(short),
      ...[crc32.buf(content), packed.length, content.length, name.length].flatMap(int),
    ];
    const header = new Uint8Array([...int(0x04034b50), ...facts, ...name]);
    this.directory.addAll([
      ...int(0x02014b50),
      ...short(VERSION),
      ...facts,
      ...short(0),
      ...[0, 0, this.written].flatMap(int),
      ...name,
    ]);
    this.name = null;
    this.written += header.length + packed.length;
    this.$out.put(header);
    this.$out.put(packed);
  }
  setLevel$int(): void {}
  setMethod$int(): void {}
  setComment$String(): void {}
}
defineClass('java.util.zip.ZipOutputStream', ZipOutputStream);
