import type { CatalogueEntry } from '../api/team.ts';
import { type Entry, entryOf, lineUp, sizesOf } from '../battle/lineup.ts';
import { checkRoom } from '../battle/settings.ts';
import type { BattleSpec, CodeSpec, ContestantSpec } from '../battle/spec.ts';
import { InputError } from '../core/input-error.ts';
import { defineAffectiveTeam } from '../team/define.ts';
import { varied } from './variation.ts';

/** Gives the entry that the file with this hash exports. */
export type EntryOfFile = (hash: string) => Entry;

/** The entries of a spec, checked against its field. `place` starts the message of an error in its settings. */
export function lineUpSpec(
  spec: BattleSpec,
  catalogue: readonly CatalogueEntry[],
  entryOfFile: EntryOfFile,
  place?: string,
): Entry[] {
  const entryOfCode = (code: CodeSpec): Entry =>
    'hash' in code ? entryOfFile(code.hash) : (lineUp([code.bundled], catalogue)[0] as Entry);
  const entryAsWritten = (contestant: ContestantSpec): Entry => {
    if ('members' in contestant) return teamOf(contestant.name, contestant.members.map(entryOfCode));
    if ('personalities' in contestant)
      return entryOf(defineAffectiveTeam({ name: contestant.name, members: contestant.personalities }));
    return renamed(entryOfCode(contestant), contestant.name);
  };
  const entries = spec.contestants.map((one) => varied(entryAsWritten(one), one.variations ?? []));
  checkRoom(spec.settings, sizesOf(entries), place);
  return entries;
}

/** The entries of a spec that holds no files, and so needs no sandbox. */
export function lineUpBundled(spec: BattleSpec, catalogue: readonly CatalogueEntry[], place?: string): Entry[] {
  const refuse = (): never => {
    throw new InputError('This battle needs the code of a bot that is not here. Choose its contestants again.');
  };
  return lineUpSpec(spec, catalogue, refuse, place);
}

function teamOf(name: string, entries: readonly Entry[]): Entry {
  const nested = entries.find((entry) => entry.isTeam);
  if (nested === undefined) return { name, isTeam: true, members: entries.flatMap((entry) => entry.members) };
  throw new InputError(`The team ${name} lists ${nested.name}, which is a team itself. List single bots.`);
}

function renamed(entry: Entry, name: string | undefined): Entry {
  if (name === undefined) return entry;
  return {
    ...entry,
    name,
    members: entry.isTeam ? entry.members : entry.members.map((member) => ({ ...member, name })),
  };
}

/** The hashes of the files that these contestants need, each once, in order. */
export function hashesIn(contestants: readonly ContestantSpec[]): string[] {
  const codes = contestants.flatMap((contestant): readonly CodeSpec[] => {
    if ('personalities' in contestant) return [];
    return 'members' in contestant ? contestant.members : [contestant];
  });
  return [...new Set(codes.flatMap((code) => ('hash' in code ? [code.hash] : [])))];
}
