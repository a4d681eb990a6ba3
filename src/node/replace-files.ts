import { createWriteStream } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { InputError } from '../core/input-error.ts';
import { causeOf } from './input-files.ts';

/** Makes a file's text, whole or in pieces, when its turn comes. */
export type FileSource = () => string | AsyncIterable<string | Uint8Array>;

/** Writes every file beside its place before it renames any, so a failure or a kill never leaves half a file. Gives their paths. */
export async function replaceFiles(folder: string, files: Readonly<Record<string, FileSource>>): Promise<string[]> {
  const entries = Object.entries(files).map(([name, source]) => ({
    source,
    path: join(folder, name),
    draft: join(folder, `.${name}.draft`),
  }));
  const dropDrafts = () => Promise.allSettled(entries.map(({ draft }) => rm(draft)));
  let current = folder;
  try {
    await mkdir(folder, { recursive: true });
    await dropDrafts();
    for (const { source, path, draft } of entries) {
      current = path;
      const text = source();
      await pipeline(typeof text === 'string' ? [text] : text, createWriteStream(draft, { flags: 'wx', flush: true }));
    }
    for (const { path, draft } of entries) {
      current = path;
      await rename(draft, path);
    }
    return entries.map(({ path }) => path);
  } catch (error) {
    await dropDrafts();
    const { syscall, code = '' } = error as NodeJS.ErrnoException;
    if (syscall === undefined) throw error;
    const cure = ['ENOSPC', 'EDQUOT', 'EFBIG'].includes(code)
      ? 'The earlier files are unchanged. Free some space, then run the command again'
      : 'Check the path and its permissions';
    throw new InputError(`${current} cannot be written: ${causeOf(error)}. ${cure}.`);
  }
}
