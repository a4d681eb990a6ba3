import { readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError } from '../../core/input-error.ts';
import { findBundled } from '../../runtimes/bundled.ts';
import { shippedDataOf } from '../files/data-files.ts';
import { causeOf, realPath, statOf } from '../files/input-files.ts';
import { filesUnder, TOOLING } from './examiner.ts';
import { kindOf } from './kinds.ts';
import type { Scope } from './names.ts';
import { expandPatterns } from './patterns.ts';

const STRAYS_SHOWN = 50;
/** Files that nobody hands in as a bot: a project's papers and settings, a desktop's litter, and our own outputs. */
const EXPECTED_FILES = [
  TOOLING,
  /^(readme|licen[cs]e|changelog)\b/i,
  /^([tj]sconfig.*|package(-lock)?)\.json$/i,
  /^(thumbs\.db|desktop\.ini)$/i,
  /^(report\.html|results\.json|(standings|pairings|faults|battles|scores)\.csv|store\.(sqlite|lock).*)$/,
  /\.(replay|jsonl)$/i,
];
const UNLISTED = /^(node_modules|__MACOSX)$/;

/** `Hunter.data` beside `Hunter.ts` is part of that entrant. */
const isShippedData = (folder: string): boolean =>
  folder.endsWith('.data') &&
  childrenOf(dirname(folder)).some((file) => kindOf(file) && shippedDataOf(file) === realPath(folder));

/** What the names and paths of a command stand for, before any file is opened. */
export interface Given {
  /** The first of them, if any, which is a gauntlet's challenger if no other is named. */
  readonly first: readonly string[];
  readonly classFolder: string | undefined;
  /** Names and files, which enter as often as they are given. */
  readonly named: readonly string[];
  /** The entrants' folders and the files of a class, which enter once, unless they prove to be helpers. */
  readonly listed: readonly string[];
}

/** A folder that is called `Walls` must be given as `./Walls`. */
export const isFolder = (text: string): boolean =>
  statOf(text)?.isDirectory() === true && findBundled(text)?.name !== text;

/** If one folder is given, it is a class, and each of its children is an entrant. If several are, each is an entrant. */
export async function sortGiven(texts: readonly string[], onNotice: Scope['onNotice'], out?: string): Promise<Given> {
  const all = await expandPatterns(texts);
  const siblings = wholeListings(all);
  const folders = entrantsAmong(all.filter(isFolder), onNotice, out);
  const isOne = new Set(folders.map(realPath)).size === 1;
  // What a pattern matches was not given as a folder, even if it is the only one.
  const classFolder = isOne ? folders.find((folder) => texts.includes(folder)) : undefined;
  const children = classFolder === undefined ? folders : entrantsAmong(childrenOf(classFolder), onNotice, out);
  if (classFolder !== undefined && children.length === 0) throw noEntrants(classFolder);
  if (classFolder !== undefined && siblings.includes(classFolder)) {
    onNotice(`${classFolder} is the only folder given, so it is a class, and each of its children is an entrant.`);
  }
  const files = siblings.filter((path) => !isFolder(path));
  const listed = [...entrantsAmong(files, onNotice, out), ...children];
  const named = all.filter((text) => !isFolder(text) && !files.includes(text));
  return { first: all.slice(0, 1), classFolder, named, listed };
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
  const isGiven = (path: string): boolean => given.has(resolve(path)) || UNLISTED.test(basename(path));
  const shared = paths.map((path) => dirname(path)).filter((parent, index, all) => all.indexOf(parent) < index);
  const parents = [...new Set(shared)].filter((parent) => childrenOf(parent).every(isGiven));
  return paths.filter((path) => parents.includes(dirname(path)) && paths.indexOf(path) === paths.lastIndexOf(path));
}

/** Leaves out clutter, and with a notice whatever may be somebody's entry gone wrong. */
function entrantsAmong(paths: readonly string[], onNotice: Scope['onNotice'], out: string | undefined): string[] {
  const strays: string[] = [];
  const entrants = paths.filter((path) => {
    const name = basename(path);
    if (isFolder(path)) {
      const isOut = out !== undefined && realPath(path) === realPath(out);
      const isResults = (isOut || statOf(join(path, 'store.sqlite'))) && filesUnder(path).length === 0;
      if (isResults && !isOut) onNotice(`${path} holds results, so it is not entered.`);
      return !isResults && !UNLISTED.test(name) && !isShippedData(path);
    }
    const isEntry = kindOf(path) !== undefined && kindOf(path) !== 'battle';
    if (!isEntry && !EXPECTED_FILES.some((pattern) => pattern.test(name))) strays.push(path);
    return isEntry && !TOOLING.test(name);
  });
  if (strays.length > 0) onNotice(strayNotice(strays));
  return entrants;
}

function strayNotice(strays: readonly string[]): string {
  const names = strays.slice(0, STRAYS_SHOWN).map((path) => basename(path));
  const more = strays.length > STRAYS_SHOWN ? ` and ${strays.length - STRAYS_SHOWN} more` : '';
  const folders = [...new Set(strays.map((path) => dirname(path)))].join(' and ');
  return `Not entered from ${folders}: ${names.join(', ')}${more}. An entrant is a .ts, .js or .team file, or a folder: rename or unpack any that should play.`;
}
