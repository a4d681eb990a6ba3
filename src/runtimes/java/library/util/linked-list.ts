import { work } from '../../../../core/work.ts';
import { burn } from '../../vm/machine.ts';
import { Cloneable, Serializable } from '../../vm/object.ts';
import { defineClass } from '../../vm/type.ts';
import { nonNull } from '../../vm/values.ts';
import { IllegalStateException } from '../lang/throwable.ts';
import { AbstractCollection, type Collection } from './collection.ts';
import { backwards, changedMeanwhile, type JavaIterator, ListIterator, noSuchElement } from './iterator.ts';
import { AbstractList, checkIndex, checkPlace } from './list.ts';
import { Deque } from './queue.ts';

class Link<Item> {
  before: Link<Item> = this;
  after: Link<Item> = this;
  constructor(public item: Item) {}
}

abstract class AbstractSequentialList<Item> extends AbstractList<Item> {}
defineClass('java.util.AbstractSequentialList', AbstractSequentialList);

export class LinkedList<Item = unknown> extends AbstractSequentialList<Item> {
  /** The links make a ring, and this one, which holds no item, is both before the first and after the last. */
  end = new Link(null as Item);
  length = 0;

  insertBefore(next: Link<Item>, item: Item): void {
    work.done += 10;
    const link = new Link(item);
    link.before = next.before;
    link.after = next;
    next.before.after = link;
    next.before = link;
    this.length++;
    this.$modCount++;
  }
  unlink(link: Link<Item>): Item {
    if (link === this.end) noSuchElement();
    link.before.after = link.after;
    link.after.before = link.before;
    this.length--;
    this.$modCount++;
    return link.item;
  }
  private linkAt(index: number): Link<Item> {
    let link = this.end;
    burn(Math.min(index, this.length - index));
    if (2 * index < this.length) for (let left = index; left >= 0; left--) link = link.after;
    else for (let left = this.length - index; left > 0; left--) link = link.before;
    return link;
  }

  new$Collection(items: Collection<Item>): void {
    this.addAll$Collection(items);
  }
  size$(): number {
    return this.length;
  }
  get$int(index: number): Item {
    return this.linkAt(checkIndex(index, this.length)).item;
  }
  override set$int$Object(index: number, item: Item): Item {
    const link = this.linkAt(checkIndex(index, this.length));
    const old = link.item;
    link.item = item;
    return old;
  }
  override add$Object(item: Item): boolean {
    this.insertBefore(this.end, item);
    return true;
  }
  override add$int$Object(index: number, item: Item): void {
    this.insertBefore(this.linkAt(checkPlace(index, this.length)), item);
  }
  override remove$int(index: number): Item {
    return this.unlink(this.linkAt(checkIndex(index, this.length)));
  }
  addFirst$Object(item: Item): void {
    this.insertBefore(this.end.after, item);
  }
  addLast$Object(item: Item): void {
    this.insertBefore(this.end, item);
  }
  getFirst$(): Item {
    return this.length === 0 ? noSuchElement() : this.end.after.item;
  }
  getLast$(): Item {
    return this.length === 0 ? noSuchElement() : this.end.before.item;
  }
  removeFirst$(): Item {
    return this.unlink(this.end.after);
  }
  removeLast$(): Item {
    return this.unlink(this.end.before);
  }
  override clear$(): void {
    this.end = new Link(null as Item);
    this.length = 0;
    this.$modCount++;
  }
  override listIterator$int(index: number): ListIterator<Item> {
    return new LinkIterator(this, this.linkAt(checkPlace(index, this.length)), index);
  }
  descendingIterator$(): JavaIterator<Item> {
    return backwards(this.listIterator$int(this.length));
  }
  override clone$(): unknown {
    const { end, length } = new LinkedList<Item>().with(this);
    return Object.assign(super.clone$() as this, { end, length });
  }
  with(items: Collection<Item>): this {
    this.addAll$Collection(items);
    return this;
  }
}
defineClass('java.util.LinkedList', LinkedList, Deque, Cloneable, Serializable);

class LinkIterator<Item> extends ListIterator<Item> {
  private last: Link<Item> | null = null;
  private changes: number;

  constructor(
    private readonly list: LinkedList<Item>,
    private link: Link<Item>,
    private index: number,
  ) {
    super();
    this.changes = list.$modCount;
  }
  hasNext$(): boolean {
    return this.index < this.list.length;
  }
  hasPrevious$(): boolean {
    return this.index > 0;
  }
  nextIndex$(): number {
    return this.index;
  }
  next$(): Item {
    this.check();
    if (!this.hasNext$()) noSuchElement();
    this.last = this.link;
    this.link = this.link.after;
    this.index++;
    return this.last.item;
  }
  previous$(): Item {
    this.check();
    if (!this.hasPrevious$()) noSuchElement();
    this.link = this.link.before;
    this.last = this.link;
    this.index--;
    return this.link.item;
  }
  override remove$(): void {
    const last = this.visited();
    if (last === this.link) this.link = last.after;
    else this.index--;
    this.list.unlink(last);
    this.last = null;
    this.changes++;
  }
  set$Object(item: Item): void {
    this.visited().item = item;
  }
  add$Object(item: Item): void {
    this.check();
    this.list.insertBefore(this.link, item);
    this.index++;
    this.last = null;
    this.changes++;
  }
  private check(): void {
    if (this.list.$modCount !== this.changes) changedMeanwhile();
  }
  private visited(): Link<Item> {
    this.check();
    if (this.last === null) throw new IllegalStateException();
    return this.last;
  }
}

export class ArrayDeque<Item> extends AbstractCollection<Item> {
  private list = new LinkedList<Item>();

  new$int(): void {}
  new$Collection(items: Collection<Item>): void {
    this.addAll$Collection(items);
  }
  size$(): number {
    return this.list.length;
  }
  override add$Object(item: Item): boolean {
    this.addLast$Object(item);
    return true;
  }
  addFirst$Object(item: Item): void {
    this.list.addFirst$Object(nonNull(item));
  }
  addLast$Object(item: Item): void {
    this.list.addLast$Object(nonNull(item));
  }
  getFirst$(): Item {
    return this.list.getFirst$();
  }
  getLast$(): Item {
    return this.list.getLast$();
  }
  removeFirst$(): Item {
    return this.list.removeFirst$();
  }
  removeLast$(): Item {
    return this.list.removeLast$();
  }
  override clear$(): void {
    this.list.clear$();
  }
  iterator$(): JavaIterator<Item> {
    return this.list.iterator$();
  }
  descendingIterator$(): JavaIterator<Item> {
    return this.list.descendingIterator$();
  }
  override clone$(): unknown {
    return Object.assign(super.clone$() as this, { list: this.list.clone$() });
  }
}
defineClass('java.util.ArrayDeque', ArrayDeque, Deque, Cloneable, Serializable);
