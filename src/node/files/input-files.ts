import { readdirSync, readFileSync, realpathSync, type Stats, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { textOfFile } from '../../core/file-text.ts';
import { InputError } from '../../core/input-error.ts';

const MEGABYTE = 1_000_000;

/** What is at `path`, or nothing if it cannot be reached for any reason. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** One spelling for all the paths that lead to a file. Only the native call also settles letter case. */
export function realPath(file: string): string {
  return statOf(file) === undefined ? resolve(file) : realpathSync.native(file);
}

export function isWithin(path: string, folder: string): boolean {
  return path.startsWith(folder) && (path === folder || path.startsWith(join(folder, sep)));
}

/** The plain files with this ending in a folder, and if `isDeep` under it, in order. */
export function filesWithin(folder: string, ending: string, isDeep: boolean): string[] {
  const entries = orUnreadable(folder, () => readdirSync(folder, { recursive: isDeep, withFileTypes: true }));
  return entries
    .flatMap((entry) => (entry.isFile() && entry.name.endsWith(ending) ? join(entry.parentPath, entry.name) : []))
    .sort();
}

/** The same for every link to a file, hard ones too, and for every spelling of its name. */
export function identityOf(path: string): string {
  if (statOf(path) === undefined) return resolve(path);
  const { dev, ino } = statSync(path, { bigint: true });
  return `${dev}:${ino}`;
}

/** The system's words for a failed call, such as "permission denied". */
export function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** Explains a failure of `call` to read what is `shown`. */
export function orUnreadable<T>(shown: string, call: () => T): T {
  try {
    return call();
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${shown} cannot be read: ${causeOf(error)}. Check the path and its permissions.`);
  }
}

/** Refuses a path at which there is no plain file, and gives the size of one that is. */
export function checkFile(path: string, shown = path): number {
  const stats = orUnreadable(shown, () => statSync(path));
  if (stats.isFile()) return stats.size;
  throw new InputError(`${shown} is ${stats.isDirectory() ? 'a folder' : 'a device or pipe'}, but it must be a file.`);
}

export function readBytes(path: string, maxMegabytes: number, shown = path): Buffer {
  const size = checkFile(path, shown);
  if (size > maxMegabytes * MEGABYTE) {
    throw new InputError(`${shown} is too large: it has ${size} bytes, and the limit is ${maxMegabytes} MB.`);
  }
  return orUnreadable(shown, () => readFileSync(path));
}

/** Reads a text file, and refuses one that is not UTF-8. Errors call it `shown`. */
export function readDataText(path: string, maxMegabytes: number, shown = path): string {
  return textOfFile(readBytes(path, maxMegabytes, shown), shown);
}

/** For where a recording is of no use, but may well be given. */
export function refuseRecording(path: string): void {
  if (/\.replay$/i.test(path) && !statOf(path)?.isDirectory())
    throw new InputError(`${path} is a recording. To watch it: affect-arena arena ${path}`);
}
