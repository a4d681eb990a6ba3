import { isUtf8 } from 'node:buffer';
import { basename, dirname, extname, join, resolve, sep } from 'node:path';
import { textOfFile } from '../../core/file-text.ts';
import { filesWithin, readBytes, statOf } from '../files/input-files.ts';

const MAX_SOURCE_MEGABYTES = 4;
const COMMENTS_AND_TEXTS = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:\\.|[^"\\\r\n])*"?|'\\?.'/g;
const DOTTED_NAMES = /[\p{L}\d_$]+(?:\.[\p{L}\d_$]+){0,20}/gu;
const CLASSES = /\b(public\s+(?:(?:final|abstract|strictfp)\s+){0,3})?(?<!\.)class\s+([\p{L}\d_$]{1,200})/gu;

export interface JavaSource {
  readonly path: string;
  readonly text: string;
  /** Without its comments and quoted texts. */
  readonly code: string;
  readonly packages: readonly string[];
}

/** The folder that holds the packages, if `folder` is where Java would keep this one. */
export function packageRoot(folder: string, packages: readonly string[]): string | undefined {
  const isInPlace = packages.length === 0 || folder.endsWith(sep + packages.join(sep));
  return isInPlace ? resolve(folder, ...packages.map(() => '..')) : undefined;
}

export function readSource(path: string, shown = path): JavaSource {
  const bytes = readBytes(path, MAX_SOURCE_MEGABYTES, shown);
  // Older robots have Latin-1 in their comments.
  const text = isUtf8(bytes) || bytes.includes(0) ? textOfFile(bytes, shown) : bytes.toString('latin1');
  const code = text.replace(COMMENTS_AND_TEXTS, ' ');
  return { path, text, code, packages: /^\s*package\s([\p{L}\d_$.\s]+);/u.exec(code)?.[1]?.match(/[^.\s]+/g) ?? [] };
}

export const stemOf = (path: string): string => basename(path, extname(path));

/** The class that a source is named after. If it was renamed, as a second download is, that is its public class. */
export function mainClassOf({ path, code }: JavaSource): string {
  const classes = [...code.matchAll(CLASSES)];
  const named = classes.find(([, , name]) => name === stemOf(path));
  return (named ?? classes.find(([, isPublic]) => isPublic) ?? classes[0])?.[2] ?? stemOf(path);
}

const rootOf = ({ path, packages }: JavaSource): string => packageRoot(dirname(path), packages) ?? dirname(path);

/** Whether a source's class leads up to a robot's, going by its text. Starting a compiler to learn that takes a second. */
export function mayBeRobot(source: JavaSource, seen = new Set<string>()): boolean {
  const { path, code } = source;
  const root = rootOf(source);
  const parents = Array.from(
    code.matchAll(/\b(?:extends|implements)\s([^{]{1,500})/g),
    ([, list]) => list?.match(DOTTED_NAMES) ?? [],
  ).flat();
  const imported = Array.from(code.matchAll(/\bimport\s+([\p{L}\d_$.]+)\./gu), ([, name = '']) =>
    join(root, ...name.split('.')),
  );
  const filesOf = (name: string): string[] =>
    [dirname(path), root, ...imported].map((folder) => `${join(folder, ...name.split('.'))}.java`);
  const leadsUp = (file: string): boolean =>
    !seen.has(file) && Boolean(statOf(file)?.isFile()) && mayBeRobot(readSource(file), seen.add(file));
  // Only compiling tells what a class without a source extends.
  const isGiven = (file: string): boolean => !statOf(file) && statOf(file.replace(/java$/, 'class')) !== undefined;
  return parents.some((name) => name.endsWith('Robot') || filesOf(name).some((file) => leadsUp(file) || isGiven(file)));
}

/** `main`, then the sources that it may need: those named after a word in one, beside it or in a package that it names. */
export function sourcesFor(main: JavaSource): JavaSource[] {
  const root = rootOf(main);
  const found = new Map([[main.path, main]]);
  const listings = new Map<string, string[]>();
  const filesIn = (folder: string): string[] => {
    const files = listings.get(folder) ?? (statOf(folder)?.isDirectory() ? filesWithin(folder, '.java', false) : []);
    listings.set(folder, files);
    return files;
  };
  for (const source of found.values()) {
    const words = new Set(namesIn(source).flat());
    for (const file of [...packagesSeenBy(source, root).keys()].flatMap(filesIn))
      if (words.has(stemOf(file)) && !found.has(file)) found.set(file, readSource(file));
  }
  return [...found.values()];
}

/** A class file that sources are compiled against. */
export interface GivenClass {
  readonly path: string;
  readonly content: Uint8Array;
}

/** By name, the classes that have no source in the folders where those of `main` were sought, as a teacher may hand out. */
export function classesFor(main: JavaSource, sources: readonly JavaSource[]): Map<string, GivenClass> {
  const classes = new Map<string, GivenClass>();
  for (const [folder, packages] of new Map(sources.flatMap((source) => [...packagesSeenBy(source, rootOf(main))]))) {
    for (const path of statOf(folder)?.isDirectory() ? filesWithin(folder, '.class', false) : []) {
      const hasSource = statOf(join(folder, `${stemOf(path).split('$')[0]}.java`)) !== undefined;
      if (hasSource || stemOf(path).endsWith('-info') || (statOf(path)?.size ?? 0) > MAX_SOURCE_MEGABYTES * 1e6)
        continue;
      classes.set([...packages, stemOf(path)].join('.'), { path, content: readBytes(path, MAX_SOURCE_MEGABYTES) });
    }
  }
  return classes;
}

const namesIn = ({ code }: JavaSource): string[][] =>
  Array.from(new Set(code.match(DOTTED_NAMES)), (name) => name.split('.'));

/** By folder, a source's own package, and then whatever it names that may be one. */
function packagesSeenBy(source: JavaSource, root: string): Map<string, readonly string[]> {
  const own = [dirname(source.path), source.packages] as const;
  const named = namesIn(source).flatMap((parts) => parts.map((_, index) => parts.slice(0, index + 1)));
  return new Map([own, ...named.map((packages) => [join(root, ...packages), packages] as const)]);
}
