import { distinctNames } from '../core/distinct-names.ts';
import { mean, sum } from '../core/statistics.ts';
import type { BattleResult } from '../spec/outcome.ts';
import type { TournamentFault } from './result.ts';
import type { Fixture } from './schedule.ts';

type Scores = BattleResult['results'][number];

/** What a run keeps of a battle. */
export interface Played extends Fixture {
  readonly id: string;
  readonly rounds: number;
  /** By seat. */
  readonly scores: readonly Scores[];
  readonly faults: readonly TournamentFault[];
}

/** A run's result, and the battles that count towards it. */
export interface Held<Result> {
  readonly result: Result;
  readonly played: readonly Played[];
}

/** Plays fixtures, and gives their battles in the same order, up to and including the first in which a bot was killed. */
export type Play = (fixtures: readonly Fixture[]) => Promise<Played[]>;

const FAULTS_PER_KIND = 3;

/** `rosters` holds the names of the tanks of each seat and then of each sentry, before the battle numbered those that repeat. */
export function playedOf(
  fixture: Fixture,
  id: string,
  result: BattleResult,
  rosters: readonly (readonly string[])[],
  sentries: readonly string[] = [],
): Played {
  const { entrants, seed } = fixture;
  const owners = rosters.flatMap((roster, seat) => roster.map(() => [...entrants, ...sentries][seat] as string));
  const tanks = distinctNames(rosters.flat());
  const faults = result.faults.map((fault) => {
    const forfeits = isKill(fault);
    return { ...fault, bot: owners[tanks.indexOf(fault.bot)] as string, battle: id, count: 1, forfeits };
  });
  const scores = entrants.map((name) => result.results.find((row) => row.name === name) as Scores);
  return { id, seed, entrants, rounds: result.rounds, scores, faults: condensed(faults) };
}

/** Counts repeats. Past a few different messages of one kind from one entrant, the rest count towards the last. */
export function condensed(faults: readonly TournamentFault[]): TournamentFault[] {
  const groups = new Map<string, TournamentFault[]>();
  for (const fault of faults) {
    const key = `${fault.kind} ${fault.bot}`;
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    const known = group.findIndex(({ message }, index) => message === fault.message || index === FAULTS_PER_KIND - 1);
    const first = group[known];
    if (first === undefined) group.push(fault);
    else group[known] = { ...first, count: first.count + fault.count };
  }
  return [...groups.values()].flat();
}

const isKill = ({ kind }: { readonly kind: string }): boolean => kind === 'hang' || kind === 'memory';

export function hasKill({ faults }: Played | BattleResult): boolean {
  return faults.some(isKill);
}

/** `ours` as a percentage of `all`; `even` if nobody scored. */
export function percentage(ours: number, all: number, even: number): number {
  return all === 0 ? even : (100 * ours) / all;
}

export function scoresOf({ entrants, scores }: Played, name: string): Scores {
  return scores[entrants.indexOf(name)] as Scores;
}

/** `name`'s percentage of the points that it and `opponent` scored. */
export function shareOf(battle: Played, name: string, opponent: string): number {
  const ours = scoresOf(battle, name).score;
  return percentage(ours, ours + scoresOf(battle, opponent).score, 50);
}

/** Those of the battles that both played. */
export function meetingsOf(battles: readonly Played[], name: string, opponent: string): Played[] {
  return battles.filter(({ entrants }) => entrants.includes(name) && entrants.includes(opponent));
}

/** The mean of `name`'s shares in those of the battles that both played. */
export function meanShare(battles: readonly Played[], name: string, opponent: string): number {
  return mean(meetingsOf(battles, name, opponent).map((battle) => shareOf(battle, name, opponent)));
}

export function totalScore(battles: readonly Played[], name: string): number {
  return sum(battles.map((battle) => scoresOf(battle, name).score));
}
