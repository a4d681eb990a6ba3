import type { Division, TournamentFault } from '../../tournament/result.ts';
import { admit, fittingDivision, isForTeams } from './admission.ts';
import { Compiler, type Contestant } from './contestant.ts';
import { type ResolveOptions, scopeOf } from './entrants.ts';
import { Examiner } from './examiner.ts';
import { findOthers } from './found.ts';
import { sortGiven } from './given.ts';
import { ManifestReader } from './manifest-reader.ts';
import { type PrincipalOptions, withPrincipals } from './principals.ts';

/** Whom a run is to find. */
export interface FieldOptions extends ResolveOptions, PrincipalOptions {
  /** Names, files, folders and patterns. */
  readonly others: readonly string[];
  /** By default the duel, or a division of teams if half or more are teams. */
  readonly division?: Division;
  /** Whether all are there to be measured against, so that one team among lone bots calls for the team division. */
  readonly needsAll?: boolean;
  readonly trusted?: boolean;
  /** The run's own folder, which is never an entrant. */
  readonly out?: string;
}

/** Who can play in which division, and why the others cannot. */
export interface FoundField {
  readonly division: Division;
  /** Those that can play, in the order of `names`. */
  readonly contestants: readonly Contestant[];
  readonly refusals: readonly TournamentFault[];
  /** Every file that was read, imported ones too. */
  readonly files: readonly string[];
  /** Of all entrants, with the principals first. */
  readonly names: readonly string[];
}

/** Finds, compiles and loads a run's entrants. A mistyped name or path rejects; an entrant's own flaws are `refusals`. */
export async function findField(options: FieldOptions): Promise<FoundField> {
  const scope = scopeOf(options);
  const reader = new ManifestReader(options.trusted);
  const examiner = new Examiner(new Compiler(scope), reader);
  const search = { scope, examiner, wantsTeams: options.division && isForTeams(options.division) };
  try {
    const given = await sortGiven(options.others, scope.onNotice, options.out);
    const others = await findOthers(given, search);
    const entrants = await withPrincipals(options, given, others, search);
    const division = options.division ?? fittingDivision(entrants, options.needsAll, scope.onNotice);
    const files = entrants.flatMap((entrant) => entrant.files.flatMap(({ uses }) => uses));
    return { division, ...admit(entrants, division, scope.onNotice), files, names: entrants.map(({ name }) => name) };
  } finally {
    await reader.close();
  }
}
