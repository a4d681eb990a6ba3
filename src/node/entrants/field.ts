import { InputError } from '../../core/input-error.ts';
import { cannotPlay } from '../../tournament/forfeits.ts';
import type { Division, Handover, TournamentFault } from '../../tournament/result.ts';
import { admit, admitSentries, contestantOf, fittingDivision, isForTeams } from './admission.ts';
import { Compiler, type Contestant, type Submitted } from './contestant.ts';
import { copiesAmong } from './copies.ts';
import { named } from './entrant-names.ts';
import { type ResolveOptions, scopeOf } from './entrants.ts';
import { Examiner } from './examiner.ts';
import { entrantIn, type FoundEntrant, findOthers, type NamedEntrant, type Search } from './found.ts';
import { sortGiven } from './given.ts';
import { ManifestReader } from './manifest-reader.ts';
import { type PrincipalOptions, withPrincipals } from './principals.ts';
import { Intake } from './submissions/intake.ts';

/** Whom a run is to find. */
export interface FieldOptions extends ResolveOptions, PrincipalOptions {
  /** Names, files, folders and patterns. */
  readonly others: readonly string[];
  /** Fixed opponents and border sentries, each given as `others` are. One that cannot play rejects. */
  readonly opponents?: readonly string[];
  readonly sentries?: readonly string[];
  /** By default the duel, or a division of teams if half or more are teams. */
  readonly division?: Division;
  /** Whether all are there to be measured against, so that one team among lone bots calls for the team division. */
  readonly needsAll?: boolean;
  readonly trusted?: boolean;
  /** The run's own folder, which is never an entrant. */
  readonly out?: string;
}

type SearchOptions = Pick<FieldOptions, keyof ResolveOptions | 'trusted' | 'division'>;

/** Who can play in which division, and why the others cannot. */
export interface FoundField {
  readonly division: Division;
  /** Those that can play, in the order of `names`. */
  readonly contestants: readonly Contestant[];
  /** Neither are among `names`. */
  readonly opponents: readonly Contestant[];
  readonly sentries: readonly Contestant[];
  readonly refusals: readonly TournamentFault[];
  /** Every file that was read, imported ones too. */
  readonly files: readonly string[];
  /** Of all entrants, with the principals first. */
  readonly names: readonly string[];
  readonly submissions: readonly (Handover & { readonly name: string })[];
}

/** Finds, compiles and loads a run's entrants. A mistyped name or path rejects; an entrant's own flaws are `refusals`. */
export function findField(options: FieldOptions): Promise<FoundField> {
  return searching(options, async (search) => {
    const { scope, intake } = search;
    const sort = (texts: readonly string[] = []) => sortGiven(texts, scope.onNotice, { out: options.out, intake });
    const given = await sort(options.others);
    const others = await findOthers(given, search);
    const guards = await findOthers(await sort(options.sentries), search);
    const outsiders = await findOthers(await sort(options.opponents), search);
    const all = await withPrincipals(options, given, others, search, [...guards, ...outsiders]);
    const players = all.slice(guards.length);
    const entrants = players.slice(outsiders.length);
    const division = options.division ?? fittingDivision(players, options.needsAll, scope.onNotice);
    const { contestants, refusals } = admit(players, division, scope.onNotice);
    const { contestants: sentries, refusals: unguarded } = admitSentries(all.slice(0, guards.length));
    const names = entrants.map(({ name }) => name);
    const unfit = [...unguarded, ...refusals].find(({ bot }) => !names.includes(bot));
    if (unfit !== undefined) throw cannotPlay(unfit);
    const opponents = contestants.splice(0, outsiders.length);
    const copies = copiesAmong(all, isForTeams(division));
    const submissions = entrants.map(({ name, submission: { siteId = null, late = false } = {} }) => {
      return { name, siteId, late, sameAs: copies.get(name) ?? [] };
    });
    return { division, contestants, opponents, sentries, refusals, files: filesOf(all, intake), names, submissions };
  });
}

/** The contestant in each of these folders or zips, by its path. One that cannot play rejects. */
export function findSubmitted(paths: readonly string[], options: SearchOptions): Promise<Map<string, Submitted>> {
  return searching(options, async (search) => {
    // Together, so that namesakes are told apart.
    await search.intake.gather(paths);
    const found: FoundEntrant[] = [];
    for (const path of paths) found.push(await entrantIn(path, search));
    const entrants = named([...new Map(found.map((one) => [one.identity, one])).values()]);
    const submitted = found.map(({ identity }, index): [string, Submitted] => {
      const entrant = entrants.find((one) => one.identity === identity) as NamedEntrant;
      const problem = entrant.submission?.problem;
      if (problem !== undefined) throw new InputError(`${entrant.name} cannot play. ${problem}`);
      const contestant = contestantOf(entrant, true, [], search.scope.onNotice);
      return [paths[index] as string, { ...contestant, files: filesOf([entrant], search.intake) }];
    });
    return new Map(submitted);
  });
}

function filesOf(entrants: readonly FoundEntrant[], intake: Intake): string[] {
  return [...entrants.flatMap(({ files }) => files.flatMap(({ uses }) => uses)), ...intake.origins.keys()];
}

async function searching<Found>(
  options: SearchOptions,
  find: (search: Search & { readonly intake: Intake }) => Promise<Found>,
): Promise<Found> {
  const intake: Intake = new Intake((notice) => scope.onNotice(notice));
  const scope = scopeOf({ ...options, onNotice: (notice) => options.onNotice?.(intake.shown(notice)) });
  const reader = new ManifestReader(options.trusted);
  const examiner = new Examiner(new Compiler(scope), reader);
  try {
    return await find({ scope, examiner, intake, wantsTeams: options.division && isForTeams(options.division) });
  } catch (error) {
    throw error instanceof InputError ? new InputError(intake.shown(error.message)) : error;
  } finally {
    await reader.close();
    intake.close();
  }
}
