import { type JavaArray, outOfBounds } from '../../vm/arrays.ts';
import { burn } from '../../vm/machine.ts';
import { Cloneable, Serializable } from '../../vm/object.ts';
import { defineClass } from '../../vm/type.ts';
import { defineException, RuntimeException } from '../lang/throwable.ts';
import { ListInArray } from './array-list.ts';
import { checkCapacity } from './collection.ts';
import { type Enumeration, enumeration, iterator, noSuchElement } from './iterator.ts';
import { badIndex, RandomAccess } from './list.ts';

const EmptyStackException = defineException('java.util.EmptyStackException', RuntimeException);

/** Its old methods do not call the new ones, so a robot may override either by the other. */
export class Vector<Item = unknown> extends ListInArray<Item> {
  private room = 10;
  private increment = 0;

  get $elementCount(): number {
    return this.items.length;
  }
  protected override badIndex(index: number): never {
    return outOfBounds(this.items, index);
  }

  override new$int(capacity: number): void {
    this.new$int$int(capacity, 0);
  }
  new$int$int(capacity: number, increment: number): void {
    checkCapacity(capacity);
    this.room = capacity;
    this.increment = increment;
  }
  capacity$(): number {
    for (; this.room < this.items.length; burn(2))
      this.room += this.increment > 0 ? this.increment : Math.max(1, this.room);
    return this.room;
  }
  override trimToSize$(): void {
    this.room = this.items.length;
  }
  setSize$int(size: number): void {
    if (size < 0) this.badIndex(size);
    this.$modCount++;
    for (; this.items.length < size; burn(4)) this.items.push(null as Item);
    this.items.length = size;
  }
  addElement$Object(item: Item): void {
    super.add$Object(item);
  }
  insertElementAt$Object$int(item: Item, index: number): void {
    super.add$int$Object(index, item);
  }
  elementAt$int(index: number): Item {
    return index >>> 0 < this.items.length ? (this.items[index] as Item) : this.badIndex(index);
  }
  setElementAt$Object$int(item: Item, index: number): void {
    super.set$int$Object(index, item);
  }
  firstElement$(): Item {
    return this.items.length === 0 ? noSuchElement() : (this.items[0] as Item);
  }
  lastElement$(): Item {
    return this.items.length === 0 ? noSuchElement() : (this.items[this.items.length - 1] as Item);
  }
  removeElement$Object(item: unknown): boolean {
    return super.remove$Object(item);
  }
  removeElementAt$int(index: number): void {
    super.remove$int(index);
  }
  removeAllElements$(): void {
    super.clear$();
  }
  indexOf$Object$int(item: unknown, from: number): number {
    return from < 0 ? this.badIndex(from) : this.search(item, from, 1);
  }
  lastIndexOf$Object$int(item: unknown, from: number): number {
    return from >= this.items.length ? badIndex(from, this.items.length) : this.search(item, from, -1);
  }
  copyInto$ObjectArray(target: JavaArray): void {
    if (target.length < this.items.length) outOfBounds(target, target.length);
    burn(this.items.length);
    for (let index = 0; index < this.items.length; index++) target[index] = this.items[index];
  }
  /** Unlike an iterator, it goes on when the vector changes. */
  elements$(): Enumeration<Item> {
    let index = 0;
    const hasNext = (): boolean => index < this.items.length;
    return enumeration(iterator(hasNext, () => (hasNext() ? (this.items[index++] as Item) : noSuchElement())));
  }
}
defineClass('java.util.Vector', Vector, RandomAccess, Cloneable, Serializable);

export class Stack<Item> extends Vector<Item> {
  empty$(): boolean {
    return this.size$() === 0;
  }
  push$Object(item: Item): Item {
    this.addElement$Object(item);
    return item;
  }
  peek$(): Item {
    if (this.empty$()) throw new EmptyStackException();
    return this.lastElement$();
  }
  pop$(): Item {
    const item = this.peek$();
    this.removeElementAt$int(this.size$() - 1);
    return item;
  }
  search$Object(item: unknown): number {
    const index = this.lastIndexOf$Object(item);
    return index < 0 ? -1 : this.size$() - index;
  }
}
defineClass('java.util.Stack', Stack);
