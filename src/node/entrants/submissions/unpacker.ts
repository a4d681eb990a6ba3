import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../../../core/input-error.ts';
import { sum } from '../../../core/statistics.ts';
import { fileNameOf } from '../../files/file-names.ts';
import { causeOf } from '../../files/input-files.ts';
import { SystemFailure } from '../../files/system-failure.ts';
import type { Zipped } from '../../files/zip.ts';
import { isUnlisted } from '../clutter.ts';

const CLASS_LIMITS = { megabytes: 500, files: 10_000 };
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

/** How much some zips may unpack to between them. */
export class Allowance {
  private bytes = 0;
  private files = 0;

  constructor(
    private readonly most: { readonly megabytes: number; readonly files: number },
    readonly cure: string,
  ) {}

  /** Says by what it is now overdrawn, if it is. */
  spend(bytes: number, files: number): string | undefined {
    const { megabytes, files: mostFiles } = this.most;
    this.bytes += bytes;
    this.files += files;
    if (this.bytes > megabytes * MEGABYTE)
      return `${Math.ceil(this.bytes / MEGABYTE)} MB, and the limit is ${megabytes} MB`;
    return this.files > mostFiles ? `over ${mostFiles} files and folders, which is the limit` : undefined;
  }
}

export const classAllowance = (): Allowance =>
  new Allowance(CLASS_LIMITS, 'If you trust it, unzip it yourself and give the folder');
export const studentAllowance = (): Allowance => new Allowance({ megabytes: 50, files: 2000 }, 'Zip only the bot');

/** Unpacks one command's zips. What a zip says of its sizes is checked before anything is written, and again as it is. */
export class Unpacker {
  private readonly total = new Allowance({ megabytes: 1000, files: 50_000 }, 'Unzip the largest yourself');

  async unpack(zip: string, folder: string, shown: string, allowance: Allowance): Promise<void> {
    const entries = await contentsOf(zip, shown);
    const bytes = sum(entries.map(({ size }) => size));
    const files = countWithFolders(entries, shown);
    const excess = allowance.spend(bytes, files);
    if (excess !== undefined) {
      const largest = entries.reduce((most, entry) => (entry.size > most.size ? entry : most)).path.join('/');
      throw new InputError(
        `${shown} brings what is unpacked to ${excess}. Its largest file is ${largest}. ${allowance.cure}.`,
      );
    }
    const total = this.total.spend(bytes, files);
    if (total !== undefined) throw new NobodysFault(`With ${shown}, the zips unpack to ${total}. ${this.total.cure}.`);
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
    for (let end = path.length; end > 0 && paths.size <= CLASS_LIMITS.files; end--)
      paths.add(path.slice(0, end).join('/'));
  }
  return paths.size;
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
