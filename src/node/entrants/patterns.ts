import { sep } from 'node:path';
import { InputError } from '../../core/input-error.ts';
import { statOf } from '../files/input-files.ts';
import { kindOf } from './kinds.ts';

/** Expands `*` and `?` in paths that do not exist as typed, since the shells of Windows leave that to the program. */
export async function expandPatterns(entrants: readonly string[]): Promise<string[]> {
  const expanded = await Promise.all(entrants.map((text) => (isPattern(text) ? matchesOf(text) : text)));
  return expanded.flat();
}

/** Robocode puts a `*` after a name, as in `sample.Walls*`. */
function isPattern(text: string): boolean {
  const isPath = /^\*|[\\/]/.test(text) || kindOf(text) !== undefined;
  return isPath && /[*?]/.test(text) && statOf(text) === undefined;
}

async function matchesOf(pattern: string): Promise<string[]> {
  const { glob } = await import('glob');
  // The folder before the first wildcard stays as typed, even if its name has brackets.
  const folder = /^[^*?]*[\\/]/.exec(pattern)?.[0] ?? '';
  const options = { cwd: folder || '.', windowsPathsNoEscape: sep === '\\' };
  const matches = await glob(pattern.slice(folder.length), options);
  if (matches.length === 0) throw new InputError(`${pattern} matches no file or folder. Check the path.`);
  return matches.sort().map((match) => folder + match);
}
