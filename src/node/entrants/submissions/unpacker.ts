import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../../../core/input-error.ts';
import { sum } from '../../../core/statistics.ts';
import { fileNameOf } from '../../files/file-names.ts';
import { causeOf } from '../../files/input-files.ts';
import { SystemFailure } from '../../files/system-failure.ts';
import type { Zipped } from '../../files/zip.ts';
import { isUnlisted } from '../clutter.ts';

interface Limits {
  readonly megabytes: number;
  readonly files: number;
}

export const CLASS_LIMITS: Limits = { megabytes: 500, files: 10_000 };
export const STUDENT_LIMITS: Limits = { megabytes: 50, files: 2000 };
/** For all the zips of one command, however they are nested. */
const TOTAL_LIMITS: Limits = { megabytes: 1000, files: 50_000 };
const MOST_LEVELS = 32;
const MEGABYTE = 1_000_000;
const NO_ROOM = ['ENOSPC', 'EDQUOT', 'EFBIG', 'EROFS', 'EIO', 'EMFILE'];

/** A refusal that stops the command, since no one student should forfeit for it. */
export class NobodysFault extends InputError {}

/** What a zip holds, but for hidden files and installed packages. */
export async function contentsOf(zip: string, shown: string): Promise<Zipped[]> {
  const { listZip } = await import('../../files/zip.ts');
  const all = await listZip(zip, shown, CLASS_LIMITS);
  // A student's folder is kept even if nothing in it is.
  const kept = all.map((entry) => {
    const cut = entry.path.findIndex(isUnlisted);
    return cut < 0 ? entry : { ...entry, path: entry.path.slice(0, cut), isFolder: true, size: 0 };
  });
  return [...new Map(kept.map((entry) => [entry.path.join('/'), entry])).values()].filter(({ path }) => path[0]);
}

/** Unpacks zips within bounds. What a zip says of its sizes is checked before anything is written, and again as it is. */
export class Unpacker {
  private bytes = 0;
  private files = 0;

  async unpack(zip: string, folder: string, shown: string, limits: Limits): Promise<void> {
    const entries = await contentsOf(zip, shown);
    const bytes = sum(entries.map(({ size }) => size));
    const files = countWithFolders(entries, shown);
    const excess = excessOver(limits, bytes, files);
    if (excess !== undefined) {
      const largest = entries.reduce((most, entry) => (entry.size > most.size ? entry : most)).path.join('/');
      const cure =
        limits === CLASS_LIMITS ? 'If you trust it, unzip it yourself and give the folder' : 'Zip only the bot';
      throw new InputError(`${shown} unpacks to ${excess}. Its largest file is ${largest}. ${cure}.`);
    }
    this.bytes += bytes;
    this.files += files;
    const total = excessOver(TOTAL_LIMITS, this.bytes, this.files);
    if (total !== undefined)
      throw new NobodysFault(`With ${shown}, the zips unpack to ${total}. Unzip the largest yourself.`);
    mkdirSync(folder, { recursive: true });
    for (const entry of entries) await write(entry, join(folder, ...entry.path.map(localName)), shown);
  }
}

/** Names stay as they are wherever the system can hold them, since bots import files by name. */
export function localName(name: string): string {
  const isHeld = process.platform !== 'win32' && Buffer.byteLength(name) < 256 && !/^\.|[\0/]/.test(name);
  return isHeld ? name : fileNameOf(name);
}

function countWithFolders(entries: readonly Zipped[], shown: string): number {
  const paths = new Set<string>();
  for (const { path } of entries) {
    if (path.length > MOST_LEVELS)
      throw new InputError(`${shown} has over ${MOST_LEVELS} levels of folders. Use fewer.`);
    for (let end = path.length; end > 0 && paths.size <= TOTAL_LIMITS.files; end--)
      paths.add(path.slice(0, end).join('/'));
  }
  return paths.size;
}

function excessOver(limits: Limits, bytes: number, files: number): string | undefined {
  if (bytes > limits.megabytes * MEGABYTE)
    return `${Math.ceil(bytes / MEGABYTE)} MB, and the limit is ${limits.megabytes} MB`;
  return files > limits.files ? `over ${limits.files} files and folders, which is the limit` : undefined;
}

async function write({ isFolder, read }: Zipped, path: string, shown: string): Promise<void> {
  const content = isFolder ? undefined : await read();
  try {
    mkdirSync(isFolder ? path : dirname(path), { recursive: true });
    if (content !== undefined) writeFileSync(path, content);
  } catch (error) {
    const problem = `${shown} cannot be unpacked at ${basename(path)}: ${causeOf(error)}.`;
    if (!NO_ROOM.includes((error as NodeJS.ErrnoException).code ?? '')) throw new InputError(`${problem} Rename that.`);
    throw new SystemFailure(`${problem} Free some space in the folder for temporary files.`);
  }
}
