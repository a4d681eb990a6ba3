import { extname } from 'node:path';
import type { BotBundle } from '../../spec/spec.ts';

/** Compiles the bot or team whose main file is `path`. `onUse` hears of each other file that it asks for, by real path. */
export type Compile = (path: string, onUse: (file: string) => void) => Promise<BotBundle>;

const script: Compile = async (path, onUse) => (await import('./compile.ts')).compileBot(path, onUse);

/** Every kind of code, by its ending. A source stands above what is compiled from it, and a port above its original. */
const COMPILERS: Readonly<Record<string, Compile>> = {
  '.ts': script,
  '.mts': script,
  '.js': script,
  '.mjs': script,
  '.java': async (path, onUse) => (await import('./java.ts')).compileSource(path, onUse),
  '.class': async (path, onUse) => (await import('./java.ts')).compileClass(path, onUse),
  '.jar': async (path) => (await import('./java.ts')).compileJar(path),
};

const endingOf = (path: string): string => extname(path).toLowerCase();

/** What a file holds, going by its ending. A nested Java class is only a part of another's code. */
export function kindOf(path: string): 'code' | 'team' | 'battle' | undefined {
  const ending = endingOf(path);
  if (ending in COMPILERS) return /\$[^\\/]*\.class$/.test(path) ? undefined : 'code';
  return ending === '.team' ? 'team' : ending === '.battle' ? 'battle' : undefined;
}

export const isJava = (path: string): boolean => /\.(java|class|jar)$/i.test(path);

export const compileFile: Compile = (path, onUse) => (COMPILERS[endingOf(path)] as Compile)(path, onUse);

/** The place of a file's kind in the table above, or -1 if it holds no code. */
export const rankOf = (path: string): number => Object.keys(COMPILERS).indexOf(endingOf(path));
