import { dirname, isAbsolute, join } from 'node:path';
import { Team } from '../../api/team.ts';
import { InputError, quote } from '../../core/input-error.ts';
import { BATTLE_KEYS } from '../../formats/battle-file.ts';
import { findBundled } from '../../runtimes/bundled.ts';
import { MAX_TANKS, type SettingsInput } from '../../spec/settings.ts';
import { readBattleFile, readTeamFile, realPath, statOf } from '../files/input-files.ts';
import { BotIndex } from './bot-index.ts';
import { checkedPath } from './entrants.ts';
import { kindOf } from './kinds.ts';
import { findName, plainName, type Scope, teamAsMember } from './names.ts';

/** What a `.battle` file asks for. */
export interface ListedBattle {
  /** Bundled names and paths. */
  readonly entrants: readonly string[];
  /** For each of `entrants`, the name that replaces its own, if any does. */
  readonly names: readonly (string | undefined)[];
  /** Where the members of its teams are sought. */
  readonly scope: Scope;
  /** Unchecked. */
  readonly settings: SettingsInput;
}

export function battleIn(path: string, outer: Scope): ListedBattle {
  const { kind, robots, initialPositions, ...rules } = readBattleFile(path, {
    onNotice: outer.onNotice,
  });
  if (robots.length === 0) {
    throw new InputError(
      `${path} names no robots, but a battle needs contestants. Add a line such as ${BATTLE_KEYS.robots}=sample.Walls,sample.SpinBot`,
    );
  }
  const scope = { ...outer, folders: [[new BotIndex(dirname(path)), ...outer.folders.flat()]] };
  const entrants = within(path, () => findAll(robots, scope));
  const settings = { ...rules, startPositions: initialPositions };
  return { entrants, names: namesakesApart(robots.map(plainName), entrants), scope, settings };
}

/** The bundled names and the paths of the bots that a `.team` file lists. */
export function membersIn(path: string, outer: Scope): string[] {
  const { members } = readTeamFile(path, { onNotice: outer.onNotice });
  const scope = { ...outer, folders: [[new BotIndex(dirname(path))], ...outer.folders], isMember: true };
  return within(path, () => {
    const found = findAll(members, scope);
    const team = found.find((member) => kindOf(member) === 'team' || findBundled(member)?.entrant instanceof Team);
    if (team !== undefined) throw teamAsMember(team);
    return found;
  });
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
function findAll(names: readonly string[], scope: Scope): string[] {
  if (names.length > MAX_TANKS) {
    throw new InputError(`There are ${names.length} names, but a battle holds at most ${MAX_TANKS} tanks. List fewer.`);
  }
  const answers = new Map([...new Set(names)].map((name) => [name, findPath(name, scope) ?? findName(name, scope)]));
  const claims = new Map<string, string>();
  for (const [written, found] of answers) {
    const name = plainName(written);
    if (kindOf(found) === undefined || !name.includes('.') || kindOf(written) !== undefined) continue;
    const rival = claims.get(realPath(found)) ?? name;
    if (rival.toLowerCase() !== name.toLowerCase()) {
      throw new InputError(
        `${quote(rival)} and ${quote(name)} both lead to ${found}. Put each bot in its package's folder.`,
      );
    }
    claims.set(realPath(found), name);
  }
  return names.map((name) => answers.get(name) as string);
}

/** Unlike Robocode, a list may also hold paths. */
function findPath(written: string, { folders }: Scope): string | undefined {
  if (kindOf(written) === undefined) return undefined;
  const paths = isAbsolute(written) ? [written] : folders.flat().map(({ folder }) => join(folder, written));
  const file = paths.find((path) => statOf(path) !== undefined) ?? (/\.[a-z]+$/.test(written) ? paths[0] : undefined);
  return file && checkedPath(file);
}

/** Results show short names, but `alice.Bot` and `bob.Bot` must not become `Bot (1)` and `Bot (2)`. */
function namesakesApart(names: readonly string[], found: readonly string[]): (string | undefined)[] {
  const shorts = names.map((name) => name.slice(name.lastIndexOf('.') + 1));
  return names.map((name, index) => {
    const hasNamesake = shorts.some((short, other) => short === shorts[index] && found[other] !== found[index]);
    return hasNamesake && !/\.[a-z]+$/.test(name) ? name : undefined;
  });
}
