import { Serializable } from '../../../vm/object.ts';
import { defineClass, defineInterface } from '../../../vm/type.ts';
import { nonNull } from '../../../vm/values.ts';
import { IllegalArgumentException } from '../../lang/throwable.ts';
import { addOverloads } from '../../overloads.ts';
import { ArrayList } from '../array-list.ts';
import { type Collection, itemsOf } from '../collection.ts';
import { iterator, iteratorOver, type JavaIterator } from '../iterator.ts';
import { LinkedList } from '../linked-list.ts';
import { AbstractQueue, Queue } from '../queue.ts';

const UNBOUNDED = 0x7fff_ffff;

/** It may be changed while it is gone through: an iterator has the items that there were when it was made. */
abstract class SharedQueue<Item> extends AbstractQueue<Item> {
  protected readonly list = new LinkedList<Item>();
  protected capacity = UNBOUNDED;

  new$Collection(items: Collection<Item>): void {
    this.addAll$Collection(items);
  }
  size$(): number {
    return this.list.length;
  }
  offer$Object(item: Item): boolean {
    return this.size$() < this.capacity && this.list.add$Object(nonNull(item));
  }
  poll$(): Item | null {
    return this.isEmpty$() ? null : this.list.removeFirst$();
  }
  peek$(): Item | null {
    return this.isEmpty$() ? null : this.list.getFirst$();
  }
  iterator$(): JavaIterator<Item> {
    const items = iteratorOver(itemsOf(this.list));
    let last: Item | null = null;
    const next = (): Item => {
      last = items.next$();
      return last;
    };
    return iterator(items.hasNext$, next, () => void this.list.remove$Object(last));
  }
}
defineClass('java.util.concurrent.ConcurrentLinkedQueue', class extends SharedQueue<unknown> {}, Serializable);

abstract class BlockingQueue extends Queue<unknown> {}
defineInterface('java.util.concurrent.BlockingQueue', BlockingQueue);

/** It lacks the methods that wait. */
abstract class BoundedQueue extends SharedQueue<unknown> {
  new$int(capacity: number): void {
    if (capacity <= 0) throw new IllegalArgumentException();
    this.capacity = capacity;
  }
  remainingCapacity$(): number {
    return this.capacity - this.size$();
  }
  drainTo$Collection(target: Collection): number {
    const items = itemsOf(this.list);
    this.clear$();
    target.addAll$Collection(new ArrayList(items));
    return items.length;
  }
}
addOverloads(BoundedQueue.prototype, { new$int: 'new$int$boolean' });
for (const name of ['Array', 'Linked'])
  defineClass(`java.util.concurrent.${name}BlockingQueue`, class extends BoundedQueue {}, BlockingQueue, Serializable);
