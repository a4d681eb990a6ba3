import { basename, dirname, extname, isAbsolute, join } from 'node:path';
import { Team } from '../../api/team.ts';
import { InputError, quote } from '../../core/input-error.ts';
import { BATTLE_KEYS } from '../../formats/battle-file.ts';
import { findBundled } from '../../runtimes/bundled.ts';
import { MAX_TANKS, type SettingsInput } from '../../spec/settings.ts';
import {
  checkCodeFile,
  javaRefusal,
  kindOf,
  readBattleFile,
  readTeamFile,
  realPath,
  statOf,
} from '../files/input-files.ts';
import { BotIndex, stemOf } from './bot-index.ts';
import { findName, plainName, type Scope, teamAsMember } from './names.ts';
import type { CodeSource, ContestantSource } from './sources.ts';

/** Where else to look for names, and who hears of doubtful ones. */
export interface ResolveOptions {
  /** A folder in which names are also sought, at any depth. */
  readonly bots?: string;
  /** Hears of what is accepted but may be a mistake, such as a misspelt key or a file that hides a bundled name. */
  readonly onNotice?: (notice: string) => void;
}

/** Who fights, and under what settings. */
export interface Lineup {
  readonly contestants: ContestantSource[];
  /** Those of the `.battle` file, unchecked. */
  readonly settings: SettingsInput;
  /** The `.battle` file, if there is one. */
  readonly place: string | undefined;
  /** Every `.battle`, `.team` and bot's file that was read, though not what the bots import. */
  readonly files: string[];
}

const ENTRANTS = 'a bundled name, a .ts or .js file, or a .team file';

/**
 * Turns entrants (names, and paths of bots and `.team` files), or a lone `.battle` file, into contestants. Nothing is
 * compiled or run. Whatever is missing, unreadable or ambiguous throws an `InputError`.
 */
export function resolveEntrants(
  entrants: readonly string[],
  options: ResolveOptions = {},
  isAlone = entrants.length === 1,
): Lineup {
  const resolver = new Resolver(options);
  const [first = ''] = entrants;
  if (isAlone && kindOf(first) === 'battle') return resolver.battle(first);
  const contestants = entrants.map((entrant) => resolver.entrant(entrant));
  return { contestants, settings: {}, place: undefined, files: [...resolver.files] };
}

class Resolver {
  readonly files = new Set<string>();
  private readonly scope: Scope;

  constructor({ bots, onNotice }: ResolveOptions) {
    if (bots !== undefined && !statOf(bots)?.isDirectory()) {
      throw new InputError(`There is no folder ${bots}. --bots takes the folder that holds your bots.`);
    }
    const shelf = bots === undefined ? undefined : new BotIndex(bots);
    const told = new Set<string>();
    const tellOnce = (notice: string): void => {
      if (!told.has(notice)) onNotice?.(notice);
      told.add(notice);
    };
    this.scope = { bots: shelf, shelves: shelf ? [[shelf]] : [], isMember: false, onNotice: tellOnce };
  }

  entrant(text: string): ContestantSource {
    // `my.Team` is a name, unless there is such a file.
    const isPath = /[\\/]/.test(text) || (kindOf(text) !== undefined && (/\.[a-z]+$/.test(text) || statOf(text)));
    if (isPath) return this.contestant({ file: text }, this.scope);
    if (findBundled(plainName(text)) === undefined && this.scope.bots === undefined) {
      if (statOf(text) !== undefined) throw notAnEntrant(text);
      const file = new BotIndex('.').filesIn([]).find((path) => stemOf(path).toLowerCase() === text.toLowerCase());
      if (file !== undefined) throw new InputError(`${quote(text)} is not a bundled name. Did you mean ${file}?`);
    }
    return this.contestant(findName(text, this.scope), this.scope);
  }

  battle(path: string): Lineup {
    const { kind, robots, initialPositions, sentryBorderSize, ...rules } = readBattleFile(path, {
      onNotice: this.scope.onNotice,
    });
    this.files.add(path);
    if (robots.length === 0) {
      throw new InputError(
        `${path} names no robots, but a battle needs contestants. Add a line such as ${BATTLE_KEYS.robots}=sample.Walls,sample.SpinBot`,
      );
    }
    const scope = { ...this.scope, shelves: [[new BotIndex(dirname(path)), ...this.scope.shelves.flat()]] };
    const contestants = within(path, () => {
      const found = findAll(robots, scope);
      const sources = new Map([...new Set(found)].map((code) => [code, this.contestant(code, scope)]));
      return keepNamesakesApart(
        robots,
        found.map((code) => sources.get(code) as ContestantSource),
      );
    });
    return {
      contestants,
      settings: { ...rules, startPositions: initialPositions },
      place: path,
      files: [...this.files],
    };
  }

  private contestant(code: CodeSource, scope: Scope): ContestantSource {
    return 'file' in code && kindOf(code.file) === 'team' ? this.team(code.file, scope) : this.checked(code);
  }

  private team(path: string, outer: Scope): ContestantSource {
    const { members } = readTeamFile(path, { onNotice: outer.onNotice });
    this.files.add(path);
    const scope = { ...outer, shelves: [[new BotIndex(dirname(path))], ...outer.shelves], isMember: true };
    return within(path, () => ({
      name: basename(path, extname(path)),
      members: findAll(members, scope).map((code) => {
        if ('file' in code && kindOf(code.file) === 'team') throw teamAsMember(code.file);
        if ('bundled' in code && findBundled(code.bundled)?.entrant instanceof Team) {
          throw teamAsMember(code.bundled);
        }
        return this.checked(code);
      }),
    }));
  }

  private checked(code: CodeSource): CodeSource {
    if ('bundled' in code) return code;
    if (kindOf(code.file) !== 'code') throw notAnEntrant(code.file);
    if (!this.files.has(code.file)) checkCodeFile(code.file);
    this.files.add(code.file);
    return code;
  }
}

function notAnEntrant(path: string): InputError {
  if (kindOf(path) === 'java') return javaRefusal(path);
  if (kindOf(path) === 'battle') {
    return new InputError(`${path} names all of a battle's contestants, so it must be the only entrant.`);
  }
  const stats = statOf(path);
  const found = stats === undefined ? 'does not exist' : stats.isDirectory() ? 'is a folder' : 'is of an unknown kind';
  return new InputError(`${path} ${found}. Give ${ENTRANTS}; or one .battle file.`);
}

/** Starts the message of any `InputError` with the file that led to it. */
function within<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error;
  }
}

/** What each name in a file's list stands for. Copies of a name share one answer. */
function findAll(names: readonly string[], scope: Scope): CodeSource[] {
  if (names.length > MAX_TANKS) {
    throw new InputError(`There are ${names.length} names, but a battle holds at most ${MAX_TANKS} tanks. List fewer.`);
  }
  const answers = new Map([...new Set(names)].map((name) => [name, findPath(name, scope) ?? findName(name, scope)]));
  const claims = new Map<string, string>();
  for (const [written, code] of answers) {
    const name = plainName(written);
    if ('bundled' in code || !name.includes('.') || kindOf(written) !== undefined) continue;
    const rival = claims.get(realPath(code.file)) ?? name;
    if (rival.toLowerCase() !== name.toLowerCase()) {
      throw new InputError(
        `${quote(rival)} and ${quote(name)} both lead to ${code.file}. Put each bot in its package's folder.`,
      );
    }
    claims.set(realPath(code.file), name);
  }
  return names.map((name) => answers.get(name) as CodeSource);
}

/** Unlike Robocode, a list may also hold paths. */
function findPath(written: string, { shelves }: Scope): CodeSource | undefined {
  if (kindOf(written) === undefined) return undefined;
  const paths = isAbsolute(written) ? [written] : shelves.flat().map((shelf) => join(shelf.folder, written));
  const file = paths.find((path) => statOf(path) !== undefined) ?? (/\.[a-z]+$/.test(written) ? paths[0] : undefined);
  return file === undefined ? undefined : { file };
}

/** Results show short names, but `alice.Bot` and `bob.Bot` must not become `Bot (1)` and `Bot (2)`. */
function keepNamesakesApart(written: readonly string[], sources: readonly ContestantSource[]): ContestantSource[] {
  const rows = sources.map((source, index) => {
    const name = plainName(written[index] as string);
    return { source, name, short: name.slice(name.lastIndexOf('.') + 1), identity: JSON.stringify(source) };
  });
  return rows.map(({ source, name, short, identity }) => {
    const hasNamesake = rows.some((other) => other.short === short && other.identity !== identity);
    return hasNamesake && !/\.[a-z]+$/.test(name) ? { ...source, name } : source;
  });
}
