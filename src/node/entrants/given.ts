import { readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError } from '../../core/input-error.ts';
import { findBundled } from '../../runtimes/bundled.ts';
import { shippedDataOf } from '../files/data-files.ts';
import { causeOf, realPath, statOf } from '../files/input-files.ts';
import { isExpected, isUnlisted, TOOLING } from './clutter.ts';
import { filesUnder } from './examiner.ts';
import { kindOf } from './kinds.ts';
import type { Scope } from './names.ts';
import { expandPatterns } from './patterns.ts';
import { isFolder, isFolderOrZip } from './places.ts';
import type { Intake } from './submissions/intake.ts';
import { labelOf } from './submissions/layouts.ts';

const STRAYS_SHOWN = 50;

/** `Hunter.data` beside `Hunter.ts` is part of that entrant. */
const isShippedData = (folder: string): boolean =>
  folder.endsWith('.data') &&
  childrenOf(dirname(folder)).some((file) => kindOf(file) && shippedDataOf(file) === realPath(folder));

/** What the names and paths of a command stand for, before any file is opened. */
export interface Given {
  /** The first of them, if any, which is a gauntlet's challenger if no other is named. */
  readonly first: readonly string[];
  /** The folders and zips whose children enter. */
  readonly classes: readonly string[];
  /** Names and files, which enter as often as they are given. */
  readonly named: readonly string[];
  /** The entrants' folders and the files of a class, which enter once, unless they prove to be helpers. */
  readonly listed: readonly string[];
}

/**
 * If one folder is given, it is a class, and each of its children is an entrant. If several are, each is an entrant.
 * With an `intake`, a zip counts as a folder, a site's download is always a class, and a student's part of one never is.
 */
export async function sortGiven(
  texts: readonly string[],
  onNotice: Scope['onNotice'],
  { out, intake }: { readonly out?: string; readonly intake?: Intake } = {},
): Promise<Given> {
  const all = await expandPatterns(texts);
  const siblings = wholeListings(all);
  const holders = all.filter((text) => (intake ? isFolderOrZip(text) : isFolder(text)));
  const folders = holders.filter((text) => !isFolder(text) || !isClutter(text, onNotice, out));
  const isOne = new Set(folders.map(realPath)).size === 1;
  const classes: string[] = [];
  for (const folder of new Set(folders)) {
    if (intake && labelOf(basename(resolve(folder))) && !(await intake.holdsDownload(folder))) continue;
    // What a pattern matches was not given as a folder, even if it is the only one.
    if (isOne ? texts.includes(folder) && classes.length === 0 : await intake?.holdsDownload(folder))
      classes.push(folder);
  }
  const loose = all.filter((text) => siblings.includes(text) && !holders.includes(text));
  const paths = [...loose, ...(isOne && classes[0] ? [] : folders.filter((folder) => !classes.includes(folder)))];
  for (const folder of classes) paths.push(...childrenOf((await intake?.openClass(folder)) ?? folder));
  const { made, left } = (await intake?.gather(paths)) ?? { made: [], left: paths };
  const listed = [...entrantsAmong(left, onNotice, out), ...made];
  const [only] = isOne ? classes : [];
  if (only !== undefined && listed.every((path) => loose.includes(path))) throw noEntrants(only);
  if (only !== undefined && siblings.includes(only)) {
    onNotice(`${only} is the only folder given, so it is a class, and each of its children is an entrant.`);
  }
  const named = all.filter((text) => !holders.includes(text) && !loose.includes(text));
  return { first: all.slice(0, 1), classes, named, listed };
}

/** The paths of all that `folder/*` stands for in a shell, files first. */
export function childrenOf(folder: string): string[] {
  try {
    const paths = readdirSync(folder).flatMap((name) => (name.startsWith('.') ? [] : join(folder, name)));
    const unmistakable = paths.sort().map((path) => (findBundled(path) ? `./${path}` : path));
    return [...unmistakable.filter((path) => !isFolder(path)), ...unmistakable.filter(isFolder)];
  } catch (error) {
    throw new InputError(`${folder} cannot be read: ${causeOf(error)}. Check its permissions.`);
  }
}

export const noEntrants = (folder: string): InputError =>
  new InputError(`${folder} holds no entrants. Give each a file or a subfolder in it.`);

/** The paths that come with all their siblings, once each, as from a shell's `class/*`. They bring its clutter along. */
function wholeListings(texts: readonly string[]): string[] {
  const paths = texts.filter((text) => statOf(text) !== undefined && findBundled(text)?.name !== text);
  const given = new Set(paths.map((path) => resolve(path)));
  const isGiven = (path: string): boolean => given.has(resolve(path)) || isUnlisted(basename(path));
  const shared = paths.map((path) => dirname(path)).filter((parent, index, all) => all.indexOf(parent) < index);
  const parents = [...new Set(shared)].filter((parent) => childrenOf(parent).every(isGiven));
  return paths.filter((path) => parents.includes(dirname(path)) && paths.indexOf(path) === paths.lastIndexOf(path));
}

/** Leaves out clutter, and with a notice whatever may be somebody's entry gone wrong. */
function entrantsAmong(paths: readonly string[], onNotice: Scope['onNotice'], out: string | undefined): string[] {
  const strays: string[] = [];
  const entrants = paths.filter((path) => {
    const name = basename(path);
    if (isFolder(path)) return !isClutter(path, onNotice, out);
    if (name.endsWith('.class') && paths.includes(path.replace(/class$/, 'java'))) return false;
    const isEntry = kindOf(path) !== undefined && kindOf(path) !== 'battle';
    if (!isEntry && !isExpected(name)) strays.push(path);
    return isEntry && !TOOLING.test(name);
  });
  if (strays.length > 0) onNotice(strayNotice(strays));
  return entrants;
}

/** Whether a folder holds packages, a bot's data, or only what a run has written. */
function isClutter(folder: string, onNotice: Scope['onNotice'], out: string | undefined): boolean {
  const name = basename(folder);
  const hasStore = (path: string): boolean => statOf(join(path, 'store.sqlite')) !== undefined;
  const isOurs =
    (out !== undefined && realPath(folder) === realPath(out)) || (name === 'entrants' && hasStore(dirname(folder)));
  const isResults = (isOurs || hasStore(folder)) && filesUnder(folder).length === 0;
  if (isResults && !isOurs) onNotice(`${folder} holds results, so it is not entered.`);
  return isResults || isShippedData(folder) || (!name.startsWith('.') && isUnlisted(name));
}

function strayNotice(strays: readonly string[]): string {
  const names = strays.slice(0, STRAYS_SHOWN).map((path) => basename(path));
  const more = strays.length > STRAYS_SHOWN ? ` and ${strays.length - STRAYS_SHOWN} more` : '';
  const folders = [...new Set(strays.map((path) => dirname(path)))].join(' and ');
  return `Not entered from ${folders}: ${names.join(', ')}${more}. An entrant is a .ts, .js, .java, .jar or .team file, a folder or a zip: rename any that should play.`;
}
