import { dirname, extname, isAbsolute, join } from 'node:path';
import { Team } from '../../api/team.ts';
import { InputError, quote } from '../../core/input-error.ts';
import { BATTLE_KEYS } from '../../formats/battle-file.ts';
import { findBundled } from '../../runtimes/bundled.ts';
import { MAX_TANKS, type SettingsInput } from '../../spec/settings.ts';
import { realPath, statOf } from '../files/input-files.ts';
import { readBattleFile, readTeamFile } from '../files/robocode-files.ts';
import { BotIndex, stemOf, versionOf } from './bot-index.ts';
import { checkedPath } from './entrants.ts';
import { kindOf } from './kinds.ts';
import { findName, fullNameIn, plainName, type Scope, teamAsMember, versionIn } from './names.ts';

/** An entrant that has been found. */
export interface Listed {
  /** A bundled name or a path. */
  readonly found: string;
  /** The name that it was entered by, if that is a full one. */
  readonly fullName: string | undefined;
}

/** What a `.battle` file asks for. */
export interface ListedBattle {
  readonly entrants: readonly Listed[];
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
  return {
    entrants,
    names: namesakesApart(
      robots,
      entrants.map(({ found }) => found),
    ),
    scope,
    settings,
  };
}

/** The bots that a `.team` file lists. */
export function membersIn(path: string, outer: Scope): Listed[] {
  const { members } = readTeamFile(path, { onNotice: outer.onNotice });
  const scope = { ...outer, folders: [[new BotIndex(dirname(path))], ...outer.folders], isMember: true };
  return within(path, () => {
    const listed = findAll(members, scope);
    const team = listed.find(({ found }) => kindOf(found) === 'team' || findBundled(found)?.entrant instanceof Team);
    if (team !== undefined) throw teamAsMember(team.found);
    return listed;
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
function findAll(names: readonly string[], scope: Scope): Listed[] {
  if (names.length > MAX_TANKS) {
    throw new InputError(`There are ${names.length} names, but a battle holds at most ${MAX_TANKS} tanks. List fewer.`);
  }
  const answers = new Map([...new Set(names)].map((name) => [name, findPath(name, scope) ?? findName(name, scope)]));
  const claims = new Map<string, string[]>();
  for (const [written, found] of answers) {
    if (kindOf(found) === undefined || kindOf(written) !== undefined) continue;
    const rivals = claims.get(realPath(found)) ?? [];
    claims.set(realPath(found), [...rivals, written]);
    for (const rival of rivals) refuseDouble(rival, written, found);
  }
  return names.map((name) => {
    const found = answers.get(name) as string;
    return { found, fullName: fullNameIn(name, found) };
  });
}

/** Two names that mean different bots must not lead to one file, which would then fight itself. */
function refuseDouble(one: string, other: string, file: string): void {
  const [first, second] = [plainName(one), plainName(other)];
  if (first.includes('.') && second.includes('.') && first.toLowerCase() !== second.toLowerCase()) {
    throw new InputError(
      `${quote(first)} and ${quote(second)} both lead to ${file}. Put each bot in its package's folder.`,
    );
  }
  const own = versionOf(file);
  if ((versionIn(one) ?? own) === (versionIn(other) ?? own)) return;
  const example = `${stemOf(file)}_${versionIn(one) ?? versionIn(other)}${extname(file)}`;
  throw new InputError(
    `${quote(one)} and ${quote(other)} both lead to ${file}. Give each version a file, such as ${example}.`,
  );
}

/** Unlike Robocode, a list may also hold paths. */
function findPath(written: string, { folders }: Scope): string | undefined {
  if (kindOf(written) === undefined) return undefined;
  const paths = isAbsolute(written) ? [written] : folders.flat().map(({ folder }) => join(folder, written));
  const file = paths.find((path) => statOf(path) !== undefined) ?? (/\.[a-z]+$/.test(written) ? paths[0] : undefined);
  return file && checkedPath(file);
}

/** Results show short names, but `alice.Bot` and `bob.Bot` must not become `Bot (1)` and `Bot (2)`, nor must two versions. */
function namesakesApart(written: readonly string[], found: readonly string[]): (string | undefined)[] {
  const names = written.map(plainName);
  const shorts = names.map((name) => name.slice(name.lastIndexOf('.') + 1));
  return names.map((name, index) => {
    const hasNamesake = shorts.some((short, other) => short === shorts[index] && found[other] !== found[index]);
    const hasVersions = names.some((same, other) => same === name && found[other] !== found[index]);
    if (hasVersions) return written[index]?.replaceAll('*', '');
    return hasNamesake && !/\.[a-z]+$/.test(name) ? name : undefined;
  });
}
