import type { Orders } from '../rules/controller.ts';

/**
 * Work that takes turns, such as `this.ahead(100)`. Run it with `yield*`, and make any method that does so a
 * generator that returns `Turns`: `*dodge(): Turns { yield* this.ahead(50); }`.
 */
export interface Turns<Result = void> extends Iterator<unknown, Result, undefined> {
  [Symbol.iterator](): Turns<Result>;
}

/** What `run` and event handlers return: nothing if they take no time, `Turns` if they are generators. */
// biome-ignore lint/suspicious/noConfusingVoidType: only `void` lets an override be a plain method.
export type Reaction = Turns | void;

/** What a blocking call yields. Anything else that a bot yields is a mistake. */
export const END_OF_TURN = Symbol('end of turn');

/** Yields once. The driver then keeps the caller asleep for as many turns as the call takes. */
export class BlockingCall<Result> implements Turns<Result> {
  readonly #result: Result;
  #hasYielded = false;

  constructor(result: Result) {
    this.#result = result;
  }

  next(): IteratorResult<unknown, Result> {
    if (this.#hasYielded) return { value: this.#result, done: true };
    this.#hasYielded = true;
    return { value: END_OF_TURN, done: false };
  }

  /** @internal */
  throw(thrown: unknown): never {
    throw thrown;
  }

  [Symbol.iterator](): this {
    return this;
  }
}

/** What a blocking call waits for, after its first turn. */
export const Until = {
  nextTurn: 0,
  moved: 1,
  bodyTurned: 2,
  gunTurned: 3,
  radarTurned: 4,
  condition: 5,
  /** A `scan` inside a scan handler, which then restores the interruptible flag that it found. */
  rescanned: 6,
  rescannedInterruptibly: 7,
  never: 8,
} as const;
export type Until = (typeof Until)[keyof typeof Until];

/** Whether what is left of `orders` keeps a call waiting. */
export function isUnfinished(until: Until, orders: Readonly<Orders>): boolean {
  if (until === Until.moved) return orders.distance !== 0;
  if (until === Until.bodyTurned) return orders.bodyTurn !== 0;
  if (until === Until.gunTurned) return orders.gunTurn !== 0;
  return until === Until.radarTurned ? orders.radarTurn !== 0 : until === Until.never;
}
