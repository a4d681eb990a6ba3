import { mean } from '../core/statistics.ts';
import { intervalOfMean, onScale, type Sample } from './intervals.ts';
import { type Played, scoresOf, shareOf, totalScore } from './played.ts';
import type { Handover, Pairing, Ranking, TournamentStanding } from './result.ts';
import { lotOf } from './schedule.ts';

/** An entrant's measures, before it is ranked. */
export type Measures = Omit<TournamentStanding, 'rank' | 'file' | keyof Handover>;

/** One entrant's view of its battles with one opponent. */
interface Rivalry extends Sample {
  readonly opponent: string;
  readonly share: number;
}

/** The measures of a set of battles. */
export class League {
  private readonly battlesOf = new Map<string, Played[]>();

  /** With a `challenger`, only its pairings count, though its opponents meet each other in a melee. */
  constructor(
    battles: readonly Played[],
    private readonly challenger?: string,
  ) {
    for (const battle of battles) for (const name of battle.entrants) append(this.battlesOf, name, battle);
  }

  measures(name: string): Measures {
    const rivalries = this.rivalries(name);
    const averaged = (measure: (rivalry: Rivalry) => number): number => mean(rivalries.map(measure));
    const survivalIn = (battle: Played): number => (100 * scoresOf(battle, name).firsts) / battle.rounds;
    const aps = averaged(({ share }) => share);
    return {
      name,
      aps,
      apsInterval: onScale(aps, intervalOfMean(rivalries)),
      pwin: averaged(({ share }) => (share > 50 ? 100 : 0)),
      survival: averaged(({ battles }) => mean(battles.map(survivalIn))),
      battles: this.battlesOf.get(name)?.length ?? 0,
      forfeited: false,
      score: totalScore(this.battlesOf.get(name) ?? [], name),
    };
  }

  /** Best first: by score if asked, then by APS, then by survival, then by lot. */
  table(names: readonly string[], seed: string, rankBy: Ranking): Measures[] {
    // For each battle, since in a melee or a gauntlet some play more than others.
    const points = ({ score, battles }: Measures): number => (rankBy === 'score' ? score / battles : 0);
    return names
      .map((name) => this.measures(name))
      .sort(
        (a, b) =>
          points(b) - points(a) ||
          b.aps - a.aps ||
          b.survival - a.survival ||
          lotOf(seed, a.name) - lotOf(seed, b.name),
      );
  }

  /** Each pair that met, as the one that comes first in `order` sees it. */
  pairings(order: readonly string[]): Pairing[] {
    return order.flatMap((a, place) => {
      const rivalries = new Map(this.rivalries(a).map((rivalry) => [rivalry.opponent, rivalry]));
      return order.slice(place + 1).flatMap((b) => {
        const rivalry = rivalries.get(b);
        if (rivalry === undefined) return [];
        const { share, battles } = rivalry;
        return { a, b, share, interval: onScale(share, intervalOfMean([rivalry])), battles: battles.length };
      });
    });
  }

  private rivalries(name: string): Rivalry[] {
    const { challenger = name } = this;
    const meetings = new Map<string, Played[]>();
    for (const battle of this.battlesOf.get(name) ?? []) {
      for (const other of battle.entrants) {
        if (other !== name && (challenger === name || challenger === other)) append(meetings, other, battle);
      }
    }
    return [...meetings].map(([opponent, battles]) => {
      const values = battles.map((battle) => shareOf(battle, name, opponent));
      return { opponent, battles, values, share: mean(values) };
    });
  }
}

function append<Item>(lists: Map<string, Item[]>, key: string, item: Item): void {
  const list = lists.get(key);
  if (list === undefined) lists.set(key, [item]);
  else list.push(item);
}
