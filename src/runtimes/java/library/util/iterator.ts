import { burn } from '../../vm/machine.ts';
import { JavaObject } from '../../vm/object.ts';
import { defineInterface } from '../../vm/type.ts';
import { defineException, RuntimeException, UnsupportedOperationException } from '../lang/throwable.ts';
import type { Consumer } from './functions.ts';

export const NoSuchElementException = defineException('java.util.NoSuchElementException', RuntimeException);
export const ConcurrentModificationException = defineException(
  'java.util.ConcurrentModificationException',
  RuntimeException,
);

export function refuse(): never {
  throw new UnsupportedOperationException();
}

export function noSuchElement(): never {
  throw new NoSuchElementException();
}

export function changedMeanwhile(): never {
  throw new ConcurrentModificationException();
}

export abstract class JavaIterator<Item> extends JavaObject {
  abstract hasNext$(): boolean;
  abstract next$(): Item;
  remove$(): void {
    throw new UnsupportedOperationException('remove');
  }
  forEachRemaining$Consumer(action: Consumer<Item>): void {
    for (; this.hasNext$(); burn(10)) action.accept$Object(this.next$());
  }
}
defineInterface('java.util.Iterator', JavaIterator);

export abstract class ListIterator<Item> extends JavaIterator<Item> {
  abstract hasPrevious$(): boolean;
  abstract previous$(): Item;
  abstract nextIndex$(): number;
  abstract set$Object(item: Item): void;
  abstract add$Object(item: Item): void;
  previousIndex$(): number {
    return this.nextIndex$() - 1;
  }
}
defineInterface('java.util.ListIterator', ListIterator);

export abstract class Enumeration<Item> extends JavaObject {
  abstract hasMoreElements$(): boolean;
  abstract nextElement$(): Item;
  asIterator$(): JavaIterator<Item> {
    return iterator(
      () => this.hasMoreElements$(),
      () => this.nextElement$(),
    );
  }
}
defineInterface('java.util.Enumeration', Enumeration);

class Steps<Item> extends JavaIterator<Item> {
  constructor(
    readonly hasNext$: () => boolean,
    readonly next$: () => Item,
    override readonly remove$: () => void,
  ) {
    super();
  }
}

export const iterator = <Item>(
  hasNext: () => boolean,
  next: () => Item,
  remove: () => void = refuse,
): JavaIterator<Item> => new Steps(hasNext, next, remove);

/** Goes through JavaScript's `items`, asking for each no sooner than it must. */
export function iteratorOver<Item>(items: Iterable<Item>): JavaIterator<Item> {
  const source = items[Symbol.iterator]();
  let ahead: IteratorResult<Item> | undefined;
  const peek = (): IteratorResult<Item> => {
    ahead ??= source.next();
    return ahead;
  };
  return iterator(
    () => !peek().done,
    () => {
      const { done, value } = peek();
      ahead = undefined;
      return done ? noSuchElement() : value;
    },
  );
}

export const backwards = <Item>(source: ListIterator<Item>): JavaIterator<Item> =>
  iterator(
    () => source.hasPrevious$(),
    () => source.previous$(),
    () => source.remove$(),
  );

class IteratorEnumeration<Item> extends Enumeration<Item> {
  constructor(private readonly source: JavaIterator<Item>) {
    super();
  }
  hasMoreElements$(): boolean {
    return this.source.hasNext$();
  }
  nextElement$(): Item {
    return this.source.next$();
  }
}

export const enumeration = <Item>(source: JavaIterator<Item>): Enumeration<Item> => new IteratorEnumeration(source);
