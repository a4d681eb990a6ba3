import { quote } from '../core/input-error.ts';
import { work } from '../core/work.ts';
import type { DataFolder } from './data-folder.ts';

/** A file in your bot's data folder, which need not exist yet. Get one from `getDataFile`. None of this takes a turn. */
export class DataFile {
  readonly #folder: DataFolder;
  readonly #name: string;

  /** @internal */
  constructor(folder: DataFolder, name: string) {
    if (typeof name !== 'string') throw new TypeError(`A data file's name is a text, but this one is ${quote(name)}.`);
    this.#folder = folder;
    this.#name = name;
  }

  /** The name that you asked for. */
  getName(): string {
    return this.#name;
  }

  /** Whether it was shipped or has been written. */
  exists(): boolean {
    return this.#folder.sizeOf(this.#name) !== null;
  }

  /** Its size in bytes; 0 if it does not exist. */
  length(): number {
    return this.#folder.sizeOf(this.#name) ?? 0;
  }

  /** A copy of its bytes, or null if it does not exist. */
  readBytes(): Uint8Array | null {
    return this.#folder.read(this.#name);
  }

  /** Its bytes read as UTF-8, or null if it does not exist. */
  readText(): string | null {
    const bytes = this.#folder.read(this.#name);
    return bytes && new TextDecoder().decode(bytes);
  }

  /** Replaces it with bytes, or with a text in UTF-8. Past the quota it throws a `RangeError`, and changes nothing. */
  write(content: string | Uint8Array): void {
    this.#folder.write(this.#name, bytesOf(content));
  }

  /** Like `write`, but adds to its end. */
  append(content: string | Uint8Array): void {
    this.#folder.append(this.#name, bytesOf(content));
  }

  /** Deletes it, and tells whether it existed. */
  delete(): boolean {
    return this.#folder.delete(this.#name);
  }
}

/** Your bot's data folder. Get it from `getDataDirectory`. */
export class DataDirectory {
  readonly #folder: DataFolder;

  /** @internal */
  constructor(folder: DataFolder) {
    this.#folder = folder;
  }

  /** The names of its files, sorted. */
  list(): string[] {
    return this.#folder.names();
  }

  /** Its files, sorted by name. */
  listFiles(): DataFile[] {
    return this.#folder.names().map((name) => new DataFile(this.#folder, name));
  }
}

export function bytesOf(content: string | Uint8Array): Uint8Array {
  if (typeof content === 'string') {
    work.done += content.length;
    return new TextEncoder().encode(content);
  }
  // A copy, since a bot's own subclass could lie about its length.
  if (ArrayBuffer.isView(content) && content instanceof Uint8Array) return new Uint8Array(content);
  throw new TypeError(
    `A data file holds a text or a Uint8Array, but was given ${quote(content)}. Write JSON.stringify(value).`,
  );
}
