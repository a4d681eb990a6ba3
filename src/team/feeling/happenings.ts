import type { SpokenTo } from '../../speech/offence.ts';
import type { Contact, Situation } from '../../tactics/index.ts';

/** Something that a tank can have feelings about. `who` is the other tank, and `energy` is what is left afterwards. */
export type BattleHappening =
  | { readonly type: 'hitEnemy'; readonly who: string; readonly damage: number; readonly killed: boolean }
  | { readonly type: 'hitMate'; readonly who: string; readonly damage: number }
  | { readonly type: 'missed'; readonly power: number }
  | { readonly type: 'shotByEnemy'; readonly who: string; readonly damage: number; readonly energy: number }
  | { readonly type: 'shotByMate'; readonly who: string; readonly damage: number }
  | { readonly type: 'hitWall' }
  | { readonly type: 'rammed'; readonly who: string; readonly byEnemy: boolean }
  | { readonly type: 'rammedMate'; readonly who: string }
  | { readonly type: 'enemyDied'; readonly who: string }
  | { readonly type: 'mateDied'; readonly who: string }
  | {
      readonly type: 'mateHitEnemy';
      readonly who: string;
      readonly damage: number;
      readonly killed: boolean;
      /** Whether that enemy hit this tank lately. */
      readonly avenged: boolean;
    }
  | { readonly type: 'mateHitMate'; readonly who: string }
  | { readonly type: 'mateMissed'; readonly who: string }
  /** A mate's line on the radio, in `affective` mode. */
  | SpokenTo
  | { readonly type: 'energyLow' }
  | { readonly type: 'targetWeak'; readonly who: string }
  | { readonly type: 'leftAlone' }
  /** `balance` is `(ours - theirs) / (ours + theirs)` in known energy. */
  | { readonly type: 'odds'; readonly balance: number }
  /** `agreed` says whether its target was this tank's first choice. */
  | { readonly type: 'verdict'; readonly agreed: boolean }
  /** A verdict that this tank followed has run its course. `credit` is what the politics gives its leader for it. */
  | { readonly type: 'planEnded'; readonly who: string; readonly credit: number }
  /** This tank has checked a mate's sighting against its own radar. */
  | { readonly type: 'sightingChecked'; readonly who: string; readonly credit: number }
  /** This tank's recount shows that the leader announced a false verdict. */
  | { readonly type: 'caughtLying'; readonly who: string }
  | { readonly type: 'won' }
  | { readonly type: 'died' }
  | { readonly type: 'adored'; readonly who: string }
  | { readonly type: 'loathed'; readonly who: string };

/** Energy as a share of a fresh tank's, from 0 to 1. */
export function vigour(energy: number): number {
  return Math.min(1, energy / 100);
}

function totalEnergy(tanks: readonly Contact[]): number {
  return tanks.reduce((sum, { energy }) => sum + energy, 0);
}

/** `(ours - theirs) / (ours + theirs)` in known energy. Undefined while no enemy is known, or nobody has any. */
export function balanceOfEnergy({ self, mates, enemies }: Situation): number | undefined {
  const ours = self.energy + totalEnergy(mates);
  const theirs = totalEnergy(enemies);
  return enemies.length === 0 || ours + theirs === 0 ? undefined : (ours - theirs) / (ours + theirs);
}
