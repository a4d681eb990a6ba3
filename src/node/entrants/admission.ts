import { dirname, relative, resolve, sep } from 'node:path';
import { InputError } from '../../core/input-error.ts';
import type { CodeSpec } from '../../spec/spec.ts';
import { DIVISIONS } from '../../tournament/divisions.ts';
import type { Division, TournamentFault } from '../../tournament/result.ts';
import { isWithin, realPath } from '../files/input-files.ts';
import type { Contestant } from './contestant.ts';
import { Unfit } from './flaws.ts';
import type { NamedEntrant } from './found.ts';
import { kindOf } from './kinds.ts';
import { mainFile, mainFiles } from './main-file.ts';
import { robotsFolderOf } from './robots-folder.ts';

type Entrants = readonly NamedEntrant[];
type Notify = (notice: string) => void;

export const isForTeams = (division: Division): boolean => DIVISIONS[division].tanks > 1;

/** One for teams if half or more of the sound entrants have a team, and else the duel. With `needsAll`, one is enough. */
export function fittingDivision(entrants: Entrants, needsAll: boolean | undefined, onNotice: Notify): Division {
  const { contestants } = sortOut(entrants, (entrant) => contestantOf(entrant, true, entrants));
  const teams = contestants.filter(({ isTeam }) => isTeam);
  if (teams[0] === undefined) return 'duel';
  if (2 * teams.length >= contestants.length) {
    return teams.every(({ tanks }) => tanks.length <= DIVISIONS.twin.tanks) ? 'twin' : 'team';
  }
  if (!needsAll) return 'duel';
  onNotice(`${teams[0].name} is a team, so this is the team division, where a lone bot plays as a team of its copies.`);
  return 'team';
}

/** Who can play in a division, and why each of the others cannot. */
export function admit(entrants: Entrants, division: Division, onNotice: Notify) {
  return sortOut(entrants, (one) => fitted(contestantOf(one, isForTeams(division), entrants, onNotice), division));
}

/** Which can guard the border of every battle, and why each of the others cannot. */
export function admitSentries(entrants: Entrants) {
  return sortOut(entrants, (entrant) => {
    const contestant = contestantOf(entrant, true, []);
    const { name, spec, isTeam, tanks, sentries } = contestant;
    if (sentries !== tanks.length) throw new Unfit('It is no border sentry. Give --sentry one such as BorderGuard.');
    return { ...contestant, spec: { ...spec, name }, tanks: isTeam ? tanks : [name] };
  });
}

function sortOut(entrants: Entrants, enter: (entrant: NamedEntrant) => Contestant) {
  const contestants: Contestant[] = [];
  const refusals: TournamentFault[] = [];
  for (const entrant of entrants) {
    try {
      contestants.push(enter(entrant));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const message = fromEntrant(error.message, entrant);
      const kind = error instanceof Unfit ? error.kind : 'compile';
      refusals.push({ bot: entrant.name, kind, round: 0, turn: 0, message, battle: null, count: 1, forfeits: true });
    }
  }
  return { contestants, refusals };
}

/** Starts each path in a text at the entrant's own file or folder, so that it is the same wherever the command runs. */
function fromEntrant(text: string, { path }: NamedEntrant): string {
  const parent = dirname(resolve(path));
  // The root's name is in every other path too.
  const parents = dirname(parent) === parent ? [] : [realPath(parent), parent];
  return parents.reduce((rest, folder) => rest.replaceAll(folder + sep, '').replaceAll(folder, 'its folder'), text);
}

export function contestantOf(entrant: NamedEntrant, wantsTeams: boolean, all: Entrants, onNotice?: Notify): Contestant {
  const { name, files } = entrant;
  for (const { path, uses } of mainFiles(files, wantsTeams)) {
    const taken = uses.find((used) => !isShared(used, entrant) && all.some((one) => isOffLimits(used, entrant, one)));
    const shown = taken && relative(realPath(dirname(path)), taken);
    if (shown) throw new InputError(`${path}: ${shown} belongs to another entrant. Use only your own files.`);
  }
  const { path, uses, spec, bundles, isTeam = false, tanks, fullNames, sentries } = mainFile(files, wantsTeams);
  const unused = files.map((file) => file.path).filter((file) => file !== path && !uses.includes(realPath(file)));
  const notice = `${path} is the main file of ${name}, and does not use ${unused.join(' or ')}.`;
  if (unused.length > 0) onNotice?.(fromEntrant(notice, entrant));
  const file = relative(dirname(resolve(entrant.path)), path).replaceAll(sep, '/');
  return { name, file: kindOf(path) ? file.normalize() : null, spec, bundles, isTeam, tanks, fullNames, sentries };
}

/** In a `robots` folder one robot may extend another, and a team may list any. */
function isShared(file: string, { isFolder, files: [main] }: NamedEntrant): boolean {
  const folder = main && !isFolder ? robotsFolderOf(main) : undefined;
  return folder !== undefined && isWithin(file, folder);
}

function isOffLimits(file: string, { property }: NamedEntrant, rival: NamedEntrant): boolean {
  // A broken file of a class may be a shared helper, and whoever imports it is better served by its own error.
  if (!rival.isFolder && rival.files[0]?.code instanceof InputError) return false;
  const isOwn = (path: string): boolean => property.some((own) => isWithin(own, path) || isWithin(path, own));
  return rival.property.some((path) => isWithin(file, path) && !isOwn(path));
}

/** A lone bot enters a division of teams as a full team of its copies. */
function fitted(contestant: Contestant, division: Division): Contestant {
  const { name, spec, isTeam, tanks } = contestant;
  const allowed = DIVISIONS[division].tanks;
  if (contestant.sentries) {
    throw new Unfit('It is or has a border sentry, which does not compete. The organiser adds those with --sentry.');
  }
  if (isTeam && allowed === 1) {
    throw new Unfit(`It is a team, but the ${division} division is for lone bots. Use --division team.`);
  }
  if (tanks.length > allowed) {
    throw new Unfit(`It has ${tanks.length} tanks, but the ${division} division allows ${allowed}. Enter fewer.`);
  }
  if (isTeam || allowed === 1) return { ...contestant, spec: { ...spec, name }, tanks: isTeam ? tanks : [name] };
  const copies = <Item>(item: Item): Item[] => Array.from({ length: allowed }, () => item);
  const members = copies(spec as CodeSpec);
  return { ...contestant, spec: { name, members }, isTeam: true, tanks: copies(tanks[0] as string) };
}
