import { burn } from '../../vm/machine.ts';
import { defineClass, defineInterface } from '../../vm/type.ts';
import { equal } from '../../vm/values.ts';
import { IllegalStateException } from '../lang/throwable.ts';
import { AbstractCollection, Collection, SequencedCollection, STEP_COST } from './collection.ts';
import { type JavaIterator, noSuchElement } from './iterator.ts';

export abstract class Queue<Item> extends Collection<Item> {}
defineInterface('java.util.Queue', Queue);

export abstract class AbstractQueue<Item> extends AbstractCollection<Item> {
  abstract offer$Object(item: Item): boolean;
  abstract poll$(): Item | null;
  abstract peek$(): Item | null;

  override add$Object(item: Item): boolean {
    if (this.offer$Object(item)) return true;
    throw new IllegalStateException('Queue full');
  }
  remove$(): Item {
    return this.poll$() ?? noSuchElement();
  }
  element$(): Item {
    return this.peek$() ?? noSuchElement();
  }
  override clear$(): void {
    while (this.poll$() !== null) burn(STEP_COST);
  }
}
defineClass('java.util.AbstractQueue', AbstractQueue, Queue);

/** A deque has many names for six operations, so here the rest follow from those. */
export abstract class Deque<Item> extends SequencedCollection<Item> {
  abstract descendingIterator$(): JavaIterator<Item>;

  offerFirst$Object(item: Item): boolean {
    this.addFirst$Object(item);
    return true;
  }
  offerLast$Object(item: Item): boolean {
    this.addLast$Object(item);
    return true;
  }
  offer$Object(item: Item): boolean {
    return this.add$Object(item);
  }
  push$Object(item: Item): void {
    this.addFirst$Object(item);
  }
  pop$(): Item {
    return this.removeFirst$();
  }
  remove$(): Item {
    return this.removeFirst$();
  }
  element$(): Item {
    return this.getFirst$();
  }
  pollFirst$(): Item | null {
    return this.isEmpty$() ? null : this.removeFirst$();
  }
  pollLast$(): Item | null {
    return this.isEmpty$() ? null : this.removeLast$();
  }
  poll$(): Item | null {
    return this.pollFirst$();
  }
  peekFirst$(): Item | null {
    return this.isEmpty$() ? null : this.getFirst$();
  }
  peekLast$(): Item | null {
    return this.isEmpty$() ? null : this.getLast$();
  }
  peek$(): Item | null {
    return this.peekFirst$();
  }
  removeFirstOccurrence$Object(item: unknown): boolean {
    return this.remove$Object(item);
  }
  removeLastOccurrence$Object(item: unknown): boolean {
    for (const iterator = this.descendingIterator$(); iterator.hasNext$(); burn(STEP_COST)) {
      if (!equal(item, iterator.next$())) continue;
      iterator.remove$();
      return true;
    }
    return false;
  }
}
defineInterface('java.util.Deque', Deque, Queue);
