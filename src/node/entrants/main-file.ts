import { InputError } from '../../core/input-error.ts';
import { realPath } from '../files/input-files.ts';
import { isTwinOf } from './bot-index.ts';
import type { Examined } from './examiner.ts';
import { examplesAmong, productsAmong } from './java-projects.ts';

const FILES_SHOWN = 10;

/** Those of an entrant's files that could be its main one. It can play if exactly one remains. */
export function mainFiles(files: readonly Examined[], wantsTeams: boolean): readonly Examined[] {
  const paths = files.map(({ path }) => path);
  const [isExample, isProduct] = [examplesAmong(paths), productsAmong(paths)];
  const fit = prefer(files, ({ mayEnter }) => mayEnter);
  const own = prefer(fit, ({ path }) => !isExample(path));
  // A broken file may be of either sort, so it stays.
  const hasSuitable = own.some(({ isTeam }) => isTeam === wantsTeams);
  const suitable = own.filter(({ isTeam }) => !hasSuitable || isTeam !== !wantsTeams);
  const written = (among: readonly Examined[]) => prefer(among, ({ path }) => !isProduct(path));
  const entries = written(own);
  const unused = prefer(written(suitable), (file) => !isUsed(file, entries));
  // In a duel, all the bots may be members of a team that has been set aside.
  const outermost = prefer(unused, (file) => !isUsed(file, unused));
  return prefer(outermost, (file) => !outermost.some((other) => isTwinOf(file.path, other.path)));
}

/** The one file that plays. Throws an `InputError` with what is wrong with those that remain, if no sound one does. */
export function mainFile(files: readonly Examined[], wantsTeams: boolean) {
  const remaining = mainFiles(files, wantsTeams);
  const main = remaining[0] as Examined;
  if (remaining.length === 1) {
    if (main.code instanceof InputError) throw main.code;
    return { ...main, ...main.code };
  }
  const shown = remaining.slice(0, FILES_SHOWN);
  const more = remaining.length > FILES_SHOWN ? ` or ${remaining.length - FILES_SHOWN} more` : '';
  const doubt = `Its main file could be ${shown.map(({ path }) => path).join(' or ')}${more}. Keep only the one that should play.`;
  const flaws = shown.flatMap(({ code }) => (code instanceof InputError ? code.message : []));
  throw new InputError([main.mayEnter ? doubt : 'None of its files is a bot or a team.', ...new Set(flaws)].join('\n'));
}

/** Those that pass the test, or all if none does. */
function prefer(files: readonly Examined[], test: (file: Examined) => boolean): readonly Examined[] {
  const passed = files.filter(test);
  return passed.length > 0 ? passed : files;
}

/** An import leads to only one of `gun.ts` and `gun.js`, but it stands for both. */
function isUsed(file: Examined, files: readonly Examined[]): boolean {
  const path = realPath(file.path);
  const isTwin = (used: string): boolean => isTwinOf(used, path) || isTwinOf(path, used);
  const usesIt = (other: Examined): boolean =>
    other.uses.includes(path) || (!isTwin(other.path) && other.uses.some(isTwin));
  return files.some((other) => other !== file && usesIt(other));
}
