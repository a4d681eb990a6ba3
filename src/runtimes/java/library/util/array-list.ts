import { work } from '../../../../core/work.ts';
import { arrayOf, type JavaArray } from '../../vm/arrays.ts';
import { burn } from '../../vm/machine.ts';
import { Cloneable, Serializable } from '../../vm/object.ts';
import { defineClass } from '../../vm/type.ts';
import { equal } from '../../vm/values.ts';
import { IllegalStateException } from '../lang/throwable.ts';
import { type Collection, checkCapacity, itemsOf } from './collection.ts';
import { type Comparator, orderOf, sort } from './comparator.ts';
import type { Consumer, Predicate } from './functions.ts';
import { changedMeanwhile, iteratorOver, JavaIterator, noSuchElement } from './iterator.ts';
import { AbstractList, badIndex, RandomAccess } from './list.ts';

/** Pays for shifting this many items of an array along. */
export const payToShift = (count: number): void => burn(15 + (count >> 3));

/** What `ArrayList` and `Vector` share. */
export abstract class ListInArray<Item> extends AbstractList<Item> {
  constructor(public items: Item[] = []) {
    super();
  }

  protected badIndex(index: number): never {
    return badIndex(index, this.items.length);
  }

  new$int(capacity: number): void {
    checkCapacity(capacity);
  }
  new$Collection(items: Collection<Item>): void {
    this.items = itemsOf(items);
  }
  ensureCapacity$int(): void {}
  trimToSize$(): void {}
  size$(): number {
    return this.items.length;
  }
  override isEmpty$(): boolean {
    return this.items.length === 0;
  }
  get$int(index: number): Item {
    return index >>> 0 < this.items.length ? (this.items[index] as Item) : this.badIndex(index);
  }
  override set$int$Object(index: number, item: Item): Item {
    if (index >>> 0 >= this.items.length) this.badIndex(index);
    const old = this.items[index] as Item;
    this.items[index] = item;
    return old;
  }
  override add$Object(item: Item): boolean {
    work.done += 4;
    this.$modCount++;
    this.items.push(item);
    return true;
  }
  override add$int$Object(index: number, item: Item): void {
    if (index >>> 0 > this.items.length) this.badIndex(index);
    payToShift(this.items.length - index);
    this.$modCount++;
    if (index === 0) this.items.unshift(item);
    else this.items.splice(index, 0, item);
  }
  override addAll$int$Collection(index: number, others: Collection<Item>): boolean {
    if (index >>> 0 > this.items.length) this.badIndex(index);
    const added = others.toArray$();
    const { items } = this;
    const moved = index < items.length ? items.splice(index) : [];
    burn(10 + 2 * (added.length + moved.length));
    this.$modCount++;
    for (let place = 0; place < added.length; place++) items.push(added[place] as Item);
    for (const item of moved) items.push(item);
    return added.length > 0;
  }
  override remove$int(index: number): Item {
    const { items } = this;
    if (index >>> 0 >= items.length) this.badIndex(index);
    payToShift(items.length - index);
    this.$modCount++;
    return (index === items.length - 1 ? items.pop() : index === 0 ? items.shift() : items.splice(index, 1)[0]) as Item;
  }
  override remove$Object(item: unknown): boolean {
    const index = this.search(item, 0, 1);
    if (index >= 0) ListInArray.prototype.remove$int.call(this, index);
    return index >= 0;
  }
  override removeRange$int$int(from: number, to: number): void {
    if (from < 0 || from > to || to > this.items.length) this.badIndex(from < 0 ? from : to);
    payToShift(this.items.length - from);
    this.$modCount++;
    this.items.splice(from, to - from);
  }
  override clear$(): void {
    this.$modCount++;
    this.items = [];
  }
  override removeWhere(goes: (item: Item) => boolean): boolean {
    const changes = this.$modCount;
    burn(10 + 4 * this.items.length);
    const kept = this.items.filter((item) => !goes(item));
    if (this.$modCount !== changes) changedMeanwhile();
    if (kept.length === this.items.length) return false;
    this.$modCount++;
    this.items = kept;
    return true;
  }
  override removeIf$Predicate(filter: Predicate<Item>): boolean {
    return this.removeWhere((item) => filter.test$Object(item));
  }
  protected search(wanted: unknown, from: number, step: number): number {
    for (let index = from; index >= 0 && index < this.items.length; index += step) {
      burn(3);
      if (equal(wanted, this.items[index])) return index;
    }
    return -1;
  }
  override indexOf$Object(item: unknown): number {
    return this.search(item, 0, 1);
  }
  override lastIndexOf$Object(item: unknown): number {
    return this.search(item, this.items.length - 1, -1);
  }
  override iterator$(): JavaIterator<Item> {
    return new ArrayIterator(this);
  }
  override forEach$Consumer(action: Consumer<Item>): void {
    const changes = this.$modCount;
    for (let index = 0; index < this.items.length; index++, burn(3)) {
      action.accept$Object(this.items[index] as Item);
      if (this.$modCount !== changes) changedMeanwhile();
    }
  }
  sort$Comparator(order: Comparator<Item> | null): void {
    const changes = this.$modCount;
    const sorted = sort(this.items.slice(), orderOf(order));
    if (this.$modCount++ !== changes) changedMeanwhile();
    this.items = sorted;
  }
  override toArray$(): JavaArray<Item> {
    burn(this.items.length);
    return arrayOf('[Ljava.lang.Object;', this.items);
  }
  override clone$(): unknown {
    burn(this.items.length);
    return Object.assign(super.clone$() as this, { items: this.items.slice() });
  }
}

export class ArrayList<Item = unknown> extends ListInArray<Item> {}
defineClass('java.util.ArrayList', ArrayList, RandomAccess, Cloneable, Serializable);

class CopyOnWriteArrayList<Item> extends ListInArray<Item> {
  new$ObjectArray(items: JavaArray<Item>): void {
    burn(items.length);
    this.items = items.slice();
  }
  addIfAbsent$Object(item: Item): boolean {
    return !this.contains$Object(item) && this.add$Object(item);
  }
  override iterator$(): JavaIterator<Item> {
    return iteratorOver(this.toArray$());
  }
  override forEach$Consumer(action: Consumer<Item>): void {
    this.iterator$().forEachRemaining$Consumer(action);
  }
}
defineClass('java.util.concurrent.CopyOnWriteArrayList', CopyOnWriteArrayList, RandomAccess, Cloneable, Serializable);

class ArrayIterator<Item> extends JavaIterator<Item> {
  private index = 0;
  private canRemove = false;
  private changes: number;

  constructor(private readonly list: ListInArray<Item>) {
    super();
    this.changes = list.$modCount;
  }
  hasNext$(): boolean {
    return this.index !== this.list.items.length;
  }
  next$(): Item {
    const { list } = this;
    if (list.$modCount !== this.changes) changedMeanwhile();
    if (this.index >= list.items.length) noSuchElement();
    this.canRemove = true;
    return list.items[this.index++] as Item;
  }
  override remove$(): void {
    if (!this.canRemove) throw new IllegalStateException();
    if (this.list.$modCount !== this.changes) changedMeanwhile();
    this.list.remove$int(--this.index);
    this.canRemove = false;
    this.changes = this.list.$modCount;
  }
}
