import { InputError, quote } from '../../core/input-error.ts';
import { findBundled } from '../../runtimes/bundled.ts';
import { checkFile, refuseRecording, statOf } from '../files/input-files.ts';
import { BotIndex, stemOf } from './bot-index.ts';
import { kindOf } from './kinds.ts';
import { findName, plainName, type Scope } from './names.ts';

/** Where else to look for names, and who hears of doubtful ones. */
export interface ResolveOptions {
  /** A folder in which names are also sought, at any depth. */
  readonly bots?: string;
  /** Hears of what is accepted but may be a mistake, such as a misspelt key or a file that hides a bundled name. */
  readonly onNotice?: (notice: string) => void;
}

/** Where one command seeks the names that it is given. Each notice is told once. */
export function scopeOf({ bots, onNotice }: ResolveOptions = {}): Scope {
  if (bots !== undefined && !statOf(bots)?.isDirectory()) {
    throw new InputError(`There is no folder ${bots}. --bots takes the folder that holds your bots.`);
  }
  const index = bots === undefined ? undefined : new BotIndex(bots);
  const told = new Set<string>();
  const tellOnce = (notice: string): void => {
    if (!told.has(notice)) onNotice?.(notice);
    told.add(notice);
  };
  return { bots: index, folders: index ? [[index]] : [], isMember: false, onNotice: tellOnce };
}

/** The bundled name or the file's path that `text` stands for. Only the latter has a `kindOf`. */
export function findEntrant(text: string, scope: Scope): string {
  // `my.Team` is a name, unless there is such a file.
  const isPath = /[\\/]/.test(text) || (kindOf(text) !== undefined && (/\.[a-z]+$/.test(text) || statOf(text)));
  if (isPath) return checkedPath(text);
  if (findBundled(plainName(text)) === undefined && scope.bots === undefined) {
    if (statOf(text) !== undefined) return checkedPath(text);
    const file = new BotIndex('.').filesIn([]).find((path) => stemOf(path).toLowerCase() === text.toLowerCase());
    if (file !== undefined) throw new InputError(`${quote(text)} is not a bundled name. Did you mean ${file}?`);
  }
  return findName(text, scope);
}

/** Refuses a path at which there is no bot's or team's file. */
export function checkedPath(path: string): string {
  if (kindOf(path) === 'battle') {
    throw new InputError(
      `${path} is one battle, not an entrant like others: it must be the only entrant of \`battle\`.`,
    );
  }
  if (kindOf(path) === undefined) {
    refuseRecording(path);
    const stats = statOf(path);
    const found =
      stats === undefined ? 'does not exist' : stats.isDirectory() ? 'is a folder' : 'is of an unknown kind';
    throw new InputError(`${path} ${found}. Give a bundled name, or a .ts, .js, .java, .class, .jar or .team file.`);
  }
  checkFile(path);
  return path;
}
