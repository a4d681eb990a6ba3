import { nulls } from '../../vm/arrays.ts';
import { burn } from '../../vm/machine.ts';
import { equal, hashOf } from '../../vm/values.ts';
import { each } from '../lang/iterable.ts';
import { IllegalArgumentException, IllegalStateException } from '../lang/throwable.ts';
import { type Collection, checkCapacity } from './collection.ts';
import { changedMeanwhile, JavaIterator, noSuchElement } from './iterator.ts';
import { AbstractMap, Entries, type Entry, type JavaMap, Pair } from './map.ts';

export class Node<Key, Value> extends Pair<Key, Value> {
  /** In its bucket. */
  next: Node<Key, Value> | null = null;
  constructor(
    key: Key,
    value: Value,
    readonly hash: number,
  ) {
    super(key, value);
  }
}

/** A hash table with a chain in each bucket. Its subclasses say where a node goes, which decides the order that robots see. */
export abstract class BucketMap<Key, Value> extends AbstractMap<Key, Value> {
  /** Empty until the first key comes. */
  table: (Node<Key, Value> | null)[] = [];
  capacity = 16;
  loadFactor = 0.75;
  count = 0;
  /** The count past which the table grows. */
  protected threshold = 0;
  changes = 0;

  protected abstract bucketOf(hash: number): number;
  /** Puts in a node whose key is new. `isComputed` if it comes from `compute` or `merge`. */
  protected abstract insert(node: Node<Key, Value>, isComputed: boolean): void;

  protected hash(key: unknown): number {
    return hashOf(key);
  }
  protected isSame(key: unknown, other: unknown): boolean {
    return equal(key, other);
  }
  protected newNode(key: Key, value: Value, hash: number): Node<Key, Value> {
    return new Node(key, value, hash);
  }
  /** Hears that a node was read or written. */
  protected touch(_node: Node<Key, Value>): void {}

  /** Starts an empty table, and gives the old one. */
  protected newTable(capacity: number): (Node<Key, Value> | null)[] {
    burn(20 + 2 * capacity + 4 * this.count);
    const old = this.table;
    this.capacity = capacity;
    this.threshold = Math.floor(Math.fround(capacity * this.loadFactor));
    this.table = nulls(capacity);
    return old;
  }

  protected pushFront(node: Node<Key, Value>): void {
    const bucket = this.bucketOf(node.hash);
    node.next = this.table[bucket] ?? null;
    this.table[bucket] = node;
  }

  protected override find(key: unknown, hash = this.hash(key)): Node<Key, Value> | null {
    if (this.count === 0) return null;
    for (let node = this.table[this.bucketOf(hash)] ?? null; node !== null; node = node.next) {
      burn(6);
      if (node.hash === hash && (node.key === key || this.isSame(key, node.key))) return node;
    }
    return null;
  }

  protected add(key: Key, value: Value, hash: number, isComputed: boolean): void {
    burn(20);
    if (this.table.length === 0) this.newTable(this.capacity);
    this.changes++;
    this.count++;
    this.insert(this.newNode(key, value, hash), isComputed);
  }

  unlink(node: Node<Key, Value>): void {
    const bucket = this.bucketOf(node.hash);
    let before = this.table[bucket] ?? null;
    if (before === node) this.table[bucket] = node.next;
    else {
      for (; before !== null && before.next !== node; burn(2)) before = before.next;
      if (before === null) return;
      before.next = node.next;
    }
    this.changes++;
    this.count--;
  }

  /** The node that follows `node`, or the first. */
  after(node: Node<Key, Value> | null): Node<Key, Value> | null {
    return node === null ? this.firstFrom(0, 1) : (node.next ?? this.firstFrom(this.bucketOf(node.hash) + 1, 1));
  }

  protected firstFrom(start: number, step: number): Node<Key, Value> | null {
    const { table } = this;
    let bucket = start;
    while (bucket >= 0 && bucket < table.length && table[bucket] === null) bucket += step;
    burn(2 + Math.abs(bucket - start));
    return bucket >= 0 && bucket < table.length ? (table[bucket] as Node<Key, Value>) : null;
  }

  entries(): JavaIterator<Entry<Key, Value>> {
    return new NodeIterator(this, true);
  }

  protected configure(capacity: number, loadFactor: number): void {
    checkCapacity(capacity);
    if (!(loadFactor > 0)) throw new IllegalArgumentException(`Illegal load factor: ${loadFactor}`);
    this.capacity = Math.max(1, capacity);
    this.loadFactor = loadFactor;
  }

  protected store(key: Key, value: Value): Value | null {
    const hash = this.hash(key);
    const node = this.find(key, hash);
    if (node === null) this.add(key, value, hash, false);
    else this.touch(node);
    return node === null ? null : node.setValue$Object(value);
  }

  override update(key: Key, change: (old: Value | null) => Value | null): Value | null {
    const { changes } = this;
    const hash = this.hash(key);
    const node = this.find(key, hash);
    const value = change(node === null ? null : node.value);
    if (changes !== this.changes) changedMeanwhile();
    if (node === null) {
      if (value !== null) this.add(key, value, hash, true);
    } else if (value === null) this.unlink(node);
    else {
      node.value = value;
      this.touch(node);
    }
    return value;
  }

  new$int(capacity: number): void {
    this.configure(capacity, 0.75);
  }
  new$int$float(capacity: number, loadFactor: number): void {
    this.configure(capacity, loadFactor);
  }
  new$Map(other: JavaMap<Key, Value>): void {
    this.putAll$Map(other);
  }
  override size$(): number {
    return this.count;
  }
  override get$Object(key: unknown): Value | null {
    const node = this.find(key);
    if (node === null) return null;
    this.touch(node);
    return node.value;
  }
  override put$Object$Object(key: Key, value: Value): Value | null {
    return this.store(key, value);
  }
  override putAll$Map(other: JavaMap<Key, Value>): void {
    for (const entry of each(other.entrySet$())) this.store(entry.getKey$(), entry.getValue$());
  }
  override remove$Object(key: unknown): Value | null {
    const node = this.find(key);
    if (node === null) return null;
    this.unlink(node);
    return node.value;
  }
  override clear$(): void {
    this.changes++;
    this.count = 0;
    this.table = [];
  }
  entrySet$(): Collection<Entry<Key, Value>> {
    return new Entries(this);
  }

  /** Makes a copy that still shares its original's nodes let go of them. */
  protected detach(): void {
    this.count = 0;
    this.table = [];
  }
  override clone$(): unknown {
    const copy = super.clone$() as this;
    copy.detach();
    copy.putAll$Map(this);
    return copy;
  }
}

export class NodeIterator<Key, Value> extends JavaIterator<Entry<Key, Value>> {
  private node: Node<Key, Value> | null;
  private last: Node<Key, Value> | null = null;
  private changes: number;

  constructor(
    private readonly map: Pick<BucketMap<Key, Value>, 'after' | 'changes' | 'unlink'>,
    private readonly failsFast: boolean,
  ) {
    super();
    this.node = map.after(null);
    this.changes = map.changes;
  }
  hasNext$(): boolean {
    return this.node !== null;
  }
  next$(): Entry<Key, Value> {
    if (this.failsFast && this.map.changes !== this.changes) changedMeanwhile();
    this.last = this.node ?? noSuchElement();
    this.node = this.map.after(this.last);
    return this.last;
  }
  override remove$(): void {
    if (this.last === null) throw new IllegalStateException();
    if (this.failsFast && this.map.changes !== this.changes) changedMeanwhile();
    this.map.unlink(this.last);
    this.last = null;
    this.changes = this.map.changes;
  }
}
