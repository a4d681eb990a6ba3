import { extname } from 'node:path';
import type { InputError } from '../../core/input-error.ts';
import type { BotBundle } from '../../spec/spec.ts';
import { NoBotError } from './flaws.ts';

/** Compiles the bot or team whose main file is `path`. `onUse` hears of each other file that it asks for, by real path. */
export type Compile = (path: string, onUse: (file: string) => void) => Promise<BotBundle>;

const script: Compile = async (path, onUse) => (await import('./compile.ts')).compileBot(path, onUse);
const java: Compile = (path) => Promise.reject(javaRefusal(path));

/** Every kind of code, by its ending. A source stands above what is compiled from it, and a port above its original. */
const COMPILERS: Readonly<Record<string, Compile>> = {
  '.ts': script,
  '.mts': script,
  '.js': script,
  '.mjs': script,
  '.java': java,
  '.class': java,
  '.jar': java,
};

const endingOf = (path: string): string => extname(path).toLowerCase();

/** What a file holds, going by its ending. `java` is code that cannot run. */
export function kindOf(path: string): 'code' | 'java' | 'team' | 'battle' | undefined {
  const ending = endingOf(path);
  if (ending in COMPILERS) return COMPILERS[ending] === java ? 'java' : 'code';
  return ending === '.team' ? 'team' : ending === '.battle' ? 'battle' : undefined;
}

export const compileFile: Compile = (path, onUse) => (COMPILERS[endingOf(path)] as Compile)(path, onUse);

/** The place of a file's kind in the table above, or -1 if it holds no code. */
export const rankOf = (path: string): number => Object.keys(COMPILERS).indexOf(endingOf(path));

export function javaRefusal(path: string): InputError {
  return new NoBotError(
    `${path} is Java, which does not run here. A robot ports to TypeScript line by line: see docs/guides/porting.md in the affect-arena package.`,
  );
}
