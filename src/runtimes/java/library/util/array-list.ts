import { work } from '../../../../core/work.ts';
import { Serializable } from '../../vm/object.ts';
import { defineClass } from '../../vm/type.ts';
import { JavaIterable } from '../lang/iterable.ts';
import { IndexOutOfBoundsException } from '../lang/throwable.ts';
import { ConcurrentModificationException, JavaIterator, NoSuchElementException } from './iterator.ts';

export class ArrayList<Item> extends JavaIterable<Item> {
  readonly items: Item[] = [];
  changes = 0;

  size$(): number {
    return this.items.length;
  }

  get$int(index: number): Item {
    if (index >>> 0 < this.items.length) return this.items[index] as Item;
    throw new IndexOutOfBoundsException(`Index ${index} out of bounds for length ${this.items.length}`);
  }

  add$Object(item: Item): boolean {
    work.done += 4;
    this.changes++;
    this.items.push(item);
    return true;
  }

  iterator$(): JavaIterator<Item> {
    return new ArrayListIterator(this);
  }
}
defineClass('java.util.ArrayList', ArrayList, Serializable);

class ArrayListIterator<Item> extends JavaIterator<Item> {
  private index = 0;
  private readonly changes: number;

  constructor(private readonly list: ArrayList<Item>) {
    super();
    this.changes = list.changes;
  }

  hasNext$(): boolean {
    return this.index !== this.list.items.length;
  }

  next$(): Item {
    if (this.list.changes !== this.changes) throw new ConcurrentModificationException();
    if (!this.hasNext$()) throw new NoSuchElementException();
    return this.list.items[this.index++] as Item;
  }
}
