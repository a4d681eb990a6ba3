import { createWriteStream, existsSync, renameSync, rmSync } from 'node:fs';
import { cp, mkdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { InputError } from '../../core/input-error.ts';
import { beforeDeath } from './before-death.ts';
import { causeOf, statOf } from './input-files.ts';

/** Makes a file's text, whole or in pieces, when its turn comes. */
export type FileSource = () => string | AsyncIterable<string | Uint8Array>;

/**
 * Replaces all of `files` or none, and deletes those that are null. They are drafted first to last, and put in place
 * last to first, so the last can list the others. No failure leaves a draft, nor does a signal to stop.
 */
export async function replaceFiles(folder: string, files: Readonly<Record<string, FileSource | null>>): Promise<void> {
  const changes = Object.entries(files).map(([name, source]) => ({
    source,
    path: join(folder, name),
    draft: join(folder, dirname(name), `.${basename(name)}.draft`),
    backup: join(folder, dirname(name), `.${basename(name)}.backup`),
  }));
  const tidy = (): void => {
    for (const path of changes.flatMap(({ draft, backup }) => [draft, backup])) if (existsSync(path)) rmSync(path);
  };
  const stopWatching = beforeDeath(tidy);
  const made: typeof changes = [];
  let current = folder;
  try {
    for (const place of new Set([folder, ...changes.map(({ path }) => dirname(path))]))
      await mkdir(place, { recursive: true });
    tidy();
    for (const { source, path, draft, backup } of changes) {
      current = path;
      if (changes.length > 1 && statOf(path)) await cp(path, backup, { preserveTimestamps: true });
      if (source === null) continue;
      const text = source();
      await pipeline(typeof text === 'string' ? [text] : text, createWriteStream(draft, { flags: 'wx', flush: true }));
    }
    // Without a pause, so that a signal is heard before all or after all.
    for (const change of changes.toReversed()) {
      current = change.path;
      if (change.source === null) rmSync(change.path);
      else renameSync(change.draft, change.path);
      made.unshift(change);
    }
  } catch (error) {
    for (const { path, backup } of made) {
      if (existsSync(backup)) renameSync(backup, path);
      else rmSync(path);
    }
    throw writeFailure(current, error, ' No file was changed.');
  } finally {
    stopWatching();
    tidy();
  }
}

/** Explains a failed call of the system, and passes any other error on. */
export function writeFailure(path: string, error: unknown, comfort = ''): unknown {
  const { syscall, code = '' } = error as NodeJS.ErrnoException;
  if (syscall === undefined) return error;
  return new InputError(`${path} cannot be written: ${causeOf(error)}.${comfort} ${cureFor(code)}.`);
}

function cureFor(code: string): string {
  if (['ENOSPC', 'EDQUOT', 'EFBIG'].includes(code)) return 'Free some space, then run the command again';
  // Windows gives either for a file that another program holds.
  if (['EBUSY', 'EPERM'].includes(code)) return 'If it is open in a program such as Excel, close it and run this again';
  return 'Check the path and its permissions';
}
