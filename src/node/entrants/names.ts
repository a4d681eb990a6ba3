import { basename, dirname, resolve } from 'node:path';
import { InputError, quote } from '../../core/input-error.ts';
import { nearestName } from '../../core/nearest-name.ts';
import { catalogue, findBundled } from '../../runtimes/bundled.ts';
import { realPath } from '../files/input-files.ts';
import {
  type BotIndex,
  bareStemOf,
  folded,
  isPackageFolder,
  isTwinOf,
  jarNameOf,
  stemOf,
  versionOf,
} from './bot-index.ts';
import { isJava, kindOf } from './kinds.ts';
import { jarsEntering } from './renamed-jars.ts';

/** Where a name is sought. */
export interface Scope {
  /** The folders of the files that led to this name, innermost first. Those of one group rank equally. */
  readonly folders: readonly (readonly BotIndex[])[];
  /** The `--bots` folder, which is also searched at any depth. */
  readonly bots: BotIndex | undefined;
  /** Whether the name is a team's member, and so cannot mean a team's file. */
  readonly isMember: boolean;
  readonly onNotice: (notice: string) => void;
}

/** A name without the `*` and the version that Robocode puts after it. */
export function plainName(written: string): string {
  return (written.trim().split(/\s/, 1)[0] as string).replaceAll('*', '');
}

/** The `1.2` of `my.Bot 1.2*`. A comment after a name is no version. */
export function versionIn(written: string): string | undefined {
  return /\s(.+)/s.exec(written.replace(/\*|\s#.*/gs, '').trim())?.[1]?.trim();
}

/** What was written for the entrant `found`, if that is a name with a package or a version, and not a path. */
export function fullNameIn(written: string, found: string): string | undefined {
  const isPath = /[\\/]/.test(written) || written === basename(found);
  if (isPath || !(written.includes('.') || versionIn(written))) return undefined;
  // Robocode's samples have no star and no version.
  const isMeant = (alias: string): boolean => alias.toLowerCase() === plainName(written).toLowerCase();
  return findBundled(found)?.aliases.find(isMeant) ?? written.trim();
}

/** The bundled name or the file's path that a name such as `my.pkg.Bot 1.2*` stands for. */
export function findName(written: string, scope: Scope): string {
  const name = plainName(written);
  const found = lookUp(name, scope, versionIn(written)) ?? findInJars(name, scope, versionIn(written));
  if (found === undefined) throw notFound(written, scope);
  // A version is free text, so a forgotten comma would silently drop a contestant.
  const swallowed = written
    .trim()
    .split(/\s+/, 10)
    .slice(1)
    .map(plainName)
    .filter((word) => /^\p{L}/u.test(word))
    .find((word) => /^[a-z]{2}\w*(\.\w+)*\.[A-Z]\w+$/.test(word) || lookUp(word, scope) !== undefined);
  if (swallowed !== undefined) {
    throw new InputError(`${quote(written)} seems to be two names. Put a comma before ${swallowed}.`);
  }
  const hidden = kindOf(found) === 'code' ? findBundled(name) : undefined;
  if (hidden !== undefined) scope.onNotice(`${name} is taken to be ${found}, not the bundled ${hidden.name}.`);
  return found;
}

/** A port comes before its original in Java, wherever each is, and either comes before a bundled bot. */
function lookUp(name: string, scope: Scope, version?: string): string | undefined {
  const mayPlay = (file: string): boolean => !(scope.isMember && /\.team(\.\w+)?$/i.test(file));
  const among = (isWanted: (file: string) => boolean) =>
    findFile(name, scope, version, (file) => mayPlay(file) && isWanted(file));
  return among((file) => !isJava(file)) ?? among(isJava) ?? findBundled(name)?.name;
}

/** A file of the version that is asked for comes first, then one without a version, and if none is asked for, the highest. */
function findFile(name: string, scope: Scope, version: string | undefined, isWanted: (file: string) => boolean) {
  const isBundled = findBundled(name) !== undefined;
  const seek = (stem: (file: string) => string, choose: (files: string[]) => string[]): string | undefined => {
    for (const files of candidates(name, scope, isBundled, stem)) {
      const file = onlyFile(name, choose(files.filter(isWanted)));
      if (file !== undefined) return file;
    }
    return undefined;
  };
  const isOfVersion = (file: string): boolean =>
    versionOf(file)?.replaceAll('_', ' ') === version?.replaceAll('_', ' ');
  const unversioned = () => seek(stemOf, (files) => files.filter((file) => !isVersionedJar(file)));
  if (version !== undefined) return seek(bareStemOf, (files) => files.filter(isOfVersion)) ?? unversioned();
  return unversioned() ?? (isBundled ? undefined : seek(bareStemOf, latest));
}

function findInJars(name: string, { folders, bots }: Scope, version: string | undefined): string | undefined {
  const files = new Set([...folders.flat().flatMap((index) => index.filesIn([])), ...(bots?.allFiles() ?? [])]);
  const jars = jarsEntering(name, version, [...files].filter(jarNameOf));
  const paths = ofHighest(jars, (jar) => jar.version).map(({ path }) => path);
  return onlyFile(name, paths);
}

function ofHighest<Item>(items: readonly Item[], versionFor: (item: Item) => string): Item[] {
  const highest = items
    .map(versionFor)
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .at(-1);
  return items.filter((item) => versionFor(item) === highest);
}

const isVersionedJar = (file: string): boolean => jarNameOf(file)?.version !== undefined;

/** Of a script's name, only an ending that starts with a digit is taken for a version: `Bot_gun.ts` is none of `Bot`. */
function latest(files: readonly string[]): string[] {
  const versioned = files.filter((file) => isVersionedJar(file) || /^v?\d/.test(versionOf(file) ?? ''));
  return ofHighest(versioned, (file) => versionOf(file) as string);
}

/** The files that may be meant, in groups from the best claim to the weakest. Only the best claims beat a bundled name. */
function* candidates(name: string, { folders, bots }: Scope, isBundled: boolean, stem = stemOf): Generator<string[]> {
  const packages = name.split('.');
  const short = folded(packages.pop() as string);
  // A jar has its package in its name.
  const jarPackage = (file: string): string => folded(jarNameOf(file)?.packages.join('.') ?? '');
  const isOtherPackage = (file: string): boolean =>
    packages.length > 0 && !['', folded(packages.join('.'))].includes(jarPackage(file));
  const isNamed = (file: string): boolean => folded(stem(file)) === short && !isOtherPackage(file);
  const inPackage = (file: string): boolean =>
    (packages.length > 0 && jarPackage(file) !== '') || isPackageFolder(dirname(file), packages);
  for (const group of folders) {
    yield group
      .flatMap((index) => [...index.filesIn(packages), ...index.filesIn([]).filter(inPackage)])
      .filter(isNamed);
  }
  if (isBundled) return;
  for (const group of folders) {
    const isFullyNamed = (file: string): boolean => folded(stem(file)) === folded(name);
    yield group.flatMap((index) => index.filesIn([])).filter((file) => isNamed(file) || isFullyNamed(file));
  }
  if (bots !== undefined) yield bots.allFiles().filter(isNamed).filter(inPackage);
}

function onlyFile(name: string, files: readonly string[]): string | undefined {
  const exact = files.filter((file) => stemOf(file) === name.slice(name.lastIndexOf('.') + 1));
  const named = exact.length > 0 ? exact : files;
  const best = named.filter(
    (file) => !named.some((other) => dirname(other) === dirname(file) && isTwinOf(file, other)),
  );
  const distinct = [...new Map(best.map((file) => [realPath(file), file])).values()];
  if (distinct.length <= 1) return distinct[0];
  throw new InputError(
    `${quote(name)} could be ${distinct.slice(0, 5).join(' or ')}. Write the path of the one you mean, or rename the other.`,
  );
}

function notFound(written: string, scope: Scope): InputError {
  const name = plainName(written);
  const others = [...new Set([...candidates(name, scope, false)].flat())];
  if (others.some(isVersionedJar))
    return new InputError(
      `There is no ${quote(written)}, only ${others.slice(0, 5).join(' and ')}. Name that version, or add the jar.`,
    );
  if (others.length > 0) return teamAsMember(name);
  const folders = [...new Set(scope.folders.flat().map((index) => resolve(index.folder)))];
  const where =
    folders.length === 0
      ? '`affect-arena list` shows the bundled ones; give your own by its path, or its folder with --bots.'
      : `It is neither bundled (see \`affect-arena list\`) nor in ${folders.join(' or ')}. --bots DIR adds a folder.`;
  return new InputError(`There is no bot or team called ${quote(name)}.${hint(name, scope)} ${where}`);
}

export function teamAsMember(name: string): InputError {
  return new InputError(`${quote(name)} is a team, but a team's members must be single bots. List its bots instead.`);
}

function hint(name: string, { folders, bots, isMember }: Scope): string {
  if (/[;"']/.test(name)) return ' Names are separated by commas, with no quotes.';
  const packages = name.split('.');
  const short = packages.pop() as string;
  const own = folders.flat().flatMap((index) => {
    const files = index === bots ? index.allFiles() : [...index.filesIn(packages), ...index.filesIn([])];
    return files
      .filter((file) => kindOf(file) === 'code' || (kindOf(file) === 'team' && !isMember))
      .map((file) => ({ short: stemOf(file), full: index.nameOf(file) }));
  });
  const bundled = catalogue.map((entry) => ({
    short: entry.name,
    full: (packages.length > 0 ? entry.aliases[0] : undefined) ?? entry.name,
  }));
  const known = [...own, ...bundled];
  const nearest = nearestName(
    short,
    known.map((entry) => entry.short),
  );
  const meant = known.find((entry) => entry.short === nearest);
  return meant === undefined ? '' : ` Did you mean ${meant.full}?`;
}
