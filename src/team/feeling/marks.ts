import { bulletDamage, MAX_BULLET_POWER } from '../../rules/bullets.ts';

/** What is assumed of a stranger. */
const UNKNOWN = 0.75;

/** What fear and anger leave behind when they have faded: how hard each enemy hits. It lasts through the battle. */
export class Marks {
  readonly #menaces = new Map<string, number>();

  /** A hit is remembered as strongly as it is felt. `feeling` is the tank's fear of `who` plus its anger at it. */
  add(who: string, damage: number, feeling: number): void {
    const menace = this.menaceOf(who);
    this.#menaces.set(who, menace + Math.min(1, feeling) * (damage / bulletDamage(MAX_BULLET_POWER) - menace));
  }

  /** From 0 for a harmless enemy to 1 for one whose every hit is the heaviest. */
  menaceOf(who: string): number {
    return this.#menaces.get(who) ?? UNKNOWN;
  }
}
