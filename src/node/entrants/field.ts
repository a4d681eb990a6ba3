import { dirname } from 'node:path';
import { InputError } from '../../core/input-error.ts';
import { DIVISIONS } from '../../tournament/divisions.ts';
import type { Division, TournamentFault } from '../../tournament/result.ts';
import { findApplicants } from './applicants.ts';
import type { Contestant } from './contestant.ts';
import type { ResolveOptions } from './entrants.ts';
import { Mentions } from './mentions.ts';
import { expandPatterns } from './patterns.ts';
import { screen } from './screening.ts';

/** Whom a run is to find. */
export interface FieldOptions extends ResolveOptions {
  /** Those that the run is about, one entrant each. `first` takes a gauntlet's challenger off the front of `others`. */
  readonly principals: readonly string[] | 'first';
  /** Names, files, folders and patterns. */
  readonly others: readonly string[];
  /** Whether a lone principal that is also among `others` stays there too, under the same name, as in a sweep. */
  readonly meetsItself?: boolean;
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
  const { division, trusted = false, needsAll, meetsItself } = options;
  const others = await expandPatterns(options.others);
  const principals = options.principals === 'first' ? takeFirst(others) : options.principals;
  const search = { ...options, wantsTeams: division && DIVISIONS[division].tanks > 1 };
  const applicants = meetsItself
    ? [...findApplicants(principals, [], search), ...findApplicants([], others, search)]
    : findApplicants(principals, others, search);
  const { competitors, ...rest } = await screen(applicants, { ...options, trusted, needsEveryone: needsAll });
  return { ...rest, contestants: competitors, names: applicants.map(({ name }) => name) };
}

function takeFirst(entrants: string[]): string[] {
  const [first] = entrants;
  if (first === undefined) return [];
  const mentions = new Mentions(entrants);
  const isClass = mentions.isFolder(first) && (entrants.length === 1 || !mentions.isOneEntrant(first));
  const whole = mentions.wholeFolders().find((folder) => folder !== '.' && folder === dirname(first));
  if (!isClass && whole === undefined) return entrants.splice(0, 1);
  throw new InputError(
    `A gauntlet needs one challenger, but ${whole ?? first} is a folder of entrants. Add --challenger with the name or the path of one.`,
  );
}
