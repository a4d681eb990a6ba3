import type { CatalogueEntry } from '../api/team.ts';
import { countTanks, type Entry, lineUp } from '../battle/lineup.ts';
import { checkRoom } from '../battle/settings.ts';
import type { BattleSpec, CodeSpec, ContestantSpec } from '../battle/spec.ts';
import { InputError } from '../core/input-error.ts';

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
  const entries = spec.contestants.map((contestant) =>
    'members' in contestant
      ? teamOf(contestant.name, contestant.members.map(entryOfCode))
      : renamed(entryOfCode(contestant), contestant.name),
  );
  checkRoom(spec.settings, countTanks(entries), place);
  return entries;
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
  const codes = contestants.flatMap((contestant): readonly CodeSpec[] =>
    'members' in contestant ? contestant.members : [contestant],
  );
  return [...new Set(codes.flatMap((code) => ('hash' in code ? [code.hash] : [])))];
}
