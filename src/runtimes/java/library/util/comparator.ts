import { sortable } from '../../../script/portable-sort.ts';
import { burn } from '../../vm/machine.ts';
import { JavaObject, Serializable } from '../../vm/object.ts';
import { defineClass, defineInterface } from '../../vm/type.ts';
import { compare } from '../../vm/values.ts';
import { compareDoubles } from '../lang/fractions.ts';
import { callerOf, type JavaFunction, lambda } from './functions.ts';

export type Order<Item> = (a: Item, b: Item) => number;

export const comparator = <Item>(order: Order<Item>): Comparator<Item> =>
  lambda(Comparator, 'compare$Object$Object', order);

/** Null stands for the natural order. */
export const orderOf = <Item>(source: Comparator<Item> | null): Order<Item> =>
  source === null ? compare : (a, b) => source.compare$Object$Object(a, b);

/** Sorts in place, and stably. */
export function sort<Item>(items: Item[], order: Order<Item>): Item[] {
  return (sortable(items) as Item[]).sort((a, b) => {
    burn(3);
    return order(a, b);
  });
}

/** For any of Java's numbers, longs among them. */
export const compareNumbers: Order<number> = (a, b) =>
  a < b ? -1 : a > b ? 1 : a === 0 || a !== b ? compareDoubles(a, b) : 0;

function byKey<Item, Key>(keyOf: (item: Item) => Key, order: Order<Key>): Comparator<Item> {
  return comparator((a, b) => order(keyOf(a), keyOf(b)));
}

const byNumber =
  (name: string) =>
  <Item>(key: unknown): Comparator<Item> =>
    byKey(callerOf<number>(key, `applyAs${name}$Object`), compareNumbers);

const withNulls =
  (side: number) =>
  <Item>(others: Comparator<Item> | null): Comparator<Item> =>
    comparator((a, b) =>
      a === null || b === null ? (a === b ? 0 : a === null ? side : -side) : (others?.compare$Object$Object(a, b) ?? 0),
    );

export abstract class Comparator<Item> extends JavaObject {
  static readonly naturalOrder$ = <Item>(): Comparator<Item> => comparator(compare);
  static readonly reverseOrder$ = <Item>(): Comparator<Item> => new ReverseComparator();
  static readonly comparing$Function = <Item>(key: JavaFunction<Item, unknown>): Comparator<Item> =>
    Comparator.comparing$Function$Comparator(key, null);
  static readonly comparing$Function$Comparator = <Item, Key>(
    key: JavaFunction<Item, Key>,
    order: Comparator<Key> | null,
  ): Comparator<Item> => byKey(callerOf<Key>(key, 'apply$Object'), orderOf(order));
  static readonly comparingInt$ToIntFunction = byNumber('Int');
  static readonly comparingLong$ToLongFunction = byNumber('Long');
  static readonly comparingDouble$ToDoubleFunction = byNumber('Double');
  static readonly nullsFirst$Comparator = withNulls(-1);
  static readonly nullsLast$Comparator = withNulls(1);

  abstract compare$Object$Object(a: Item, b: Item): number;

  reversed$(): Comparator<Item> {
    return comparator((a, b) => this.compare$Object$Object(b, a));
  }
  thenComparing$Comparator(next: Comparator<Item>): Comparator<Item> {
    return comparator((a, b) => this.compare$Object$Object(a, b) || next.compare$Object$Object(a, b));
  }
  thenComparing$Function(key: JavaFunction<Item, unknown>): Comparator<Item> {
    return this.thenComparing$Comparator(Comparator.comparing$Function(key));
  }
  thenComparing$Function$Comparator<Key>(key: JavaFunction<Item, Key>, order: Comparator<Key>): Comparator<Item> {
    return this.thenComparing$Comparator(Comparator.comparing$Function$Comparator(key, order));
  }
  thenComparingInt$ToIntFunction(key: unknown): Comparator<Item> {
    return this.thenComparing$Comparator(byNumber('Int')(key));
  }
  thenComparingLong$ToLongFunction(key: unknown): Comparator<Item> {
    return this.thenComparing$Comparator(byNumber('Long')(key));
  }
  thenComparingDouble$ToDoubleFunction(key: unknown): Comparator<Item> {
    return this.thenComparing$Comparator(byNumber('Double')(key));
  }
}
defineInterface('java.util.Comparator', Comparator);

/** It has a class so that a sorted collection that has it can be serialised. */
class ReverseComparator<Item> extends Comparator<Item> {
  compare$Object$Object(a: Item, b: Item): number {
    return compare(b, a);
  }
}
defineClass('java.util.Collections$ReverseComparator', ReverseComparator, Serializable);
