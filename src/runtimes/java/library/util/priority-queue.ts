import { arrayOf, type JavaArray } from '../../vm/arrays.ts';
import { burn } from '../../vm/machine.ts';
import { Serializable } from '../../vm/object.ts';
import { defineClass, typeFor } from '../../vm/type.ts';
import { cast, compare, equal, nonNull } from '../../vm/values.ts';
import { Comparable } from '../lang/interfaces.ts';
import { IllegalArgumentException, IllegalStateException } from '../lang/throwable.ts';
import { type Collection, itemsOf, STEP_COST } from './collection.ts';
import type { Comparator } from './comparator.ts';
import type { Predicate } from './functions.ts';
import { changedMeanwhile, iterator, type JavaIterator, noSuchElement } from './iterator.ts';
import { AbstractQueue } from './queue.ts';

const COMPARABLE = typeFor(Comparable);

/** A binary heap. Robots see its layout through its iterator, and in how it settles ties. */
export class PriorityQueue<Item> extends AbstractQueue<Item> {
  heap: Item[] = [];
  order: Comparator<Item> | null = null;
  private changes = 0;

  new$int(capacity: number): void {
    if (capacity < 1) throw new IllegalArgumentException();
  }
  new$Comparator(order: Comparator<Item> | null): void {
    this.order = order;
  }
  new$int$Comparator(capacity: number, order: Comparator<Item> | null): void {
    this.new$int(capacity);
    this.order = order;
  }
  new$Collection(items: Collection<Item> & { comparator$?(): Comparator<Item> | null }): void {
    this.order = items.comparator$?.() ?? null;
    this.rebuild(itemsOf(items).map(nonNull));
  }
  new$PriorityQueue(items: Collection<Item>): void {
    this.new$Collection(items);
  }
  new$SortedSet(items: Collection<Item>): void {
    this.new$Collection(items);
  }
  comparator$(): Comparator<Item> | null {
    return this.order;
  }
  size$(): number {
    return this.heap.length;
  }
  peek$(): Item | null {
    return this.heap.length === 0 ? null : (this.heap[0] as Item);
  }
  offer$Object(item: Item): boolean {
    if (this.order === null) cast(item, COMPARABLE);
    this.changes++;
    this.rise(this.heap.length, nonNull(item));
    return true;
  }
  poll$(): Item | null {
    return this.heap.length === 0 ? null : this.removeAt(0);
  }
  override remove$Object(wanted: unknown): boolean {
    return this.removeFirst((item) => equal(wanted, item));
  }
  override removeWhere(goes: (item: Item) => boolean): boolean {
    const size = this.heap.length;
    this.rebuild(this.heap.filter((item) => !goes(item)));
    return this.heap.length < size;
  }
  override removeIf$Predicate(filter: Predicate<Item>): boolean {
    return this.removeWhere((item) => filter.test$Object(item));
  }
  override clear$(): void {
    this.rebuild([]);
  }
  override toArray$(): JavaArray<Item> {
    return arrayOf('[Ljava.lang.Object;', this.heap);
  }
  iterator$(): JavaIterator<Item> {
    const items = this.toArray$();
    let [index, changes, canRemove] = [0, this.changes, false];
    const next = (): Item => {
      if (changes !== this.changes) changedMeanwhile();
      canRemove = true;
      return items[index++] ?? noSuchElement();
    };
    return iterator(
      () => index < items.length,
      next,
      () => {
        if (!canRemove) throw new IllegalStateException();
        this.removeFirst((item) => item === items[index - 1]);
        [changes, canRemove] = [this.changes, false];
      },
    );
  }

  private compare(a: Item, b: unknown): number {
    burn(4);
    return this.order === null ? compare(a, b) : this.order.compare$Object$Object(a, b as Item);
  }
  private rebuild(items: Item[]): void {
    burn(STEP_COST * this.heap.length);
    this.changes++;
    this.heap = items;
    for (let index = (items.length >> 1) - 1; index >= 0; index--) this.sink(index, items[index] as Item);
  }
  private removeFirst(goes: (item: Item) => boolean): boolean {
    burn(2 * this.heap.length);
    const index = this.heap.findIndex(goes);
    if (index >= 0) this.removeAt(index);
    return index >= 0;
  }
  private removeAt(index: number): Item {
    const removed = this.heap[index] as Item;
    const last = this.heap.pop() as Item;
    this.changes++;
    if (index < this.heap.length && this.sink(index, last) === index) this.rise(index, last);
    return removed;
  }
  private rise(from: number, item: Item): void {
    const { heap } = this;
    let index = from;
    for (; index > 0 && this.compare(item, heap[(index - 1) >> 1]) < 0; index = (index - 1) >> 1)
      heap[index] = heap[(index - 1) >> 1] as Item;
    heap[index] = item;
  }
  /** Gives the place where the item came to rest. */
  private sink(from: number, item: Item): number {
    const { heap } = this;
    let index = from;
    for (let child = 2 * index + 1; child < heap.length; child = 2 * index + 1) {
      if (child + 1 < heap.length && this.compare(heap[child] as Item, heap[child + 1]) > 0) child++;
      if (this.compare(item, heap[child]) <= 0) break;
      heap[index] = heap[child] as Item;
      index = child;
    }
    heap[index] = item;
    return index;
  }
}
defineClass('java.util.PriorityQueue', PriorityQueue, Serializable);
