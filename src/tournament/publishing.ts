import { distinctNames } from '../core/distinct-names.ts';
import type { Played } from './played.ts';
import type { TournamentFault, TournamentResult, TournamentStanding } from './result.ts';

/** By an entrant's name, what the public knows it as. */
export type Aliases = ReadonlyMap<string, string>;

/** Each name that bots have for an entrant's tank in place of the entrant's. A Java package often spells out its author. */
export type FullNames = readonly (readonly [entrant: string, fullName: string])[];

/** Shorter names are replaced only as whole words. */
const SHORTEST_WITHIN_WORDS = 4;

/** Whether it is somebody's work, and not a bundled bot. */
export const isAuthored = ({ file, forfeited }: TournamentStanding): boolean => file !== null || forfeited;

/** A name as it is looked up in a list of aliases. */
export const aliasKey = (name: string): string => name.normalize().replace(/\s+/g, ' ').trim().toLowerCase();

/** Gives an alias to everybody's work, so that one whom the list forgot is not shown by name. */
export function aliasesFor(result: TournamentResult, list: ReadonlyMap<string, string>): Aliases {
  const { standings, opponents, sentries } = result;
  const listed = ({ name, siteId }: TournamentStanding) => list.get(aliasKey(name)) ?? list.get(siteId ?? '');
  const hidden = standings.filter((row) => isAuthored(row) || listed(row) !== undefined);
  const open = [...standings.flatMap((row) => (hidden.includes(row) ? [] : row.name)), ...opponents, ...sentries];
  const aliases = distinctNames([...hidden.map((row) => listed(row) ?? 'Anonymous'), ...open]);
  return new Map(hidden.map(({ name }, place) => [name, aliases[place] as string]));
}

/** All of a result that anyone may see: no faults, files, copies or ids, and no seed, which could test a guess at a name. */
export function publicResult(result: TournamentResult, aliases: Aliases = new Map()): TournamentResult {
  const shown = (name: string): string => aliases.get(name) ?? name;
  const rows = result.standings.map((row) => {
    return { ...row, name: shown(row.name), file: null, siteId: null, late: false, sameAs: [] };
  });
  // Forfeits stood in the order of their real names.
  const forfeits = rows.filter(({ forfeited }) => forfeited).sort((a, b) => (a.name < b.name ? -1 : 1));
  const standings = [...rows.filter(({ forfeited }) => !forfeited), ...forfeits];
  return {
    ...{ ...result, seed: '', faults: [], challenger: result.challenger && shown(result.challenger) },
    standings: standings.map((row, place) => ({ ...row, rank: place + 1 })),
    pairings: result.pairings.map((pairing) => ({ ...pairing, a: shown(pairing.a), b: shown(pairing.b) })),
    bracket: result.bracket.map((tie) => ({
      ...tie,
      a: shown(tie.a),
      b: tie.b && shown(tie.b),
      winner: shown(tie.winner),
    })),
  };
}

export function publicBattle(battle: Played, aliases: Aliases = new Map()): Played {
  const entrants = battle.entrants.map((name) => aliases.get(name) ?? name);
  const scores = battle.scores.map((row, seat) => ({ ...row, name: entrants[seat] as string }));
  return { ...battle, seed: '', entrants, scores, faults: [] };
}

/** An entrant's faults as its author may see them. A bot can put an enemy's name in an error, and import a rival's file. */
export function ownFaults(
  { faults, standings }: TournamentResult,
  name: string,
  aliases?: Aliases,
  fullNames: FullNames = [],
): TournamentFault[] {
  const own = fullNames.flatMap(([entrant, fullName]) => (entrant === name ? fullName : []));
  // Several may share one, so no alias can stand for it.
  const hidden = fullNames.filter(([entrant, fullName]) => aliases?.has(entrant) && !own.includes(fullName));
  const masks = new Map([...hidden.map(([, fullName]) => [fullName, 'an opponent'] as const), ...(aliases ?? [])]);
  const isForeign = (line: string): boolean => {
    const parts = /^(.*?):\d+:\d+: /.exec(line)?.[1]?.normalize().split(/[/\\]/) ?? [];
    const owns = (entrant: string): boolean =>
      parts.some((part) => [part, part.replace(/\.\w+$/, '')].includes(entrant));
    return (!owns(name) && standings.some((row) => owns(row.name))) || line.includes(' belongs to another entrant.');
  };
  const ownLine = (line: string): string =>
    isForeign(line) ? 'It uses a file of another entrant. Use only your own files.' : line;
  return faults
    .filter(({ bot }) => bot === name)
    .map((fault) => {
      const lines = fault.message.split('\n');
      const message = (fault.battle === null ? [...new Set(lines.map(ownLine))] : lines).join('\n');
      const stack = fault.stack?.map((place) => disguised(place, masks));
      return { ...fault, stack, bot: aliases?.get(name) ?? name, message: disguised(message, masks) };
    });
}

/** The text with each name in it replaced. */
export function disguised(text: string, aliases: Aliases = new Map()): string {
  if (aliases.size === 0) return text;
  const all = [...aliases].sort(([a], [b]) => b.length - a.length);
  const patterns = all.map(([name]) => {
    const literal = name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
    return name.length < SHORTEST_WITHIN_WORDS ? `((?<!\\p{L})${literal}(?!\\p{L}))` : `(${literal})`;
  });
  return text.replace(new RegExp(patterns.join('|'), 'giu'), (_, ...groups) => {
    return all[groups.findIndex((group) => group !== undefined)]?.[1] as string;
  });
}
