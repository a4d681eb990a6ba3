import { diskName, LONGEST_DISK_NAME, textOfDiskName } from '../core/disk-names.ts';
import { quote } from '../core/input-error.ts';
import { work } from '../core/work.ts';

/** Robocode's, in bytes. */
export const DATA_QUOTA = 200_000;
/** Empty files take none of the quota. */
export const MAX_DATA_FILES = 2000;
const COST_PER_CALL = 200;
const COST_PER_NEW_NAME = 5000;

/**
 * A bot's files, in memory, for any runtime. All tanks of one bot hold the same folder. Any text is a file's name, and
 * there are no subfolders. A write that is refused throws a `RangeError` and changes nothing.
 */
export class DataFolder {
  /** Each is the start of a buffer of its own, which may have room for more. */
  readonly #files = new Map<string, Uint8Array>();
  #bytesUsed = 0;
  #isChanged = false;

  constructor(files: Iterable<readonly [string, Uint8Array]> = []) {
    for (const [name, bytes] of files) this.#put(name, new Uint8Array(bytes));
  }

  /** Whether anything has been written or deleted. */
  get isChanged(): boolean {
    return this.#isChanged;
  }

  get quotaAvailable(): number {
    return Math.max(0, DATA_QUOTA - this.#bytesUsed);
  }

  /** In the order of their characters. */
  names(): string[] {
    work.done += COST_PER_CALL * (1 + this.#files.size);
    return [...this.#files.keys()].sort();
  }

  /** Null if there is no such file. */
  sizeOf(name: string): number | null {
    work.done += COST_PER_CALL + name.length;
    return this.#files.get(name)?.length ?? null;
  }

  /** A copy, or null if there is no such file. */
  read(name: string): Uint8Array | null {
    const bytes = this.#files.get(name);
    work.done += COST_PER_CALL + name.length + (bytes?.length ?? 0);
    return bytes?.slice() ?? null;
  }

  /** Makes the file, or replaces it. */
  write(name: string, bytes: Uint8Array): void {
    this.#admit(name, bytes, bytes.length - (this.#files.get(name)?.length ?? 0));
    this.#put(name, new Uint8Array(bytes));
  }

  /** Makes the file, or adds to its end. A stream may call this for each byte. */
  append(name: string, bytes: Uint8Array): void {
    this.#admit(name, bytes, bytes.length);
    const old = this.#files.get(name) ?? new Uint8Array();
    const length = old.length + bytes.length;
    const fits = length <= old.buffer.byteLength;
    const grown = new Uint8Array(fits ? old.buffer : new ArrayBuffer(2 * length), 0, length);
    if (!fits) grown.set(old);
    grown.set(bytes, old.length);
    this.#put(name, grown);
  }

  /** Whether there was such a file. */
  delete(name: string): boolean {
    const size = this.sizeOf(name);
    if (size === null) return false;
    this.#bytesUsed -= size;
    this.#isChanged = true;
    return this.#files.delete(name);
  }

  #put(name: string, bytes: Uint8Array): void {
    this.#bytesUsed += bytes.length - (this.#files.get(name)?.length ?? 0);
    this.#files.set(name, bytes);
  }

  #admit(name: string, bytes: Uint8Array, growth: number): void {
    work.done += COST_PER_CALL + name.length + bytes.length;
    if (!this.#files.has(name)) this.#checkNewName(name);
    if (growth > this.quotaAvailable) {
      throw new RangeError(
        `${quote(name)} needs ${growth} more bytes, but only ${this.quotaAvailable} are left of the data quota of ${DATA_QUOTA}. Write less, or delete a file.`,
      );
    }
    this.#isChanged = true;
  }

  /** What is refused here could not be kept on every platform's disks. */
  #checkNewName(name: string): void {
    work.done += COST_PER_NEW_NAME + COST_PER_CALL * this.#files.size;
    if (this.#files.size >= MAX_DATA_FILES) {
      throw new RangeError(`A bot may keep ${MAX_DATA_FILES} data files. Delete one before writing ${quote(name)}.`);
    }
    const onDisk = diskName(name.slice(0, LONGEST_DISK_NAME + 1));
    if (name === '' || onDisk.length > LONGEST_DISK_NAME || textOfDiskName(onDisk) !== name) {
      throw new RangeError(`${quote(name)} cannot name a data file. Use 1 to ${LONGEST_DISK_NAME} plain characters.`);
    }
    const lowerCase = name.toLowerCase();
    const twin = [...this.#files.keys()].find((other) => other.toLowerCase() === lowerCase);
    if (twin !== undefined) {
      throw new RangeError(`${quote(name)} and the data file ${quote(twin)} differ only in case. Use one spelling.`);
    }
  }
}
