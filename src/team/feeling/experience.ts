import { bulletDamage } from '../../rules/bullets.ts';
import type { Contact, Situation } from '../../tactics/index.ts';
import type { FeelingTank } from '../feeling-tank.ts';
import type { ShotOutcome } from '../politics/messages.ts';
import { balanceOfEnergy } from './happenings.ts';

const LONG_AGO = Number.NEGATIVE_INFINITY;

/** Turns one round's events into happenings, and remembers what it takes to notice the ones that come with time. */
export class Experience {
  readonly #tank: FeelingTank;
  readonly #shotBy = new Map<string, number>();
  /** When each tank, or the wall (null), was last felt in a bump. */
  readonly #bumped = new Map<string | null, number>();
  readonly #seenWeak = new Set<string>();
  /** 1 for those adored and -1 for those loathed. */
  readonly #devotions = new Map<string, number>();
  #shots: ShotOutcome[] = [];
  #hurtAt = 0;
  #reliefAt = Number.POSITIVE_INFINITY;
  #oddsAt: number;
  #weak = false;

  constructor(tank: FeelingTank) {
    this.#tank = tank;
    this.#oddsAt = tank.settings.oddsTurns;
    for (const other of tank.mind.objects('esteem')) this.#devotions.set(other, this.#devotion(other));
  }

  /** The turn of the last bullet or collision taken, or 0. */
  get hurtAt(): number {
    return this.#hurtAt;
  }

  /** This tank's bullet hit `who`, and left it with `energyLeft`. */
  hit(who: string, power: number, energyLeft: number): void {
    const damage = bulletDamage(power);
    const killed = energyLeft <= 0;
    this.#shots.push({ victim: who, damage, killed });
    this.#tank.feel(this.#isMate(who) ? { type: 'hitMate', who, damage } : { type: 'hitEnemy', who, damage, killed });
  }

  /** This tank's bullet left the field. */
  missed(power: number): void {
    this.#shots.push({ victim: null, damage: 0, killed: false });
    this.#tank.feel({ type: 'missed', power });
  }

  /** A bullet of `who` hit this tank, and left it with `energy`. */
  shot(who: string, power: number, energy: number, time: number): void {
    const damage = bulletDamage(power);
    this.#shotBy.set(who, time);
    this.#hurtAt = time;
    this.#reliefAt = time + this.#tank.settings.reliefTurns;
    this.#tank.feel(
      this.#isMate(who) ? { type: 'shotByMate', who, damage } : { type: 'shotByEnemy', who, damage, energy },
    );
  }

  /** This tank drove into a wall. */
  hitWall(time: number): void {
    if (this.#isFreshBump(null, time)) this.#tank.feel({ type: 'hitWall' });
  }

  /** This tank and `who` collided. */
  collided(who: string, myFault: boolean, time: number): void {
    this.#hurtAt = time;
    const isMate = this.#isMate(who);
    if ((myFault && !isMate) || !this.#isFreshBump(who, time)) return;
    this.#tank.feel(myFault ? { type: 'rammedMate', who } : { type: 'rammed', who, byEnemy: !isMate });
  }

  /** Another tank died. */
  sawDeath(who: string): void {
    this.#tank.feel({ type: this.#isMate(who) ? 'mateDied' : 'enemyDied', who });
  }

  /** The mate `who` reported these shots. One that hit this tank has been felt already. */
  heardOf(shots: readonly ShotOutcome[], who: string, time: number): void {
    const tank = this.#tank;
    for (const { victim, damage, killed } of shots) {
      if (victim === null) tank.feel({ type: 'mateMissed', who });
      else if (!this.#isMate(victim)) {
        const avenged = time - (this.#shotBy.get(victim) ?? LONG_AGO) <= tank.settings.grudgeTurns;
        tank.feel({ type: 'mateHitEnemy', who, damage, killed, avenged });
      } else if (victim !== tank.name) tank.feel({ type: 'mateHitMate', who });
    }
  }

  /** The outcomes of this tank's shots since the last call. */
  takeShots(): ShotOutcome[] {
    const shots = this.#shots;
    this.#shots = [];
    return shots;
  }

  /** Notices what no event tells. Call it once a turn. */
  reflect(time: number, situation: Situation, target: Contact | undefined): void {
    const tank = this.#tank;
    const { settings } = tank;
    const { energy } = situation.self;
    if (!this.#weak && energy < settings.lowEnergy) tank.feel({ type: 'energyLow' });
    this.#weak = energy < settings.lowEnergy || (this.#weak && energy <= settings.recoveredEnergy);
    if (target !== undefined && target.energy < settings.lowEnergy && !this.#seenWeak.has(target.name)) {
      this.#seenWeak.add(target.name);
      tank.feel({ type: 'targetWeak', who: target.name });
    }
    if (time >= this.#reliefAt) {
      this.#reliefAt = Number.POSITIVE_INFINITY;
      tank.feel({ type: 'leftAlone' });
    }
    if (time >= this.#oddsAt) {
      this.#oddsAt = time + settings.oddsTurns;
      const balance = balanceOfEnergy(situation);
      if (balance !== undefined) tank.feel({ type: 'odds', balance });
    }
    if (settings.loveAndHate) this.#reviewDevotions();
  }

  #reviewDevotions(): void {
    for (const who of this.#tank.mind.objects('esteem')) {
      const devotion = this.#devotion(who);
      if (devotion === this.#devotions.get(who)) continue;
      this.#devotions.set(who, devotion);
      if (devotion !== 0) this.#tank.feel({ type: devotion > 0 ? 'adored' : 'loathed', who });
    }
  }

  #devotion(who: string): number {
    const { mind, settings } = this.#tank;
    const esteem = mind.value('esteem', who);
    return Math.abs(esteem) >= settings.devotionAt ? Math.sign(esteem) : 0;
  }

  #isFreshBump(who: string | null, time: number): boolean {
    const isFresh = time - (this.#bumped.get(who) ?? LONG_AGO) >= this.#tank.settings.bumpTurns;
    if (isFresh) this.#bumped.set(who, time);
    return isFresh;
  }

  #isMate(name: string): boolean {
    return this.#tank.roster.includes(name);
  }
}
