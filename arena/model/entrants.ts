import { computed } from '@preact/signals';
import { type Choice, ownIdOf } from '../setup/setup.ts';
import { draftEntrants } from './drafts.ts';
import { folderEntrants } from './folder.ts';
import { jarEntrants } from './jars.ts';
import type { Code, OwnEntrant } from './own-entrant.ts';
import { builtTeams, spelledOut } from './teams.ts';

/** Each place where the user's own code is kept, with the heading that lists give it. */
export const SOURCES = [
  { heading: 'In the folder', entrants: folderEntrants },
  { heading: 'Drafts', entrants: draftEntrants },
  { heading: 'Jars', entrants: jarEntrants },
] as const;

export const ownEntrants = computed(() => SOURCES.flatMap(({ entrants }) => entrants.value));

export function ownEntrantOf(choice: Choice): OwnEntrant | undefined {
  return ownEntrants.value.find(({ id }) => id === ownIdOf(choice));
}

/** Whether what a choice names is still there. */
export function exists(choice: Choice): boolean {
  if ('built' in choice) return builtTeams.value.has(choice.built);
  return !('custom' in choice) || ownEntrantOf(choice) !== undefined;
}

/** What plays for a choice that exists. Rejects with its compile errors, one a line. */
export async function codeOf(choice: Choice): Promise<Code> {
  const own = await ownEntrantOf(choice)?.compile();
  if (own === undefined) return { spec: spelledOut(choice) as Code['spec'], bundles: [] };
  const { variations } = choice;
  return { spec: { ...own.spec, ...(variations && { variations }) }, bundles: own.bundles };
}
