import { burn } from '../../vm/machine.ts';
import { JavaObject } from '../../vm/object.ts';
import { defineInterface } from '../../vm/type.ts';
import type { Consumer } from '../util/functions.ts';
import type { JavaIterator } from '../util/iterator.ts';

const STEP_COST = 10;

export abstract class JavaIterable<Item = unknown> extends JavaObject {
  abstract iterator$(): JavaIterator<Item>;

  forEach$Consumer(action: Consumer<Item>): void {
    for (const item of each(this)) action.accept$Object(item);
  }
}
defineInterface('java.lang.Iterable', JavaIterable);

/** The items of any iterable, even a robot's endless one. It is slow, so a collection goes through its own by index. */
export function* each<Item>(items: JavaIterable<Item>): Generator<Item> {
  for (const iterator = items.iterator$(); iterator.hasNext$(); burn(STEP_COST)) yield iterator.next$();
}
