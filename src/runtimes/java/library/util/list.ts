import { burn } from '../../vm/machine.ts';
import { JavaObject } from '../../vm/object.ts';
import { defineClass, defineInterface } from '../../vm/type.ts';
import { equal, isInstance } from '../../vm/values.ts';
import { each } from '../lang/iterable.ts';
import { IllegalArgumentException, IllegalStateException, IndexOutOfBoundsException } from '../lang/throwable.ts';
import {
  AbstractCollection,
  type Collection,
  hashOfAll,
  itemsOf,
  SequencedCollection,
  STEP_COST,
} from './collection.ts';
import { type Comparator, orderOf, sort } from './comparator.ts';
import type { JavaFunction } from './functions.ts';
import { changedMeanwhile, type JavaIterator, ListIterator, noSuchElement, refuse } from './iterator.ts';

export function badIndex(index: number, length: number): never {
  throw new IndexOutOfBoundsException(`Index ${index} out of bounds for length ${length}`);
}

export const checkIndex = (index: number, length: number): number =>
  index >>> 0 < length ? index : badIndex(index, length);

/** A place is before an item, or at the end. */
export const checkPlace = (index: number, length: number): number =>
  index >>> 0 <= length ? index : badIndex(index, length);

export abstract class RandomAccess extends JavaObject {}
defineInterface('java.util.RandomAccess', RandomAccess);

export abstract class List<Item = unknown> extends SequencedCollection<Item> {
  abstract get$int(index: number): Item;
  abstract set$int$Object(index: number, item: Item): Item;
  abstract add$int$Object(index: number, item: Item): void;
  abstract remove$int(index: number): Item;
  abstract listIterator$(): ListIterator<Item>;

  sort$Comparator(order: Comparator<Item> | null): void {
    refill(this, sort(itemsOf(this), orderOf(order)));
  }
  replaceAll$UnaryOperator(change: JavaFunction<Item, Item>): void {
    for (const iterator = this.listIterator$(); iterator.hasNext$(); burn(STEP_COST))
      iterator.set$Object(change.apply$Object(iterator.next$()));
  }
  override addFirst$Object(item: Item): void {
    this.add$int$Object(0, item);
  }
  override addLast$Object(item: Item): void {
    this.add$Object(item);
  }
  override getFirst$(): Item {
    return this.isEmpty$() ? noSuchElement() : this.get$int(0);
  }
  override getLast$(): Item {
    return this.isEmpty$() ? noSuchElement() : this.get$int(this.size$() - 1);
  }
  override removeFirst$(): Item {
    return this.isEmpty$() ? noSuchElement() : this.remove$int(0);
  }
  override removeLast$(): Item {
    return this.isEmpty$() ? noSuchElement() : this.remove$int(this.size$() - 1);
  }
  reversed$(): Collection<Item> {
    return new ReversedList(this);
  }
}
const LIST = defineInterface('java.util.List', List);

/** Sets the list's items to these, from its start. */
export function refill<Item>(list: List<Item>, items: readonly Item[]): void {
  burn(STEP_COST * items.length);
  const iterator = list.listIterator$();
  for (const item of items) {
    iterator.next$();
    iterator.set$Object(item);
  }
}

export abstract class AbstractList<Item = unknown> extends AbstractCollection<Item> {
  $modCount = 0;

  abstract get$int(index: number): Item;

  set$int$Object(_index: number, _item: Item): Item {
    return refuse();
  }
  add$int$Object(_index: number, _item: Item): void {
    refuse();
  }
  remove$int(_index: number): Item {
    return refuse();
  }
  override add$Object(item: Item): boolean {
    this.add$int$Object(this.size$(), item);
    return true;
  }
  addAll$int$Collection(index: number, others: Collection<Item>): boolean {
    const iterator = this.listIterator$int(index);
    const items = itemsOf(others);
    for (const item of items) {
      burn(STEP_COST);
      iterator.add$Object(item);
    }
    return items.length > 0;
  }
  override addAll$Collection(others: Collection<Item>): boolean {
    return this.addAll$int$Collection(this.size$(), others);
  }
  indexOf$Object(wanted: unknown): number {
    for (const iterator = this.listIterator$(); iterator.hasNext$(); burn(STEP_COST))
      if (equal(wanted, iterator.next$())) return iterator.previousIndex$();
    return -1;
  }
  lastIndexOf$Object(wanted: unknown): number {
    for (const iterator = this.listIterator$int(this.size$()); iterator.hasPrevious$(); burn(STEP_COST))
      if (equal(wanted, iterator.previous$())) return iterator.nextIndex$();
    return -1;
  }
  override contains$Object(item: unknown): boolean {
    return this.indexOf$Object(item) >= 0;
  }
  override clear$(): void {
    this.removeRange$int$int(0, this.size$());
  }
  removeRange$int$int(from: number, to: number): void {
    const iterator = this.listIterator$int(from);
    for (let left = to - from; left > 0; left--, burn(STEP_COST)) {
      iterator.next$();
      iterator.remove$();
    }
  }
  iterator$(): JavaIterator<Item> {
    return this.listIterator$();
  }
  listIterator$(): ListIterator<Item> {
    return this.listIterator$int(0);
  }
  listIterator$int(index: number): ListIterator<Item> {
    return new IndexIterator(this, checkPlace(index, this.size$()));
  }
  subList$int$int(from: number, to: number): AbstractList<Item> {
    if (from < 0 || to > this.size$()) badIndex(from < 0 ? from : to, this.size$());
    if (from > to) throw new IllegalArgumentException(`fromIndex(${from}) > toIndex(${to})`);
    return new SubList(this, from, to - from);
  }
  override equals$Object(other: unknown): boolean {
    if (other === this || !isInstance(other, LIST)) return other === this;
    const theirs = (other as List).iterator$();
    for (const item of each(this)) if (!theirs.hasNext$() || !equal(item, theirs.next$())) return false;
    return !theirs.hasNext$();
  }
  override hashCode$(): number {
    return hashOfAll(each(this));
  }
}
defineClass('java.util.AbstractList', AbstractList, List);

/** What `List` gives by default, TypeScript cannot see on its classes. */
export const asList = <Item>(list: AbstractList<Item>): List<Item> => list as unknown as List<Item>;

class IndexIterator<Item> extends ListIterator<Item> {
  private last = -1;
  private changes: number;

  constructor(
    private readonly list: AbstractList<Item>,
    private index: number,
  ) {
    super();
    this.changes = list.$modCount;
  }
  hasNext$(): boolean {
    return this.index !== this.list.size$();
  }
  hasPrevious$(): boolean {
    return this.index !== 0;
  }
  nextIndex$(): number {
    return this.index;
  }
  next$(): Item {
    const item = this.visit(this.index);
    this.index++;
    return item;
  }
  previous$(): Item {
    const item = this.visit(this.index - 1);
    this.index--;
    return item;
  }
  override remove$(): void {
    this.list.remove$int(this.visited());
    this.goOnFrom(this.last);
  }
  set$Object(item: Item): void {
    this.list.set$int$Object(this.visited(), item);
  }
  add$Object(item: Item): void {
    this.check();
    this.list.add$int$Object(this.index, item);
    this.goOnFrom(this.index + 1);
  }
  private check(): void {
    if (this.list.$modCount !== this.changes) changedMeanwhile();
  }
  private visit(index: number): Item {
    this.check();
    if (index >>> 0 >= this.list.size$()) noSuchElement();
    this.last = index;
    return this.list.get$int(index);
  }
  private visited(): number {
    if (this.last < 0) throw new IllegalStateException();
    this.check();
    return this.last;
  }
  private goOnFrom(index: number): void {
    this.index = index;
    this.last = -1;
    this.changes = this.list.$modCount;
  }
}

class SubList<Item> extends AbstractList<Item> {
  constructor(
    private readonly whole: AbstractList<Item>,
    private readonly start: number,
    private length: number,
  ) {
    super();
    this.$modCount = whole.$modCount;
  }
  size$(): number {
    burn(2);
    return this.whole.$modCount === this.$modCount ? this.length : changedMeanwhile();
  }
  get$int(index: number): Item {
    return this.whole.get$int(this.start + checkIndex(index, this.size$()));
  }
  override set$int$Object(index: number, item: Item): Item {
    return this.whole.set$int$Object(this.start + checkIndex(index, this.size$()), item);
  }
  override add$int$Object(index: number, item: Item): void {
    this.whole.add$int$Object(this.start + checkPlace(index, this.size$()), item);
    this.grow(1);
  }
  override remove$int(index: number): Item {
    const item = this.whole.remove$int(this.start + checkIndex(index, this.size$()));
    this.grow(-1);
    return item;
  }
  override removeRange$int$int(from: number, to: number): void {
    this.whole.removeRange$int$int(this.start + from, this.start + to);
    this.grow(from - to);
  }
  private grow(by: number): void {
    this.length += by;
    this.$modCount = this.whole.$modCount;
  }
}

class ReversedList<Item> extends AbstractList<Item> {
  constructor(private readonly list: List<Item>) {
    super();
  }
  reversed$(): List<Item> {
    return this.list;
  }
  size$(): number {
    return this.list.size$();
  }
  get$int(index: number): Item {
    return this.list.get$int(this.size$() - 1 - index);
  }
  override set$int$Object(index: number, item: Item): Item {
    return this.list.set$int$Object(this.size$() - 1 - index, item);
  }
  override add$int$Object(index: number, item: Item): void {
    this.list.add$int$Object(this.size$() - index, item);
  }
  override remove$int(index: number): Item {
    return this.list.remove$int(this.size$() - 1 - index);
  }
}
