import { distinctNames } from '../../core/distinct-names.ts';
import { InputError } from '../../core/input-error.ts';
import type { Character } from '../../scenarios/parameters.ts';
import { compileContestant } from './contestant.ts';
import { resolveEntrants } from './entrants.ts';
import { ManifestReader } from './manifest-reader.ts';
import type { ContestantSource } from './sources.ts';

/** The names and personalities of a team's members. `entrant` is a bundled name or a file, which is read in a sandbox. */
export async function castOf(entrant: string, onRead?: (file: string) => void): Promise<Character[]> {
  const source = resolveEntrants([entrant]).contestants[0] as ContestantSource;
  const reader = new ManifestReader(false);
  const team = await reader.of(await compileContestant(source, { onRead })).finally(() => reader.close());
  if (typeof team === 'string' || !team.isTeam) {
    throw new InputError(
      `${entrant} gives no team. Name one such as AffectiveTeam, or a file that loads and exports one.`,
    );
  }
  const names = distinctNames(team.members.map(({ name }) => name));
  return team.members.map(({ personality }, place) => ({ name: names[place] as string, personality }));
}
