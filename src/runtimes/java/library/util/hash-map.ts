import { burn, machine } from '../../vm/machine.ts';
import { Cloneable, Serializable } from '../../vm/object.ts';
import { defineClass, defineInterface } from '../../vm/type.ts';
import { hashOf, nonNull } from '../../vm/values.ts';
import { addOverloads } from '../overloads.ts';
import { BucketMap, Node, NodeIterator } from './buckets.ts';
import { type Collection, SequencedSet } from './collection.ts';
import { type JavaIterator, noSuchElement } from './iterator.ts';
import { type Entry, FixedEntry, JavaMap, type Remapping, SequencedMap, SetInMap } from './map.ts';

const LONG_CHAIN = 8;
const SMALL_TABLE = 64;
const LARGEST_TABLE = 1 << 30;

const powerOfTwo = (least: number): number =>
  least <= 1 ? 1 : 1 << (32 - Math.clz32(Math.min(least, LARGEST_TABLE) - 1));

/**
 * Its order is the JDK's, as long as no bucket of a table of 64 or more holds over eight keys. The JDK makes a tree of
 * such a bucket, and here it stays a chain.
 */
abstract class DoublingMap<Key, Value> extends BucketMap<Key, Value> {
  protected bucketOf(hash: number): number {
    return (hash ^ (hash >>> 16)) & (this.capacity - 1);
  }

  protected override configure(capacity: number, loadFactor: number): void {
    super.configure(capacity, loadFactor);
    this.capacity = powerOfTwo(capacity);
  }

  /** Gives the length that the chain had. */
  private pushBack(node: Node<Key, Value>): number {
    const bucket = this.bucketOf(node.hash);
    let last = this.table[bucket] ?? null;
    node.next = null;
    if (last === null) {
      this.table[bucket] = node;
      return 0;
    }
    let length = 1;
    for (; last.next !== null; length++) last = last.next;
    last.next = node;
    burn(length);
    return length;
  }

  private grow(): void {
    for (const first of this.newTable(2 * this.capacity)) {
      for (let node = first; node !== null; ) {
        const { next } = node;
        this.pushBack(node);
        node = next;
      }
    }
  }

  protected insert(node: Node<Key, Value>, isComputed: boolean): void {
    let length = 0;
    if (isComputed) {
      this.pushFront(node);
      for (let link: typeof node | null = node; link !== null; link = link.next) length++;
    } else length = this.pushBack(node);
    if (length >= LONG_CHAIN && this.capacity < SMALL_TABLE) this.grow();
    if (!isComputed && this.count > this.threshold) this.grow();
  }

  /** What is computed makes the table grow one call late. */
  override update(key: Key, change: (old: Value | null) => Value | null): Value | null {
    if (this.count > this.threshold) this.grow();
    return super.update(key, change);
  }

  override putAll$Map(other: JavaMap<Key, Value>): void {
    const size = other.size$();
    if (this.table.length > 0) while (size > this.threshold) this.grow();
    else if (size > 0)
      this.capacity = Math.max(this.isSized ? this.capacity : 1, powerOfTwo(Math.floor(size / this.loadFactor + 1)));
    super.putAll$Map(other);
  }

  // As in the JDK, these do not go through `get` and `put`, since a robot's own versions of those often call them.
  override getOrDefault$Object$Object(key: unknown, otherwise: Value): Value | null {
    const node = this.find(key);
    if (node === null) return otherwise;
    this.touch(node);
    return node.value;
  }
  override putIfAbsent$Object$Object(key: Key, value: Value): Value | null {
    const old = this.find(key)?.value ?? null;
    return this.store(key, old ?? value);
  }
  override computeIfPresent$Object$BiFunction(key: Key, change: Remapping<Key, Value>): Value | null {
    if ((this.find(key)?.value ?? null) === null) return null;
    return this.update(key, (old) => change.apply$Object$Object(key, old));
  }
  override replace$Object$Object(key: Key, value: Value): Value | null {
    return this.find(key) === null ? null : this.store(key, value);
  }

  /** Whether it has been given a capacity, or has had a table. */
  private isSized = false;

  override new$int(capacity: number): void {
    this.new$int$float(capacity, 0.75);
  }
  override new$int$float(capacity: number, loadFactor: number): void {
    this.configure(capacity, loadFactor);
    this.isSized = true;
  }
  override clear$(): void {
    this.isSized ||= this.table.length > 0;
    super.clear$();
  }
  protected override detach(): void {
    super.detach();
    this.capacity = 16;
    this.isSized = false;
  }
}

export class HashMap<Key = unknown, Value = unknown> extends DoublingMap<Key, Value> {}
defineClass('java.util.HashMap', HashMap, Cloneable, Serializable);

/** It forgets nothing, as Java's need not. */
class WeakHashMap extends DoublingMap<unknown, unknown> {}
defineClass('java.util.WeakHashMap', WeakHashMap);

class IdentityHashMap extends DoublingMap<unknown, unknown> {
  protected override hash(key: unknown): number {
    return typeof key === 'object' && key !== null ? machine().identityHash(key) : hashOf(key);
  }
  protected override isSame(): boolean {
    return false;
  }
}
defineClass('java.util.IdentityHashMap', IdentityHashMap, Cloneable, Serializable);

abstract class ConcurrentMap extends JavaMap {}
defineInterface('java.util.concurrent.ConcurrentMap', ConcurrentMap);

class ConcurrentHashMap extends DoublingMap<unknown, unknown> {
  static readonly newKeySet$ = (): Collection => new SetInMap(new ConcurrentHashMap());
  protected override hash(key: unknown): number {
    return hashOf(nonNull(key));
  }
  protected override store(key: unknown, value: unknown): unknown {
    return super.store(key, nonNull(value));
  }
  override entries(): JavaIterator<Entry> {
    return new NodeIterator(this, false);
  }
}
addOverloads(ConcurrentHashMap.prototype, {
  new$int$float: 'new$int$float$int',
  containsValue$Object: 'contains$Object',
  size$: 'mappingCount$',
});
defineClass('java.util.concurrent.ConcurrentHashMap', ConcurrentHashMap, ConcurrentMap, Serializable);

class LinkedNode<Key, Value> extends Node<Key, Value> {
  older: LinkedNode<Key, Value> = this;
  newer: LinkedNode<Key, Value> = this;

  leave(): void {
    this.older.newer = this.newer;
    this.newer.older = this.older;
  }
  moveBefore(next: LinkedNode<Key, Value>): void {
    if (next === this) return;
    this.leave();
    this.older = next.older;
    this.newer = next;
    next.older.newer = this;
    next.older = this;
  }
}

const newEnd = <Key, Value>(): LinkedNode<Key, Value> => new LinkedNode(null as Key, null as Value, 0);

export class LinkedHashMap<Key = unknown, Value = unknown> extends HashMap<Key, Value> {
  isInAccessOrder = false;
  /** The nodes make a ring with this one. */
  private end = newEnd<Key, Value>();

  protected override newNode(key: Key, value: Value, hash: number): Node<Key, Value> {
    const node = new LinkedNode(key, value, hash);
    node.moveBefore(this.end);
    return node;
  }
  protected override add(key: Key, value: Value, hash: number, isComputed: boolean): void {
    super.add(key, value, hash, isComputed);
    const eldest = this.end.newer;
    if (this.removeEldestEntry$MapEntry(eldest) && this.find(eldest.key) === eldest) this.unlink(eldest);
  }
  protected override touch(node: LinkedNode<Key, Value>): void {
    if (!this.isInAccessOrder || node === this.end.older) return;
    node.moveBefore(this.end);
    this.changes++;
  }
  override unlink(node: LinkedNode<Key, Value>): void {
    super.unlink(node);
    node.leave();
  }
  override after(node: LinkedNode<Key, Value> | null): Node<Key, Value> | null {
    const { newer } = node ?? this.end;
    return newer === this.end ? null : newer;
  }
  protected override detach(): void {
    super.detach();
    this.end = newEnd();
  }
  private copyOf(node: LinkedNode<Key, Value>, removes: boolean): Entry<Key, Value> | null {
    if (node === this.end) return null;
    if (removes) this.unlink(node);
    return new FixedEntry(node.key, node.value);
  }
  private putAt(key: Key, value: Value, isFirst: boolean): Value | null {
    const old = this.store(key, value);
    (this.find(key) as LinkedNode<Key, Value> | null)?.moveBefore(isFirst ? this.end.newer : this.end);
    return old;
  }

  new$int$float$boolean(capacity: number, loadFactor: number, isInAccessOrder: boolean): void {
    this.new$int$float(capacity, loadFactor);
    this.isInAccessOrder = isInAccessOrder;
  }
  removeEldestEntry$MapEntry(_eldest: Entry<Key, Value>): boolean {
    return false;
  }
  override clear$(): void {
    super.clear$();
    this.end = newEnd();
  }
  firstEntry$(): Entry<Key, Value> | null {
    return this.copyOf(this.end.newer, false);
  }
  lastEntry$(): Entry<Key, Value> | null {
    return this.copyOf(this.end.older, false);
  }
  pollFirstEntry$(): Entry<Key, Value> | null {
    return this.copyOf(this.end.newer, true);
  }
  pollLastEntry$(): Entry<Key, Value> | null {
    return this.copyOf(this.end.older, true);
  }
  putFirst$Object$Object(key: Key, value: Value): Value | null {
    return this.putAt(key, value, true);
  }
  putLast$Object$Object(key: Key, value: Value): Value | null {
    return this.putAt(key, value, false);
  }
}
defineClass('java.util.LinkedHashMap', LinkedHashMap, SequencedMap);

export class HashSet<Item = unknown> extends SetInMap<Item, HashMap<Item, unknown>> {
  constructor(map = new HashMap<Item, unknown>()) {
    super(map);
  }
  new$int(capacity: number): void {
    this.map.new$int(capacity);
  }
  new$int$float(capacity: number, loadFactor: number): void {
    this.map.new$int$float(capacity, loadFactor);
  }
  new$Collection(items: Collection<Item>): void {
    this.new$int(Math.max(16, Math.floor(items.size$() / 0.75) + 1));
    this.addAll$Collection(items);
  }
}
defineClass('java.util.HashSet', HashSet, Cloneable, Serializable);

export class LinkedHashSet<Item = unknown> extends HashSet<Item> {
  declare map: LinkedHashMap<Item, unknown>;
  constructor() {
    super(new LinkedHashMap());
  }
  addFirst$Object(item: Item): void {
    this.map.putFirst$Object$Object(item, this);
  }
  addLast$Object(item: Item): void {
    this.map.putLast$Object$Object(item, this);
  }
  getLast$(): Item {
    return (this.map.lastEntry$() ?? noSuchElement()).getKey$();
  }
  removeLast$(): Item {
    return (this.map.pollLastEntry$() ?? noSuchElement()).getKey$();
  }
}
defineClass('java.util.LinkedHashSet', LinkedHashSet, SequencedSet);
