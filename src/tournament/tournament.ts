import { DIVISIONS } from './divisions.ts';
import { cannotPlay, type Field, nothingToPlay, settle } from './forfeits.ts';
import { knockout } from './knockout.ts';
import type { Held, Play } from './played.ts';
import type { Division, Format, Handover, Ranking, TournamentResult, Venue } from './result.ts';
import { againstFixed, type Draw, type Fixture, gauntlet, roundRobin } from './schedule.ts';
import { League, type Measures } from './standings.ts';

/** What every run is played by. */
export interface Terms {
  readonly seed: string;
  readonly division: Division;
  readonly rounds: number;
  /** Per pairing. */
  readonly battles: number;
  readonly venue: Venue;
}

export interface TournamentTerms extends Terms {
  readonly format: Format;
  /** The name of a gauntlet's challenger. */
  readonly challenger?: string;
  /** The names of the fixed opponents and of the sentries, which are no part of the field. */
  readonly opponents?: readonly string[];
  readonly sentries?: readonly string[];
  readonly rankBy?: Ranking;
}

const UNKNOWN_HANDOVER: Handover = { siteId: null, late: false, sameAs: [] };

export function drawOf({ seed, battles, division }: Terms): Draw {
  return { seed, battles, seats: DIVISIONS[division].seats };
}

/**
 * Holds a tournament. A knockout is seeded by a round robin, which also gives its measures. If forfeits leave no battle
 * to play there are no standings, and it throws an `InputError`.
 */
export async function holdTournament(
  field: Field,
  terms: TournamentTerms,
  play: Play,
): Promise<Held<TournamentResult>> {
  const { seed, division, format, rounds, challenger, venue, opponents = [], sentries = [], rankBy = 'aps' } = terms;
  const { outcome, played, forfeited, faults } = await settle(field, play, async (names, play) => {
    const league = new League(await play(scheduleOf(field, names, terms)), challenger);
    const table = league.table(names, seed, rankBy);
    const bracket = format === 'knockout' ? await knockout(table.map(nameOf), drawOf(terms), play, rankBy) : [];
    const wins = new Map(bracket.map(({ winner, stage }) => [winner, stage]));
    table.sort((a, b) => (wins.get(b.name) ?? 0) - (wins.get(a.name) ?? 0));
    const pairings = league.pairings([...table.map(nameOf), ...opponents]).filter(({ a }) => !opponents.includes(a));
    return { table, bracket, pairings };
  });
  const downfall = faults.find(({ bot, forfeits }) => forfeits && bot === challenger);
  if (downfall !== undefined) throw cannotPlay(downfall);
  const few = opponents.length > 0 ? 'No entrant' : 'Fewer than two entrants';
  if (played.length === 0) throw nothingToPlay(`${few} can play, so there are no standings.`, faults);
  const files = new Map(field.contestants?.map(({ name, file }) => [name, file]));
  const rows = [...outcome.table, ...forfeited.map(forfeiter)];
  const handovers = new Map(field.submissions?.map(({ name, ...handover }) => [name, handover]));
  const standings = rows.map((row, place) => {
    return {
      rank: place + 1,
      ...row,
      file: files.get(row.name) ?? null,
      ...(handovers.get(row.name) ?? UNKNOWN_HANDOVER),
    };
  });
  const { pairings, bracket } = outcome;
  const heading = { seed, division, format, challenger: challenger ?? null, opponents, sentries, rankBy, ...venue };
  const size = { rounds, battlesPerPairing: terms.battles, battles: played.length };
  return { result: { ...heading, ...size, standings, pairings, faults, bracket }, played };
}

const nameOf = ({ name }: Measures): string => name;

/** The battles of those of the field that are left. */
function scheduleOf(field: Field, names: readonly string[], terms: TournamentTerms): Fixture[] {
  const { challenger, opponents = [] } = terms;
  const draw = drawOf(terms);
  if (opponents.length > 0) return againstFixed(names, opponents, draw);
  const left = new Set(names);
  if (challenger !== undefined) return left.delete(challenger) ? gauntlet(challenger, [...left], draw) : [];
  if (draw.seats > 2) return roundRobin(names, draw);
  // Duels keep their order after a forfeit, so a kill that a worker has found further on is not paid for twice.
  return roundRobin(field.names, draw).filter(({ entrants }) => entrants.every((name) => left.has(name)));
}

function forfeiter(name: string): Measures {
  return { name, aps: 0, apsInterval: null, pwin: 0, survival: 0, battles: 0, forfeited: true, score: 0 };
}
