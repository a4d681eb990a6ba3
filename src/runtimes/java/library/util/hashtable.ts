import { Cloneable, JavaObject, Serializable } from '../../vm/object.ts';
import { defineClass, defineInterface } from '../../vm/type.ts';
import { hashOf, nonNull } from '../../vm/values.ts';
import { BucketMap, type Node, NodeIterator } from './buckets.ts';
import { type Enumeration, enumeration, iterator } from './iterator.ts';
import type { JavaMap } from './map.ts';

/** In Java it is a class, whose methods are all abstract. */
abstract class Dictionary extends JavaObject {}
defineInterface('java.util.Dictionary', Dictionary);

/** Its order is the JDK's: from the last bucket to the first, and in each from the newest key. */
export class Hashtable<Key = unknown, Value = unknown> extends BucketMap<Key, Value> {
  override capacity = 11;

  protected override hash(key: unknown): number {
    return hashOf(nonNull(key));
  }
  protected bucketOf(hash: number): number {
    return (hash & 0x7fffffff) % this.capacity;
  }
  protected override store(key: Key, value: Value): Value | null {
    return super.store(key, nonNull(value));
  }
  protected insert(node: Node<Key, Value>): void {
    if (this.count > this.threshold) this.rehash$();
    this.pushFront(node);
  }
  override after(node: Node<Key, Value> | null): Node<Key, Value> | null {
    return node?.next ?? this.firstFrom((node === null ? this.table.length : this.bucketOf(node.hash)) - 1, -1);
  }

  override new$Map(other: JavaMap<Key, Value>): void {
    this.capacity = Math.max(2 * other.size$(), 11);
    this.putAll$Map(other);
  }
  rehash$(): void {
    for (const first of this.newTable(2 * this.capacity + 1).reverse()) {
      for (let node = first; node !== null; ) {
        const { next } = node;
        this.pushFront(node);
        node = next;
      }
    }
  }
  contains$Object(value: unknown): boolean {
    return this.containsValue$Object(nonNull(value));
  }
  keys$(): Enumeration<Key> {
    const nodes = new NodeIterator(this, false);
    return enumeration(
      iterator(
        () => nodes.hasNext$(),
        () => nodes.next$().getKey$(),
      ),
    );
  }
  elements$(): Enumeration<Value> {
    const nodes = new NodeIterator(this, false);
    return enumeration(
      iterator(
        () => nodes.hasNext$(),
        () => nodes.next$().getValue$(),
      ),
    );
  }
  /** The copy has the same chains, so the keys go in backwards. */
  override clone$(): unknown {
    const copy = super.clone$() as this;
    copy.detach();
    for (const node of this.entrySet$().toArray$().reverse()) copy.store(node.getKey$(), node.getValue$());
    return copy;
  }
}
defineClass('java.util.Hashtable', Hashtable, Dictionary, Cloneable, Serializable);
