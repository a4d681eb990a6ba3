import { type Dirent, readdirSync } from 'node:fs';
import { basename, dirname, extname, join, relative, resolve, sep } from 'node:path';
import { InputError } from '../../core/input-error.ts';
import { statOf } from '../files/input-files.ts';
import { isUnlisted } from './clutter.ts';
import { kindOf, rankOf } from './kinds.ts';

const MAX_DEPTH = 16;
const MAX_ENTRIES = 100_000;

/** A name's letters alone, so that `SpinBot` finds `spin-bot.ts`, and a file system's view of accents is no matter. */
export function folded(name: string): string {
  return name.normalize().toLowerCase().replace(/[-_ ]/g, '');
}

/** The parts of a name such as Robocode gives its jars: `my.Bot_1.2.jar`. Nothing, for another kind of file. */
export function jarNameOf(path: string): { packages: string[]; stem: string; version?: string } | undefined {
  if (!/\.jar$/i.test(path)) return undefined;
  const whole = basename(path, extname(path));
  const [, name = whole, version] = /^(.+?)_(v?[\d.].*)$/.exec(whole) ?? /^(.+)_([^_]+)$/.exec(whole) ?? [];
  const packages = name.split('.');
  return { stem: packages.pop() as string, packages, version };
}

/** The name that a file answers to: `Hotheads` for `Hotheads.team.ts`, and `Bot` for `my.Bot_1.2.jar`. */
export function stemOf(path: string): string {
  return jarNameOf(path)?.stem ?? basename(path, extname(path)).replace(/\.(team|bot)$/i, '');
}

/** The version in a file's name, as Robocode's jars have it: `1.2` for `my.Bot_1.2.jar`, and for `Bot_1.2.ts`. */
export function versionOf(path: string): string | undefined {
  return jarNameOf(path)?.version ?? /.+_([^_]+)$/.exec(stemOf(path))?.[1];
}

/** `stemOf`, without a version. */
export function bareStemOf(path: string): string {
  return jarNameOf(path)?.stem ?? stemOf(path).replace(/_[^_]+$/, '');
}

/** Whether `file` is what `source` was compiled to or ported from, as `bot.js` and `Bot.java` are for `bot.ts`. */
export function isTwinOf(file: string, source: string): boolean {
  return rankOf(source) >= 0 && rankOf(source) < rankOf(file) && folded(stemOf(file)) === folded(stemOf(source));
}

/** Whether `folder` is where Java would keep the package, as `robots/my/pkg` is for `my.pkg`. */
export function isPackageFolder(folder: string, packages: readonly string[]): boolean {
  const tail = resolve(folder).split(sep).slice(-packages.length);
  return packages.every((part, index) => folded(part) === folded(tail[index] ?? ''));
}

/** The bots, teams and Java robots in and under one folder. Each folder is listed at most once, when first needed. */
export class BotIndex {
  private readonly listings = new Map<string, Listing>();
  private deepFiles: string[] | undefined;

  /** `isListed` picks other files than those. */
  constructor(
    readonly folder: string,
    private readonly isListed = (path: string): boolean => kindOf(path) !== undefined && kindOf(path) !== 'battle',
  ) {}

  /** The files in the subfolder that `packages` spell; with none, those in the folder itself. */
  filesIn(packages: readonly string[]): string[] {
    let folders = [this.folder];
    for (const part of packages) {
      folders = folders.flatMap((at) => this.list(at).folders).filter((at) => folded(basename(at)) === folded(part));
    }
    return folders.flatMap((at) => this.list(at).files);
  }

  /** The files at any depth. */
  allFiles(): string[] {
    if (this.deepFiles !== undefined) return this.deepFiles;
    const listings: Listing[] = [];
    let entries = 0;
    let folders = [this.folder];
    for (let depth = 0; depth <= MAX_DEPTH; depth++) {
      folders = folders.flatMap((at) => {
        const listing = this.list(at);
        listings.push(listing);
        entries += listing.entries;
        if (entries <= MAX_ENTRIES) return listing.folders.filter((folder) => !listing.links.has(folder));
        throw new InputError(`${this.folder} holds over ${MAX_ENTRIES} files. Name a folder nearer to the bots.`);
      });
    }
    this.deepFiles = listings.flatMap((listing) => listing.files);
    return this.deepFiles;
  }

  /** The dotted name that finds `file` here. */
  nameOf(file: string): string {
    const packages = relative(this.folder, dirname(file)).split(sep);
    return [...packages.filter((part) => part !== ''), stemOf(file)].join('.');
  }

  private list(folder: string): Listing {
    const listing = this.listings.get(folder) ?? listFolder(folder, this.isListed);
    this.listings.set(folder, listing);
    return listing;
  }
}

interface Listing {
  readonly files: string[];
  readonly folders: string[];
  /** A search at any depth does not follow these, which may lead in circles. */
  readonly links: ReadonlySet<string>;
  readonly entries: number;
}

function listFolder(folder: string, isListed: (path: string) => boolean): Listing {
  const entries = entriesOf(folder).filter(({ name }) => !isUnlisted(name));
  const files: string[] = [];
  const folders: string[] = [];
  const links = new Set<string>();
  for (const entry of entries) {
    const path = join(folder, entry.name);
    if (entry.isSymbolicLink()) links.add(path);
    if ((links.has(path) ? statOf(path) : entry)?.isDirectory()) folders.push(path);
    else if (isListed(path)) files.push(path);
  }
  return { files: files.sort(), folders: folders.sort(), links, entries: entries.length };
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    // Someone else's private folder holds none of this user's bots.
    return [];
  }
}
