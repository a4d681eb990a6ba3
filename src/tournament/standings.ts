import { mean } from '../core/statistics.ts';
import { halfWidth, jackknife, onScale } from './intervals.ts';
import { type Played, scoresOf, shareOf } from './played.ts';
import type { Pairing, TournamentStanding } from './result.ts';
import { lotOf } from './schedule.ts';

/** An entrant's measures, before it is ranked. */
export type Measures = Omit<TournamentStanding, 'rank'>;

/** One entrant's view of its battles with one opponent. */
interface Rivalry {
  readonly opponent: string;
  readonly battles: readonly Played[];
  readonly share: number;
  /** How far `share` would fall without each battle; null for a lone battle. */
  readonly shifts: readonly number[] | null;
}

/** The measures of a set of battles. */
export class League {
  private readonly battlesOf = new Map<string, Played[]>();
  private readonly challenger: string | undefined;

  /** With a `challenger`, only its pairings count, though its opponents meet each other in a melee. */
  constructor(battles: readonly Played[], challenger?: string) {
    this.challenger = challenger;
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
    };
  }

  /** Best first: by APS, then by survival, then by lot. */
  table(names: readonly string[], seed: string): Measures[] {
    return names
      .map((name) => this.measures(name))
      .sort((a, b) => b.aps - a.aps || b.survival - a.survival || lotOf(seed, a.name) - lotOf(seed, b.name));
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
      const shares = battles.map((battle) => shareOf(battle, name, opponent));
      const share = mean(shares);
      const shifts = shares.length < 2 ? null : shares.map((one) => (one - share) / (shares.length - 1));
      return { opponent, battles, share, shifts };
    });
  }
}

/**
 * Duels of different pairings are independent, so their variances add, as RoboRumble has it. A bad melee is bad
 * against all nine opponents at once, so there the battles are the only independent units.
 */
function intervalOfMean(rivalries: readonly Rivalry[]): number | null {
  if (rivalries.length === 0 || rivalries.some(({ shifts }) => shifts === null)) return null;
  const strata = rivalries.map(({ shifts }) => (shifts ?? []).map((shift) => shift / rivalries.length));
  const isMelee = rivalries.some(({ battles }) => battles.some(({ entrants }) => entrants.length > 2));
  if (!isMelee) return halfWidth(strata.map(jackknife));
  const byBattle = new Map<Played, number>();
  for (const [stratum, { battles }] of rivalries.entries()) {
    for (const [index, battle] of battles.entries()) {
      byBattle.set(battle, (byBattle.get(battle) ?? 0) + (strata[stratum]?.[index] as number));
    }
  }
  return halfWidth([jackknife([...byBattle.values()])]);
}

function append<Item>(lists: Map<string, Item[]>, key: string, item: Item): void {
  const list = lists.get(key);
  if (list === undefined) lists.set(key, [item]);
  else list.push(item);
}
