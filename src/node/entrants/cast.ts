import { distinctNames } from '../../core/distinct-names.ts';
import { InputError } from '../../core/input-error.ts';
import type { Manifest } from '../../runtimes/runtime.ts';
import type { Character } from '../../scenarios/parameters.ts';
import { Compiler, type Usage } from './contestant.ts';
import { findEntrant, scopeOf } from './entrants.ts';
import { ManifestReader } from './manifest-reader.ts';

/** Whom an entrant enters. It is a bundled name or a file, which is read in a sandbox. */
export async function readManifest(entrant: string, onRead?: (file: string) => void): Promise<Manifest> {
  const compiler = new Compiler(scopeOf());
  const usage: Usage = { uses: [], members: [] };
  const spec = await compiler.compile(findEntrant(entrant, compiler.scope), usage);
  for (const file of usage.uses) onRead?.(file);
  const reader = new ManifestReader();
  return reader.read(spec, compiler.bundlesOf([spec])).finally(() => reader.close());
}

/** The names and personalities of a team's members. */
export async function castOf(entrant: string, onRead?: (file: string) => void): Promise<Character[]> {
  const team = await readManifest(entrant, onRead);
  if (!team.isTeam) {
    throw new InputError(
      `${entrant} gives no team. Name one such as AffectiveTeam, or a file that loads and exports one.`,
    );
  }
  const names = distinctNames(team.members.map(({ name }) => name));
  return team.members.map(({ personality }, place) => ({ name: names[place] as string, personality }));
}
