import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, delimiter, dirname, join, relative, resolve, sep } from 'node:path';
import { InputError } from '../../core/input-error.ts';
import { parseClass } from '../../runtimes/java/classes/class-file.ts';
import { stubSources } from '../../runtimes/java/library/robocode/stubs.ts';
import { checkFile, filesWithin, readBytes, realPath, statOf } from '../files/input-files.ts';
import { NoBotError } from './flaws.ts';

export const NO_JAVAC = Symbol('no javac');

const MAX_SOURCE_MEGABYTES = 4;
const ERRORS_SHOWN = 5;
const TIMEOUT_MINUTES = 5;
/** No annotation processor or plug-in runs. The last three make a short run quicker, and its messages English. */
const FLAGS = [
  '-proc:none',
  '-g:source,lines',
  '-nowarn',
  '-Xmaxerrs',
  String(ERRORS_SHOWN),
  '-J-XX:TieredStopAtLevel=1',
  '-J-XX:+UseSerialGC',
  '-J-Duser.language=en',
];
const COMMENTS = /\/\/.*|\/\*[\s\S]*?(\*\/|$)/g;

/** The folder that holds the packages, if `folder` is where Java would keep this one. */
export function packageRoot(folder: string, packages: readonly string[]): string | undefined {
  const isInPlace = packages.length === 0 || folder.endsWith(sep + packages.join(sep));
  return isInPlace ? resolve(folder, ...packages.map(() => '..')) : undefined;
}

const codeOf = (path: string): string => readBytes(path, MAX_SOURCE_MEGABYTES).toString('utf8').replace(COMMENTS, ' ');
const packagesIn = (code: string): string[] =>
  /^\s*package\s([\p{L}\d_$.\s]+);/u.exec(code)?.[1]?.match(/[^.\s]+/g) ?? [];

function write(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** Whether a source's class leads up to a robot's, going by its text. Starting a compiler to learn that takes a second. */
function mayBeRobot(path: string, seen = new Set<string>()): boolean {
  if (seen.has(path) || !statOf(path)?.isFile()) return false;
  const code = codeOf(path);
  const root = packageRoot(dirname(path), packagesIn(code)) ?? dirname(path);
  const parents = Array.from(
    code.matchAll(/\b(?:extends|implements)\s([^{]{1,500})/g),
    ([, list]) => list?.match(/[\p{L}\d_$.]+/gu) ?? [],
  ).flat();
  const imported = Array.from(code.matchAll(/\bimport\s+([\p{L}\d_$.]+)\./gu), ([, name = '']) =>
    join(root, ...name.split('.')),
  );
  const sourcesOf = (name: string): string[] =>
    [dirname(path), root, ...imported].map((folder) => `${join(folder, ...name.split('.'))}.java`);
  return parents.some(
    (name) => name.endsWith('Robot') || sourcesOf(name).some((source) => mayBeRobot(source, seen.add(path))),
  );
}

/** A source's class, all the classes that were compiled for it, and the sources of those. */
interface Compiled {
  readonly name: string;
  readonly classes: ReadonlyMap<string, Uint8Array>;
  readonly sources: ReadonlyMap<string, Buffer>;
}

/** By the main source, so that saving one robot in a watched folder does not compile all the others again. */
const compiledBefore = new Map<string, Compiled>();

/**
 * Compiles the source at `path` and those that it needs, which are sought in their packages' folders, or else beside it.
 * Rejects with an `InputError` that has the file and line of each mistake.
 */
export async function compileSources(path: string, onUse: (file: string) => void): Promise<Compiled | typeof NO_JAVAC> {
  checkFile(path);
  const main = realPath(path);
  if (!mayBeRobot(main)) throw new NoBotError(`${path} is no robot. A robot's class extends Robot.`);
  const known = compiledBefore.get(main);
  const isCurrent =
    known && [...known.sources].every(([file, text]) => statOf(file) && text.equals(readFileSync(file)));
  const compiled = isCurrent ? known : await compileAfresh(path, main, onUse);
  if (compiled === NO_JAVAC) return NO_JAVAC;
  compiledBefore.set(main, compiled);
  for (const file of compiled.sources.keys()) onUse(file);
  return compiled;
}

async function compileAfresh(
  path: string,
  main: string,
  onUse: (file: string) => void,
): Promise<Compiled | typeof NO_JAVAC> {
  const packages = packagesIn(codeOf(main));
  const startedAt = Date.now();
  const work = mkdtempSync(join(tmpdir(), 'affect-arena-javac-'));
  try {
    const [stubs, out, loose] = ['stubs', 'out', 'loose'].map((name) => join(work, name)) as [string, string, string];
    for (const [name, text] of stubSources()) write(join(stubs, name), text);
    mkdirSync(out);
    const root = packageRoot(dirname(main), packages) ?? loose;
    const originals = new Map<string, string>();
    for (const file of root === loose ? filesWithin(dirname(main), '.java', false) : []) {
      const content = readFileSync(file);
      const copy = join(loose, ...packagesIn(content.toString().replace(COMMENTS, ' ')), basename(file));
      write(copy, content);
      originals.set(copy, file);
    }
    const originalOf = (file: string): string => originals.get(file) ?? file;
    const source = join(root, ...packages, basename(main));
    const args = [
      ...FLAGS,
      '-d',
      out,
      '-classpath',
      out,
      '-sourcepath',
      stubs + delimiter + root,
      '-Xprefer:source',
      source,
    ];
    // Older robots have Latin-1 in their comments.
    let errors = await javac(['-encoding', 'UTF-8', ...args]);
    if (errors !== NO_JAVAC && errors.includes('unmappable character'))
      errors = await javac(['-encoding', 'ISO-8859-1', ...args]);
    if (errors === NO_JAVAC) return NO_JAVAC;
    if (errors !== '') throw compileError(errors, path, originalOf, onUse);
    const classes = new Map<string, Uint8Array>();
    const sources = new Map<string, Buffer>();
    for (const content of filesWithin(out, '.class', true).map((file) => readFileSync(file))) {
      const { name, sourceFile = '' } = parseClass(content);
      const used = originalOf(join(root, ...name.split('.').slice(0, -1), sourceFile));
      // A source that was saved while it was being compiled must not pass for current.
      const savedAt = statOf(used)?.mtimeMs;
      if (savedAt !== undefined) sources.set(realPath(used), savedAt < startedAt ? readFileSync(used) : Buffer.of());
      classes.set(name, content);
    }
    return { name: [...packages, basename(main, '.java')].join('.'), classes, sources };
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}

/** Gives what it complains of, which is nothing if it succeeds. */
function javac(args: readonly string[]): Promise<string | typeof NO_JAVAC> {
  return new Promise((settle) => {
    execFile('javac', args, { timeout: TIMEOUT_MINUTES * 60_000, maxBuffer: 1e7 }, (error, _, complaints) => {
      if (error?.code === 'ENOENT') settle(NO_JAVAC);
      else if (error?.killed) settle(`javac took over ${TIMEOUT_MINUTES} minutes, or wrote too much.`);
      else settle(error || complaints.includes(': error: ') ? complaints || String(error?.message) : '');
    });
  });
}

/** One line for each error, with its place as the user would write it. */
function compileError(
  output: string,
  path: string,
  originalOf: (file: string) => string,
  onUse: (file: string) => void,
): InputError {
  const found = output.matchAll(/^(.+\.java):(\d+): error: (.*)(?:\r?\n.*\r?\n(\s*)\^(?:\r?\n\s+symbol:\s+(.*))?)?/gm);
  const lines = Array.from(found, ([, file = '', line, cause, indent, symbol]) => {
    onUse(originalOf(file));
    const shown = join(dirname(path), relative(dirname(realPath(path)), originalOf(file)));
    return `${shown}:${line}${indent === undefined ? '' : `:${indent.length + 1}`}: ${cause}${symbol ? `: ${symbol}` : ''}`;
  });
  return new InputError(lines.join('\n') || `${path} cannot be compiled: ${output.trim().slice(0, 500)}`);
}
