import { BATTLE_ENDED, DEATH, ROUND_ENDED, SKIPPED_TURN, WIN } from '../rules/events.ts';
import type { BattleResults } from './battle-results.ts';
import type { Condition } from './condition.ts';
import { Event } from './event.ts';

/** You died. */
export class DeathEvent extends Event {
  /** Its priority, which is fixed. */
  override getPriority(): number {
    return DEATH.priority;
  }
}

/** You are alive, and no enemy is. */
export class WinEvent extends Event {
  /** Its priority, which is fixed. */
  override getPriority(): number {
    return WIN.priority;
  }
}

/** A teammate sent you a message. */
export class MessageEvent extends Event {
  readonly #sender: string;
  readonly #message: unknown;

  constructor(sender: string, message: unknown) {
    super();
    this.#sender = sender;
    this.#message = message;
  }

  /** The sender's name. */
  getSender(): string {
    return this.#sender;
  }

  /** A frozen copy of what was sent. Name its type to use it: `getMessage<Point>()`. */
  getMessage<Message = unknown>(): Message {
    return this.#message as Message;
  }
}

/** A condition that you added with `addCustomEvent` holds. */
export class CustomEvent extends Event {
  readonly #condition: Condition;

  /** A `priority` becomes the condition's too. */
  constructor(condition: Condition, priority?: number) {
    super();
    this.#condition = condition;
    if (priority !== undefined) condition.setPriority(priority);
    this.setPriority(condition.getPriority());
  }

  /** The condition. */
  getCondition(): Condition {
    return this.#condition;
  }
}

/** Never sent, since no robot skips a turn here. It exists so that ported robots compile. */
export class SkippedTurnEvent extends Event {
  readonly #skippedTurn: number;

  constructor(skippedTurn: number) {
    super();
    this.#skippedTurn = skippedTurn;
  }

  /** The turn that was skipped. */
  getSkippedTurn(): number {
    return this.#skippedTurn;
  }

  /** Its priority, which is fixed. */
  override getPriority(): number {
    return SKIPPED_TURN.priority;
  }
}

/** The round is decided. Robots that died in an earlier turn are not told. */
export class RoundEndedEvent extends Event {
  readonly #round: number;
  readonly #turns: number;
  readonly #totalTurns: number;

  constructor(round: number, turns: number, totalTurns: number) {
    super();
    this.#round = round;
    this.#turns = turns;
    this.#totalTurns = totalTurns;
  }

  /** The round, counted from 0. */
  getRound(): number {
    return this.#round;
  }

  /** The turns that it took. */
  getTurns(): number {
    return this.#turns;
  }

  /** The turns of the whole battle so far. */
  getTotalTurns(): number {
    return this.#totalTurns;
  }

  /** Its priority, which is fixed. */
  override getPriority(): number {
    return ROUND_ENDED.priority;
  }
}

/** The last round is decided. */
export class BattleEndedEvent extends Event {
  readonly #aborted: boolean;
  readonly #results: BattleResults;

  constructor(aborted: boolean, results: BattleResults) {
    super();
    this.#aborted = aborted;
    this.#results = results;
  }

  /** Your own scores, and your rank among all robots. */
  getResults(): BattleResults {
    return this.#results;
  }

  /** False in a battle, which is always played to its end. */
  isAborted(): boolean {
    return this.#aborted;
  }

  /** Its priority, which is fixed. */
  override getPriority(): number {
    return BATTLE_ENDED.priority;
  }
}
