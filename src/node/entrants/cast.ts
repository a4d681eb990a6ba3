import type { CatalogueEntry } from '../../api/team.ts';
import { distinctNames } from '../../battle/lineup.ts';
import { InputError } from '../../core/input-error.ts';
import type { Character } from '../../scenarios/parameters.ts';
import { compileContestant } from '../play.ts';
import { RollCall } from '../sandbox/roll-call.ts';
import { resolveEntrants } from './entrants.ts';
import type { ContestantSource } from './sources.ts';

/** The names and personalities of a team's members. `entrant` is a bundled name or a file, which is read in a sandbox. */
export async function castOf(
  entrant: string,
  catalogue: readonly CatalogueEntry[],
  onRead?: (file: string) => void,
): Promise<Character[]> {
  const source = resolveEntrants(catalogue, [entrant]).contestants[0] as ContestantSource;
  const rollCall = new RollCall(catalogue, false);
  const team = await rollCall.of(await compileContestant(source, { onRead })).finally(() => rollCall.close());
  if (typeof team === 'string' || !team.isTeam) {
    throw new InputError(
      `${entrant} gives no team. Name one such as AffectiveTeam, or a file that loads and exports one.`,
    );
  }
  const names = distinctNames(team.members.map(({ name }) => name));
  return team.members.map(({ personality }, place) => ({ name: names[place] as string, personality }));
}
