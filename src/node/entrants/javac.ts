import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, delimiter, dirname, join, relative, resolve, sep } from 'node:path';
import { InputError } from '../../core/input-error.ts';
import { parseClass } from '../../runtimes/java/classes/class-file.ts';
import { stubSources } from '../../runtimes/java/library/robocode/stubs.ts';
import { filesWithin, readBytes, realPath, statOf } from '../files/input-files.ts';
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

/**
 * Compiles the source at `path` and those that it needs, which are sought in their packages' folders, or else beside it.
 * Gives its class's name and all the classes. Rejects with an `InputError` that has the file and line of each mistake.
 */
export async function compileSources(path: string, onUse: (file: string) => void) {
  const code = codeOf(path);
  // Starting a compiler takes a second, and most of a robot's files are plainly not the robot.
  if (!/\bextends\b|\bimplements\b[^{]*Robot\b/.test(code))
    throw new NoBotError(`${path} is no robot. A robot's class extends Robot.`);
  const main = realPath(path);
  const packages = packagesIn(code);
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
    for (const content of filesWithin(out, '.class', true).map((file) => readFileSync(file))) {
      const { name, sourceFile = '' } = parseClass(content);
      const used = originalOf(join(root, ...name.split('.').slice(0, -1), sourceFile));
      if (statOf(used)?.isFile()) onUse(realPath(used));
      classes.set(name, content);
    }
    return { name: [...packages, basename(main, '.java')].join('.'), classes };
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
