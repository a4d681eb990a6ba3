import { type Held, type Played, shareOf } from './played.ts';
import type { TournamentResult } from './result.ts';

const MOST = 3;

/** A battle that has something to teach one entrant. */
export interface TellingBattle {
  readonly why: 'First fault' | 'Best win' | 'Heaviest defeat' | 'Closest battle';
  readonly battle: Played;
  readonly opponent: string;
  /** The entrant's, against that opponent. */
  readonly share: number;
}

/** For each entrant that played, up to three different battles. Its best win is over the highest that it beat. */
export function tellingBattles({ result, played }: Held<TournamentResult>): Map<string, TellingBattle[]> {
  const battlesOf = new Map(result.standings.map(({ name }): [string, Played[]] => [name, []]));
  for (const battle of played) for (const name of battle.entrants) battlesOf.get(name)?.push(battle);
  const strengths = strengthsIn(result);
  const strengthOf = (name: string): number => strengths.get(name) ?? 0;
  const tellingFor = (name: string, battles: readonly Played[]): TellingBattle[] => {
    const meetings = battles.flatMap((battle) =>
      battle.entrants.flatMap((opponent) =>
        opponent === name ? [] : { battle, opponent, share: shareOf(battle, name, opponent) },
      ),
    );
    const faulty = result.faults.find(({ bot }) => bot === name)?.battle;
    const choices: [TellingBattle['why'], typeof meetings][] = [
      ['First fault', meetings.filter(({ battle }) => battle.id === faulty)],
      [
        'Best win',
        meetings
          .filter(({ share }) => share > 50)
          .sort((a, b) => strengthOf(b.opponent) - strengthOf(a.opponent) || b.share - a.share),
      ],
      ['Heaviest defeat', meetings.filter(({ share }) => share < 50).sort((a, b) => a.share - b.share)],
      ['Closest battle', meetings.toSorted((a, b) => Math.abs(a.share - 50) - Math.abs(b.share - 50))],
    ];
    const firsts = choices.flatMap(([why, [first]]) => (first === undefined ? [] : { why, ...first }));
    return firsts
      .filter(({ battle }, place) => firsts.findIndex((one) => one.battle === battle) === place)
      .slice(0, MOST);
  };
  return new Map([...battlesOf].map(([name, battles]) => [name, tellingFor(name, battles)]));
}

/** A fixed opponent has no place, so it goes by the points that it took from all. */
function strengthsIn({ standings, opponents, pairings }: TournamentResult): Map<string, number> {
  const strengths = new Map(standings.map(({ name, rank }) => [name, -rank]));
  for (const { b, share } of pairings)
    if (opponents.includes(b)) strengths.set(b, (strengths.get(b) ?? 0) + 100 - share);
  return strengths;
}
