import type { Standing } from '../rules/scores.ts';

/** One robot's scores for a whole battle. */
export class BattleResults {
  readonly #row: Standing;

  constructor(
    name: string,
    rank: number,
    score: number,
    survival: number,
    lastSurvivorBonus: number,
    bulletDamage: number,
    bulletDamageBonus: number,
    ramDamage: number,
    ramDamageBonus: number,
    firsts: number,
    seconds: number,
    thirds: number,
  ) {
    // biome-ignore format: one name a line would repeat the list above
    this.#row = {
      name, rank, score, survival, lastSurvivorBonus, bulletDamage, bulletDamageBonus, ramDamage, ramDamageBonus,
      firsts, seconds, thirds,
    };
  }

  /** The robot's name. */
  getTeamLeaderName(): string {
    return this.#row.name;
  }

  /** The place, from 1. */
  getRank(): number {
    return this.#row.rank;
  }

  /** The total score. */
  getScore(): number {
    return Math.round(this.#row.score);
  }

  /** Points for outliving enemies. */
  getSurvival(): number {
    return Math.round(this.#row.survival);
  }

  /** Points for being alive in won rounds. */
  getLastSurvivorBonus(): number {
    return Math.round(this.#row.lastSurvivorBonus);
  }

  /** Points for bullet damage. */
  getBulletDamage(): number {
    return Math.round(this.#row.bulletDamage);
  }

  /** Points for kills by bullet. */
  getBulletDamageBonus(): number {
    return Math.round(this.#row.bulletDamageBonus);
  }

  /** Points for ramming. */
  getRamDamage(): number {
    return Math.round(this.#row.ramDamage);
  }

  /** Points for kills by ramming. */
  getRamDamageBonus(): number {
    return Math.round(this.#row.ramDamageBonus);
  }

  /** Rounds finished first. */
  getFirsts(): number {
    return this.#row.firsts;
  }

  /** Rounds finished second. */
  getSeconds(): number {
    return this.#row.seconds;
  }

  /** Rounds finished third. */
  getThirds(): number {
    return this.#row.thirds;
  }

  /** -1, 0 or 1, as this score is lower than that of `other`, the same or higher. */
  compareTo(other: BattleResults): number {
    return Math.sign(this.#row.score - other.#row.score);
  }

  /** Whether `other` has the same score. */
  equals(other: unknown): boolean {
    return other instanceof BattleResults && this.compareTo(other) === 0;
  }
}
