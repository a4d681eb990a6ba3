import { arrayOf, asArray, type JavaArray } from '../../vm/arrays.ts';
import { burn } from '../../vm/machine.ts';
import type { JavaObject } from '../../vm/object.ts';
import { defineClass, defineInterface, libraryType } from '../../vm/type.ts';
import { checkStore, equal, hashOf, isInstance, nonNull, textOf } from '../../vm/values.ts';
import { each, JavaIterable } from '../lang/iterable.ts';
import { IllegalArgumentException } from '../lang/throwable.ts';
import type { Predicate } from './functions.ts';
import { refuse } from './iterator.ts';

export const STEP_COST = 6;

export function checkCapacity(capacity: number): void {
  if (capacity < 0) throw new IllegalArgumentException(`Illegal Capacity: ${capacity}`);
}

/** As `[a, b]`. Each part is paid for as it comes, since a collection can hold another many times over. */
export function listed<Item>(items: Iterable<Item>, show: (item: Item) => string, open = '[', close = ']'): string {
  const parts: string[] = [];
  for (const item of items) {
    const part = show(item);
    burn(20 + part.length);
    parts.push(part);
  }
  return open + parts.join(', ') + close;
}

/** As a list's `hashCode`. */
export function hashOfAll<Item>(items: Iterable<Item>, hash: (item: Item) => number = hashOf): number {
  let result = 1;
  for (const item of items) {
    burn(STEP_COST);
    result = (Math.imul(result, 31) + hash(item)) | 0;
  }
  return result;
}

/** A fresh JavaScript array of the items. */
export const itemsOf = <Item>(items: Collection<Item>): Item[] => items.toArray$().slice();

/** Streams need lists, so they cannot be imported here. `kind` is `Int` for an `IntStream`. */
export const streamOf = (items: Iterable<unknown>, kind = ''): JavaObject =>
  libraryType(`java.util.stream.${kind || 'Reference'}Pipeline`).allocate(items);

export abstract class Collection<Item = unknown> extends JavaIterable<Item> {
  abstract size$(): number;
  abstract isEmpty$(): boolean;
  abstract contains$Object(item: unknown): boolean;
  abstract containsAll$Collection(others: Collection): boolean;
  abstract add$Object(item: Item): boolean;
  abstract addAll$Collection(others: Collection<Item>): boolean;
  abstract remove$Object(item: unknown): boolean;
  abstract clear$(): void;
  abstract toArray$(): JavaArray<Item>;
  abstract toArray$ObjectArray(target: JavaArray): JavaArray;

  toArray$IntFunction(make: { apply$int(length: number): JavaArray }): JavaArray {
    return this.toArray$ObjectArray(make.apply$int(0));
  }
  removeIf$Predicate(filter: Predicate<Item>): boolean {
    nonNull(filter);
    return removeEach(this, (item) => filter.test$Object(item));
  }
  stream$(): JavaObject {
    return streamOf(each(this));
  }
  parallelStream$(): JavaObject {
    return this.stream$();
  }
}
defineInterface('java.util.Collection', Collection);

function removeEach<Item>(items: Collection<Item>, goes: (item: Item) => boolean): boolean {
  let isChanged = false;
  for (const iterator = items.iterator$(); iterator.hasNext$(); burn(STEP_COST)) {
    if (!goes(iterator.next$())) continue;
    iterator.remove$();
    isChanged = true;
  }
  return isChanged;
}

export abstract class SequencedCollection<Item> extends Collection<Item> {
  abstract reversed$(): Collection<Item>;
  addFirst$Object(_item: Item): void {
    refuse();
  }
  addLast$Object(_item: Item): void {
    refuse();
  }
  getFirst$(): Item {
    return this.iterator$().next$();
  }
  getLast$(): Item {
    return this.reversed$().iterator$().next$();
  }
  removeFirst$(): Item {
    return takeFirst(this);
  }
  removeLast$(): Item {
    return takeFirst(this.reversed$());
  }
}
defineInterface('java.util.SequencedCollection', SequencedCollection);

export function takeFirst<Item>(items: Collection<Item>): Item {
  const iterator = items.iterator$();
  const first = iterator.next$();
  iterator.remove$();
  return first;
}

export abstract class AbstractCollection<Item = unknown> extends Collection<Item> {
  /** Removes the items that pass the test, and tells whether there were any. */
  removeWhere(goes: (item: Item) => boolean): boolean {
    return removeEach(this, goes);
  }

  isEmpty$(): boolean {
    return this.size$() === 0;
  }
  contains$Object(wanted: unknown): boolean {
    for (const item of each(this)) if (equal(wanted, item)) return true;
    return false;
  }
  containsAll$Collection(others: Collection): boolean {
    for (const item of each(others)) if (!this.contains$Object(item)) return false;
    return true;
  }
  add$Object(_item: Item): boolean {
    return refuse();
  }
  addAll$Collection(others: Collection<Item>): boolean {
    let isChanged = false;
    for (const item of each(others)) if (this.add$Object(item)) isChanged = true;
    return isChanged;
  }
  remove$Object(wanted: unknown): boolean {
    for (const iterator = this.iterator$(); iterator.hasNext$(); burn(STEP_COST)) {
      if (!equal(wanted, iterator.next$())) continue;
      iterator.remove$();
      return true;
    }
    return false;
  }
  removeAll$Collection(others: Collection): boolean {
    nonNull(others);
    return this.removeWhere((item) => others.contains$Object(item));
  }
  retainAll$Collection(others: Collection): boolean {
    nonNull(others);
    return this.removeWhere((item) => !others.contains$Object(item));
  }
  clear$(): void {
    this.removeWhere(() => true);
  }
  toArray$(): JavaArray<Item> {
    return arrayOf('[Ljava.lang.Object;', each(this));
  }
  toArray$ObjectArray(target: JavaArray): JavaArray {
    const items: unknown[] = itemsOf(this);
    burn(STEP_COST * items.length);
    for (const item of items) checkStore(target, item);
    if (target.length < items.length) return asArray(target.javaType, items);
    for (let index = 0; index <= items.length && index < target.length; index++) target[index] = items[index] ?? null;
    return target;
  }
  override toString$(): string {
    return listed(each(this), (item) => (Object.is(item, this) ? '(this Collection)' : textOf(item)));
  }
}
defineClass('java.util.AbstractCollection', AbstractCollection);

export abstract class JavaSet<Item = unknown> extends Collection<Item> {}
const SET = defineInterface('java.util.Set', JavaSet);

export abstract class SequencedSet<Item> extends SequencedCollection<Item> {}
defineInterface('java.util.SequencedSet', SequencedSet, JavaSet);

export abstract class AbstractSet<Item = unknown> extends AbstractCollection<Item> {
  override equals$Object(other: unknown): boolean {
    if (other === this) return true;
    return (
      isInstance(other, SET) &&
      (other as JavaSet).size$() === this.size$() &&
      this.containsAll$Collection(other as JavaSet)
    );
  }
  override hashCode$(): number {
    let sum = 0;
    for (const item of each(this)) sum = (sum + hashOf(item)) | 0;
    return sum;
  }
  override removeAll$Collection(others: Collection): boolean {
    const size = this.size$();
    if (size <= others.size$()) return super.removeAll$Collection(others);
    for (const item of each(others)) this.remove$Object(item);
    return this.size$() !== size;
  }
}
defineClass('java.util.AbstractSet', AbstractSet, JavaSet);
