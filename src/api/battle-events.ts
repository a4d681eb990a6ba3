import type { Delivery, EventRecord, RoundEnd } from '../rules/events.ts';
import type { Standing } from '../rules/scores.ts';
import type { Condition } from './condition.ts';
import { Event, factsOf } from './event.ts';

/** You died. */
export class DeathEvent extends Event {}

/** You are alive, and no enemy is. */
export class WinEvent extends Event {}

/** A teammate sent you a message. */
export class MessageEvent extends Event {
  readonly #facts: Delivery;

  /** @internal */
  constructor(record: EventRecord<Delivery>) {
    super(record);
    this.#facts = record.facts;
  }

  /** The sender's name. */
  getSender(): string {
    return this.#facts.sender;
  }

  /** A frozen copy of what was sent. Name its type to use it: `getMessage<Point>()`. */
  getMessage<Message = unknown>(): Message {
    return this.#facts.message as Message;
  }
}

/** A condition that you added with `addCustomEvent` holds. */
export class CustomEvent extends Event {
  readonly #facts = factsOf<Condition>(this);

  /** The condition. */
  getCondition(): Condition {
    return this.#facts;
  }
}

/** Never sent, since no robot skips a turn here. It exists so that ported robots compile. */
export class SkippedTurnEvent extends Event {
  readonly #facts = factsOf<number>(this);

  /** The turn that was skipped. */
  getSkippedTurn(): number {
    return this.#facts;
  }
}

/** The round is decided. Robots that died in an earlier turn are not told. */
export class RoundEndedEvent extends Event {
  readonly #facts = factsOf<RoundEnd>(this);

  /** The round, counted from 0. */
  getRound(): number {
    return this.#facts.round;
  }

  /** The turns that it took. */
  getTurns(): number {
    return this.#facts.turns;
  }

  /** The turns of the whole battle so far. */
  getTotalTurns(): number {
    return this.#facts.totalTurns;
  }
}

/** The last round is decided. */
export class BattleEndedEvent extends Event {
  readonly #facts = factsOf<Standing>(this);

  /** Your own scores, and your rank among all robots. */
  getResults(): BattleResults {
    return new BattleResults(this.#facts);
  }

  /** Always false: a battle is played to its end. */
  isAborted(): boolean {
    return false;
  }
}

/** One robot's scores for a whole battle. */
export class BattleResults {
  readonly #row: Standing;

  /** @internal */
  constructor(row: Standing) {
    this.#row = row;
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
    return this.#row.score;
  }

  /** Points for outliving enemies. */
  getSurvival(): number {
    return this.#row.survival;
  }

  /** Points for being alive in won rounds. */
  getLastSurvivorBonus(): number {
    return this.#row.lastSurvivorBonus;
  }

  /** Points for bullet damage. */
  getBulletDamage(): number {
    return this.#row.bulletDamage;
  }

  /** Points for kills by bullet. */
  getBulletDamageBonus(): number {
    return this.#row.bulletDamageBonus;
  }

  /** Points for ramming. */
  getRamDamage(): number {
    return this.#row.ramDamage;
  }

  /** Points for kills by ramming. */
  getRamDamageBonus(): number {
    return this.#row.ramDamageBonus;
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
}
