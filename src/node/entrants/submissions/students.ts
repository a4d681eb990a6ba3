import { readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { statOf } from '../../files/input-files.ts';
import { BotIndex, folded } from '../bot-index.ts';
import { isExpected } from '../clutter.ts';
import { filesUnder } from '../examiner.ts';
import { kindOf } from '../kinds.ts';
import { isZip } from '../places.ts';
import { isDownload, type Label, labelOf } from './layouts.ts';

export const isArchive = (path: string): boolean => /\.(zip|rar|7z|tar|t?gz|t?bz2?|xz|zst)$/i.test(path);
const MOST_SOURCE_BYTES = 4_000_000;

/** All that one student handed in. */
export interface Student {
  readonly name: string;
  readonly siteId: string | null;
  readonly late: boolean;
  /** Their files, each with the name that they gave it, and their folders, which have none. */
  readonly parts: readonly { readonly path: string; readonly file: string | undefined }[];
  /** Those and what they replace. */
  readonly sources: readonly string[];
}

type Labelled = Label & { readonly path: string };

/** The students among the children of downloads, by the sites' layouts. Of one in two downloads, the later counts. */
export function labelledStudents(paths: readonly string[], onNotice: (notice: string) => void): Student[] {
  const labelled = groups(paths, dirname).flatMap((siblings) => {
    const names = siblings.map((path) => basename(path)).filter((name) => !isExpected(name));
    const fits = isDownload(names);
    return siblings.flatMap((path) => {
      const label = labelOf(basename(path));
      return label !== undefined && (fits || !label.isVague) ? { ...label, path } : [];
    });
  });
  const students = groups(labelled, ({ name, siteId }) => `${siteId} ${name}`).map((all) => {
    const { name, siteId, path } = all.at(-1) as Labelled;
    const last = all.filter((one) => resolve(dirname(one.path)) === resolve(dirname(path)));
    if (last.length < all.length) onNotice(`${name} is in several downloads, and the last one counts.`);
    const parts = latestUploads(last, (file) => onNotice(`${name} handed in ${file} again, and the last one counts.`));
    return { name, siteId, late: last.some(({ late }) => late), parts, sources: all.map((one) => one.path) };
  });
  const namesakes = groups(students, ({ name }) => name.toLowerCase());
  return namesakes.flatMap((all) => all.map((one) => (all[1] ? { ...one, name: `${one.name} (${one.siteId})` } : one)));
}

/** Gives files their own names back, unless the student's code calls one by the longer name. */
function latestUploads(files: readonly Labelled[], onRepeat: (file: string) => void): Student['parts'] {
  const isSource = (path: string): boolean => !!kindOf(path) && (statOf(path)?.size ?? Infinity) < MOST_SOURCE_BYTES;
  const isImported = ({ path: own, file = '' }: Labelled): boolean => {
    const imports = [`/${file.replace(/\w+$/, '')}`, ...['"', "'"].map((end) => `/${file.replace(/\.\w+$/, end)}`)];
    const others = files.filter(({ path }) => path !== own && isSource(path) && statOf(path)?.isFile());
    return others.some(({ path }) => imports.some((text) => readFileSync(path).includes(text)));
  };
  const parts = files
    .toSorted((one, other) => one.upload - other.upload)
    .map((one) => ({ path: one.path, file: one.file !== one.original && isImported(one) ? one.file : one.original }));
  return groups(parts, ({ path, file }) => file ?? path).map((copies) => {
    if (copies[1]?.file !== undefined) onRepeat(copies[1].file);
    return copies.at(-1) as (typeof parts)[number];
  });
}

/**
 * The children of a plain class that are somebody's, but that the rule for entrants would not play: archives, folders
 * of nothing else, and code under a wrong name. With `takesAll`, any stray file is.
 */
export function packedStudents(paths: readonly string[], takesAll: (path: string) => boolean): Student[] {
  const isFolder = (path: string): boolean => statOf(path)?.isDirectory() === true;
  const nameOf = (path: string): string => (isFolder(path) ? basename(resolve(path)) : studentIn(basename(path)));
  const keyOf = (path: string): string => `${resolve(dirname(path))} ${folded(nameOf(path))}`;
  const isPacked = (path: string): boolean => {
    const name = basename(path);
    if (isFolder(path))
      return (
        !name.endsWith('.data') && filesUnder(path).length === 0 && new BotIndex(path, isZip).allFiles().length > 0
      );
    if (kindOf(path) !== undefined || isExpected(name) || /\.json$/i.test(name)) return false;
    return isArchive(name) || kindOf(name.replace(/\.\w+$/, '')) !== undefined || takesAll(path);
  };
  const packed = new Set(paths.filter(isPacked));
  const others = paths.filter((path) => !packed.has(path));
  // `amy.zip` beside `amy/` has been unpacked, and `amy.ts.bak` beside `amy.ts` is a copy.
  const entered = new Set(others.filter((path) => isFolder(path) || kindOf(path)).map(keyOf));
  const unentered = [...packed].filter((path) => isFolder(path) || !entered.has(keyOf(path)));
  return groups(unentered, keyOf).map((sources) => {
    const parts = sources.map((path) => ({ path, file: isFolder(path) ? undefined : basename(path) }));
    return { name: nameOf(sources[0] as string).normalize(), siteId: null, late: false, parts, sources };
  });
}

/** `j.smith` for `j.smith.zip`, `j.smith.tar.gz` and `j.smith.ts.txt`. */
function studentIn(fileName: string): string {
  const stem = fileName.replace(/\.\w+$/, '');
  return kindOf(stem) || isArchive(stem) ? stem.replace(/\.\w+$/, '') : stem;
}

function groups<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const byKey = new Map(items.map((item): [string, Item[]] => [keyOf(item), []]));
  for (const item of items) byKey.get(keyOf(item))?.push(item);
  return [...byKey.values()];
}
