import { type Long, l2d } from '../../../vm/longs.ts';
import { burn } from '../../../vm/machine.ts';
import { type Order, sort } from '../comparator.ts';

// The generators that streams are chained from. One that was made afresh for each stream would bring a new prototype,
// which takes V8 longer than a short stream does.

export const STEP_COST = 25;

export type Items = Iterable<unknown>;
export type Call<Result = unknown> = (a?: unknown, b?: unknown) => Result;

export function* metered(items: Items): Items {
  for (const item of items) {
    burn(STEP_COST);
    yield item;
  }
}

export function* expanded(items: Items, expansion: Call<Items>): Items {
  for (const item of items) yield* expansion(item);
}

export function* mapped(items: Items, change: Call): Items {
  for (const item of items) yield change(item);
}

export function* filtered(items: Items, passes: Call<boolean>): Items {
  for (const item of items) if (passes(item)) yield item;
}

export function* takenWhile(items: Items, passes: Call<boolean>): Items {
  for (const item of items) {
    if (!passes(item)) return;
    yield item;
  }
}

export function* sorted(items: Items, order: Order<unknown>): Items {
  yield* sort([...items], order);
}

/** It asks for no item beyond the last. */
export function* limited(items: Items, most: number): Items {
  let left = most;
  for (const item of left > 0 ? items : []) {
    yield item;
    if (--left === 0) return;
  }
}

export function* iterate(first: unknown, goesOn: Call<boolean>, next: Call): Items {
  for (let item = first; goesOn(item); item = next(item)) yield item;
}

export function* generate(make: Call, count: Long = Number.POSITIVE_INFINITY): Items {
  for (let left = l2d(count); left > 0; left--) yield make();
}

export function* concatenate(a: Items, b: Items): Items {
  yield* a;
  yield* b;
}
