import { arrayOf, type JavaArray } from '../../vm/arrays.ts';
import { burn, machine } from '../../vm/machine.ts';
import { JavaObject, Serializable } from '../../vm/object.ts';
import { compareTexts, hashOfText } from '../../vm/text.ts';
import { defineClass, defineInterface } from '../../vm/type.ts';
import { cast } from '../../vm/values.ts';
import { Comparable } from '../lang/interfaces.ts';
import { SecurityException } from '../lang/throwable.ts';
import { FileNotFoundException, IOException } from './exceptions.ts';
import { closed, MemoryInput, OutputStream, partOf } from './streams.ts';

/** Where a robot sees its data folder. No path leads to a real disk. */
const DIRECTORY = '/data';

export const dataDirectory = (): File => new File(DIRECTORY);
export const dataFile = (name: string): File => new File(`${DIRECTORY}/${name}`);

function tidy(path: string): string {
  burn(50 + path.length);
  return path.replace(/\/+/g, '/').replace(/(?<=.)\/$/s, '');
}

/** The data folder refuses with a `RangeError`. */
function writing(write: () => void, Refusal = IOException): void {
  try {
    write();
  } catch (thrown) {
    throw thrown instanceof RangeError && !machine().host.isStopped() ? new Refusal(thrown.message) : thrown;
  }
}

for (const name of ['FileFilter', 'FilenameFilter']) defineInterface(`java.io.${name}`, class extends JavaObject {});

interface NameFilter {
  accept$File$String(folder: File, name: string): boolean;
}

export class File extends JavaObject {
  static readonly $separator = '/';
  static readonly $separatorChar = 47;
  static readonly $pathSeparator = ':';
  static readonly $pathSeparatorChar = 58;

  private path = '';

  constructor(path?: string) {
    super();
    if (path !== undefined) this.new$String(path);
  }

  /** Its name in the data folder, which is empty for the folder itself. */
  get entry(): string {
    const path = this.getCanonicalPath$();
    if (`${path}/`.startsWith(`${DIRECTORY}/`)) return path.slice(DIRECTORY.length + 1);
    throw new SecurityException(`${this.path} is outside the robot's data folder. Use getDataFile(name).`);
  }

  new$String(path: string): void {
    this.path = tidy(path);
  }
  new$String$String(parent: string | null, name: string): void {
    this.new$String(parent === null ? name : `${parent}/${tidy(name)}`);
  }
  new$File$String(parent: File | null, name: string): void {
    this.new$String$String(parent?.path ?? null, name);
  }
  getPath$(): string {
    return this.path;
  }
  override toString$(): string {
    return this.path;
  }
  getName$(): string {
    return this.path.slice(this.path.lastIndexOf('/') + 1);
  }
  getParent$(): string | null {
    const end = this.path.lastIndexOf('/');
    return end < 0 || this.path === '/' ? null : this.path.slice(0, end || 1);
  }
  getParentFile$(): File | null {
    const parent = this.getParent$();
    return parent === null ? null : new File(parent);
  }
  isAbsolute$(): boolean {
    return this.path.startsWith('/');
  }
  /** The data folder is the working folder. */
  getAbsolutePath$(): string {
    return this.isAbsolute$() ? this.path : dataFile(this.path).path;
  }
  getAbsoluteFile$(): File {
    return new File(this.getAbsolutePath$());
  }
  getCanonicalPath$(): string {
    const parts: string[] = [];
    for (const part of this.getAbsolutePath$().split('/')) {
      if (part === '..') parts.pop();
      else if (part !== '.') parts.push(part);
    }
    return tidy(`/${parts.join('/')}`);
  }
  getCanonicalFile$(): File {
    return new File(this.getCanonicalPath$());
  }
  isDirectory$(): boolean {
    return this.entry === '';
  }
  isFile$(): boolean {
    return machine().host.files.sizeOf(this.entry) !== null;
  }
  exists$(): boolean {
    return this.isDirectory$() || this.isFile$();
  }
  canRead$(): boolean {
    return this.exists$();
  }
  canWrite$(): boolean {
    return this.exists$();
  }
  isHidden$(): boolean {
    return this.getName$().startsWith('.');
  }
  length$(): number {
    return machine().host.files.sizeOf(this.entry) ?? 0;
  }
  /** The folder keeps no times, so all its files are equally old. */
  lastModified$(): number {
    return Number(this.exists$());
  }
  mkdir$(): boolean {
    return false;
  }
  mkdirs$(): boolean {
    return false;
  }
  delete$(): boolean {
    return machine().host.files.delete(this.entry);
  }
  deleteOnExit$(): void {}
  setLastModified$long(): boolean {
    return false;
  }
  createNewFile$(): boolean {
    const isNew = !this.exists$();
    if (isNew) writing(() => machine().host.files.write(this.entry, new Uint8Array()));
    return isNew;
  }
  renameTo$File(other: File): boolean {
    const { files } = machine().host;
    const [from, to] = [this.entry, other.entry];
    const bytes = files.read(from);
    if (bytes === null) return false;
    // The name is tried first, and the old file goes next, so that neither a bad name nor the quota can lose it.
    try {
      other.createNewFile$();
    } catch (thrown) {
      if (thrown instanceof IOException) return false;
      throw thrown;
    }
    if (to === '') return false;
    files.delete(from);
    writing(() => files.write(to, bytes));
    return true;
  }
  list$(): JavaArray<string> | null {
    return this.list$FilenameFilter(null);
  }
  list$FilenameFilter(filter: NameFilter | null): JavaArray<string> | null {
    if (!this.isDirectory$()) return null;
    return arrayOf(
      '[Ljava.lang.String;',
      machine()
        .host.files.names()
        .filter((name) => filter?.accept$File$String(this, name) ?? true),
    );
  }
  listFiles$(): JavaArray<File> | null {
    return this.listFiles$FilenameFilter(null);
  }
  listFiles$FilenameFilter(filter: NameFilter | null): JavaArray<File> | null {
    const names = this.list$FilenameFilter(filter);
    return (
      names &&
      arrayOf(
        '[Ljava.io.File;',
        names.map((name) => new File(`${this.path}/${name}`)),
      )
    );
  }
  listFiles$FileFilter(filter: { accept$File(file: File): boolean } | null): JavaArray<File> | null {
    const files = this.listFiles$();
    return (
      files &&
      arrayOf(
        '[Ljava.io.File;',
        files.filter((file) => filter?.accept$File(file) ?? true),
      )
    );
  }
  override equals$Object(other: unknown): boolean {
    return other instanceof File && other.path === this.path;
  }
  override hashCode$(): number {
    return hashOfText(this.path) ^ 1234321;
  }
  compareTo$File(other: File): number {
    return compareTexts(this.path, other.path);
  }
  compareTo$Object(other: unknown): number {
    return this.compareTo$File(cast(other, FILE));
  }
}
const FILE = defineClass('java.io.File', File, Comparable, Serializable);

const fileOf = (given: File | string): File => (given instanceof File ? given : new File(given));

/** It reads the file as it was when it was opened. */
export class FileInputStream extends MemoryInput {
  private isClosed = false;

  new$File(given: File | string): this {
    const file = fileOf(given);
    const bytes = machine().host.files.read(file.entry);
    if (bytes === null) throw new FileNotFoundException(`${file.getPath$()} (No such file or directory)`);
    this.open(bytes);
    return this;
  }
  new$String(path: string): void {
    this.new$File(path);
  }
  override available$(): number {
    return this.isClosed ? closed() : super.available$();
  }
  override close$(): void {
    this.isClosed = true;
  }
}
defineClass('java.io.FileInputStream', FileInputStream);

export class FileOutput extends OutputStream {
  protected path = '';
  private entry = '';
  private isClosed = false;

  new$File$boolean(given: File | string, appends: boolean): this {
    const { entry } = fileOf(given);
    this.path = fileOf(given).getPath$();
    this.entry = entry;
    writing(() => machine().host.files[appends ? 'append' : 'write'](entry, new Uint8Array()), FileNotFoundException);
    return this;
  }
  new$File(file: File): void {
    this.new$File$boolean(file, false);
  }
  new$String(path: string): void {
    this.new$File$boolean(path, false);
  }
  new$String$boolean(path: string, appends: boolean): void {
    this.new$File$boolean(path, appends);
  }
  private append(bytes: Uint8Array): void {
    if (this.isClosed) closed();
    writing(() => machine().host.files.append(this.entry, bytes));
  }
  write$int(byte: number): void {
    this.append(Uint8Array.of(byte));
  }
  override write$byteArray$int$int(bytes: number[], start: number, count: number): void {
    this.append(partOf(bytes, start, count));
  }
  override close$(): void {
    this.isClosed = true;
  }
}

class FileOutputStream extends FileOutput {}
defineClass('java.io.FileOutputStream', FileOutputStream);

class RobocodeFileOutputStream extends FileOutput {
  getName$(): string {
    return this.path;
  }
}
defineClass('robocode.RobocodeFileOutputStream', RobocodeFileOutputStream);
