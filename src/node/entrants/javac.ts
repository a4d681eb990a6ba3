import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, relative } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { InputError } from '../../core/input-error.ts';
import { parseClass } from '../../runtimes/java/classes/class-file.ts';
import { stubSources } from '../../runtimes/java/library/robocode/stubs.ts';
import { filesWithin, realPath } from '../files/input-files.ts';
import { NoBotError } from './flaws.ts';
import {
  classesFor,
  type GivenClass,
  type JavaSource,
  mainClassOf,
  mayBeRobot,
  readSource,
  sourcesFor,
  stemOf,
} from './java-sources.ts';

export const NO_JAVAC = Symbol('no javac');

const ERRORS_SHOWN = 5;
const TIMEOUT_MINUTES = 5;
/** No annotation processor or plug-in runs. The last three make a short run quicker, and its messages English. */
const FLAGS = [
  '-proc:none',
  '-encoding',
  'UTF-8',
  '-g:source,lines',
  '-nowarn',
  '-Xprefer:source',
  '-Xmaxerrs',
  String(ERRORS_SHOWN),
  '-J-XX:TieredStopAtLevel=1',
  '-J-XX:+UseSerialGC',
  '-J-Duser.language=en',
];

function write(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** A source's class, all the classes that were compiled for it, and the files of those. */
interface Compiled {
  readonly name: string;
  readonly classes: ReadonlyMap<string, Uint8Array>;
  readonly files: ReadonlySet<string>;
  /** What it was compiled against, and so may use. */
  readonly given: ReadonlyMap<string, GivenClass>;
}

/** By the main source, so that saving one robot in a watched folder does not compile all the others again. */
const compiledBefore = new Map<string, { readonly sources: readonly JavaSource[]; readonly compiled: Compiled }>();

/**
 * Compiles the source at `path` and those that it needs, which are sought in their packages' folders, or else beside it.
 * Rejects with an `InputError` that has the file and line of each mistake.
 */
export async function compileSources(path: string, onUse: (file: string) => void): Promise<Compiled | typeof NO_JAVAC> {
  const main = readSource(realPath(path), path);
  if (!mayBeRobot(main)) throw new NoBotError(`${path} is no robot. A robot's class extends Robot.`);
  const sources = sourcesFor(main);
  const given = classesFor(main, sources);
  const known = compiledBefore.get(main.path);
  const isCurrent = known && isDeepStrictEqual([known.sources, known.compiled.given], [sources, given]);
  const compiled = isCurrent ? known.compiled : await compileAfresh(path, main, sources, given, onUse);
  if (compiled === NO_JAVAC) return NO_JAVAC;
  compiledBefore.set(main.path, { sources, compiled });
  for (const file of compiled.files) onUse(file);
  return compiled;
}

/** It compiles copies, laid out and encoded as `javac` wants them, and away from any `module-info.java`. */
async function compileAfresh(
  path: string,
  main: JavaSource,
  sources: readonly JavaSource[],
  given: Compiled['given'],
  onUse: (file: string) => void,
): Promise<Compiled | typeof NO_JAVAC> {
  const work = mkdtempSync(join(tmpdir(), 'affect-arena-javac-'));
  try {
    const [stubs, out, copies] = ['stubs', 'out', 'src'].map((name) => join(work, name)) as [string, string, string];
    for (const [name, text] of stubSources()) write(join(stubs, name), text);
    mkdirSync(out);
    const className = mainClassOf(main);
    const copyOf = (source: JavaSource): string =>
      join(copies, ...source.packages, `${source === main ? className : stemOf(source.path)}.java`);
    // Of two with one class, the first found is kept.
    const originals = new Map(sources.toReversed().map((source) => [copyOf(source), source]));
    for (const [copy, { text }] of originals) write(copy, text);
    const originalOf = (copy: string): string => realPath(originals.get(copy)?.path ?? copy);
    // Copies of classes alone, since javac would run a plug-in that a folder on its class path declares.
    const library = join(work, 'lib');
    for (const [name, { content }] of given) write(`${join(library, ...name.split('.'))}.class`, content);
    const paths = ['-d', out, '-classpath', library, '-sourcepath', stubs + delimiter + copies];
    const errors = await javac([...FLAGS, ...paths, copyOf(main)]);
    if (errors === NO_JAVAC) return NO_JAVAC;
    if (errors !== '') throw compileError(errors, path, originalOf, onUse);
    const classes = new Map<string, Uint8Array>();
    const files = new Set<string>();
    for (const content of filesWithin(out, '.class', true).map((file) => readFileSync(file))) {
      const { name, sourceFile = '' } = parseClass(content);
      const copy = join(copies, ...name.split('.').slice(0, -1), sourceFile);
      if (originals.has(copy)) files.add(originalOf(copy));
      classes.set(name, content);
    }
    return { name: [...main.packages, className].join('.'), classes, files, given };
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
    const cure = cause?.startsWith('illegal character')
      ? '. Pasted text has odd spaces and quotes: type it again.'
      : '';
    const shown = join(dirname(path), relative(dirname(realPath(path)), originalOf(file)));
    return `${shown}:${line}${indent === undefined ? '' : `:${indent.length + 1}`}: ${cause}${symbol ? `: ${symbol}` : ''}${cure}`;
  });
  return new InputError(lines.join('\n') || `${path} cannot be compiled: ${output.trim().slice(0, 500)}`);
}
