import { InputError } from '../../core/input-error.ts';
import { findBundled } from '../../runtimes/bundled.ts';
import { realPath, statOf } from '../files/input-files.ts';
import { named } from './entrant-names.ts';
import {
  asKnown,
  entrantAt,
  entrantIn,
  type FoundEntrant,
  findNamed,
  type NamedEntrant,
  type Search,
} from './found.ts';
import type { Given } from './given.ts';
import { kindOf } from './kinds.ts';
import { isFolderOrZip } from './places.ts';

export interface PrincipalOptions {
  /** Those that the run is about, one entrant each. `first` is the first of the others. */
  readonly principals: readonly string[] | 'first';
  /** Whether a lone principal that is also among the others stays there too, under the same name, as in a sweep. */
  readonly meetsItself?: boolean;
}

/** Puts the `outsiders` first, then the entrants that a run is about, then the others, and names them all. */
export async function withPrincipals(
  { principals, meetsItself }: PrincipalOptions,
  { first, classes }: Given,
  others: readonly FoundEntrant[],
  search: Search,
  outsiders: readonly FoundEntrant[],
): Promise<NamedEntrant[]> {
  const found: FoundEntrant[] = [];
  for (const text of principals === 'first' ? first : principals) {
    if (isFolderOrZip(text) && classes.some((folder) => realPath(text) === realPath(folder))) {
      const cure = principals === 'first' ? 'Add --challenger with' : 'Give';
      throw new InputError(`${text} holds many entrants, but one is wanted here. ${cure} the name or the path of one.`);
    }
    found.push(await findPrincipal(text, named(others), search));
  }
  // Principals have one author, whose new version may well extend the old.
  const leading = found.map((principal) => ({ ...principal, property: found.flatMap(({ property }) => property) }));
  if (meetsItself) return [...named(leading), ...named(others)];
  // A principal is often in the class too. Only one of two can be an opponent as well, by being named again.
  const isOpponent = ({ identity, isNamed }: FoundEntrant): boolean =>
    [...outsiders, ...found].every((one) => one.identity !== identity) || (found.length !== 1 && isNamed === true);
  return named([...outsiders, ...leading, ...others.filter(isOpponent)]);
}

/** The one entrant that `text` stands for: a path, or else the name that one of `others` has, or else any name. */
async function findPrincipal(text: string, others: readonly NamedEntrant[], search: Search): Promise<FoundEntrant> {
  if (isFolderOrZip(text)) return asKnown(await entrantIn(text, search), others);
  const bundled = findBundled(text);
  const isAlike = ({ name }: NamedEntrant): boolean =>
    !bundled && name.toLowerCase() === text.normalize().toLowerCase();
  const known = others.find(({ name }) => name === text.normalize()) ?? others.find(isAlike);
  if (known === undefined || (kindOf(text) && statOf(text))) {
    return asKnown(await entrantAt(findNamed(text, search.scope, others), search), others);
  }
  if (bundled !== undefined && known.property.length > 0) {
    search.scope.onNotice(`${text} is taken to be ${known.path}, not the bundled ${bundled.name}.`);
  }
  return known;
}
