import { sep } from 'node:path';
import { InputError } from '../../core/input-error.ts';
import type { CodeSpec, ContestantSpec } from '../../spec/spec.ts';
import { DIVISIONS } from '../../tournament/divisions.ts';
import type { Division, TournamentFault } from '../../tournament/result.ts';
import type { Applicant } from './applicants.ts';
import type { CompileOptions } from './compile.ts';
import { type Contestant, compileContestant } from './contestant.ts';
import { ManifestReader } from './manifest-reader.ts';

/** Who can play in which division, and why the others cannot. */
export interface Screened {
  readonly division: Division;
  readonly competitors: readonly Contestant[];
  readonly refusals: readonly TournamentFault[];
  /** All the files that were compiled, imported ones too. */
  readonly files: readonly string[];
}

export interface ScreeningOptions {
  readonly division?: Division;
  readonly trusted: boolean;
  /** Whether all are there to be measured against, so that one team among lone bots calls for the team division. */
  readonly needsEveryone?: boolean;
  readonly onNotice?: (notice: string) => void;
}

const KILLED_ON_LOADING = {
  hang: 'Its file never finished loading. Look for a regular expression that backtracks, or a huge array.',
  memory: 'Its file took too much memory while loading. Make smaller arrays.',
};

/**
 * Compiles and loads each applicant once, so that no battle fails for one of them. Without a `division`, it is the one
 * for teams if half or more are teams, and else the duel.
 */
export async function screen(applicants: readonly Applicant[], options: ScreeningOptions): Promise<Screened> {
  const reader = new ManifestReader(options.trusted);
  const examined: (Contestant | TournamentFault)[] = [];
  const files: string[] = [];
  const onRead = (file: string) => files.push(file);
  try {
    for (const applicant of applicants) {
      examined.push(await examine(applicant, { offLimits: offLimitsTo(applicant, applicants), onRead }, reader));
    }
  } finally {
    await reader.close();
  }
  const division =
    options.division ??
    fittingDivision(
      examined.filter((one) => 'spec' in one),
      options,
    );
  const admitted = examined.map((one) => ('spec' in one ? admit(one, division) : one));
  const refusals = admitted.filter((one) => 'kind' in one);
  return { division, competitors: admitted.filter((one) => 'spec' in one), refusals, files };
}

function offLimitsTo({ property }: Applicant, all: readonly Applicant[]): string[] {
  const isOwn = (path: string): boolean =>
    property.some((own) => (own + sep).startsWith(path + sep) || path.startsWith(own + sep));
  return all.flatMap((other) => other.property).filter((path) => !isOwn(path));
}

function refusal(bot: string, kind: TournamentFault['kind'], message: string): TournamentFault {
  return { bot, kind, round: 0, turn: 0, message, battle: null, count: 1, forfeits: true };
}

async function examine(
  { name, source }: Applicant,
  compiling: CompileOptions,
  reader: ManifestReader,
): Promise<Contestant | TournamentFault> {
  if (source instanceof InputError) return refusal(name, 'compile', source.message);
  let stage: TournamentFault['kind'] = 'compile';
  try {
    const { spec, bundles } = await compileContestant(source, compiling);
    stage = 'entry';
    const entry = await reader.of({ spec, bundles });
    if (typeof entry === 'string') return refusal(name, entry, KILLED_ON_LOADING[entry]);
    return {
      name,
      file: null,
      spec: { ...spec, name },
      bundles,
      isTeam: entry.isTeam,
      tanks: entry.members.map((member) => member.name),
    };
  } catch (error) {
    if (error instanceof InputError) return refusal(name, stage, error.message);
    throw error;
  }
}

function fittingDivision(rosters: readonly Contestant[], { needsEveryone, onNotice }: ScreeningOptions): Division {
  const teams = rosters.filter(({ isTeam }) => isTeam);
  if (teams[0] === undefined) return 'duel';
  if (2 * teams.length >= rosters.length) {
    return teams.every(({ tanks }) => tanks.length <= DIVISIONS.twin.tanks) ? 'twin' : 'team';
  }
  if (!needsEveryone) return 'duel';
  onNotice?.(
    `${teams[0].name} is a team, so this is the team division, where a lone bot plays as a team of its copies.`,
  );
  return 'team';
}

/** A lone bot enters a division of teams as a full team of its copies. */
function admit(competitor: Contestant, division: Division): Contestant | TournamentFault {
  const { name, spec, isTeam, tanks } = competitor;
  const allowed = DIVISIONS[division].tanks;
  if (isTeam && allowed === 1) {
    return refusal(name, 'entry', `It is a team, but the ${division} division is for lone bots. Use --division team.`);
  }
  if (tanks.length > allowed) {
    return refusal(
      name,
      'entry',
      `It has ${tanks.length} tanks, but the ${division} division allows ${allowed}. Enter fewer.`,
    );
  }
  if (isTeam) return competitor;
  if (allowed === 1) return { ...competitor, tanks: [name] };
  const copies = <Item>(item: Item): Item[] => Array.from({ length: allowed }, () => item);
  const { name: _, ...code } = spec as CodeSpec & { name?: string };
  const team: ContestantSpec = { name, members: copies(code) };
  return { ...competitor, spec: team, isTeam: true, tanks: copies(tanks[0] as string) };
}
