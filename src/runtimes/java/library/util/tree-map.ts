import { burn } from '../../vm/machine.ts';
import { Cloneable, Serializable } from '../../vm/object.ts';
import { defineClass, defineInterface } from '../../vm/type.ts';
import { compare, nonNull } from '../../vm/values.ts';
import { IllegalArgumentException, IllegalStateException } from '../lang/throwable.ts';
import { payToShift } from './array-list.ts';
import { type Collection, SequencedSet } from './collection.ts';
import { Comparator } from './comparator.ts';
import { changedMeanwhile, iterator, type JavaIterator, noSuchElement, refuse } from './iterator.ts';
import { AbstractMap, Entries, type Entry, FixedEntry, type JavaMap, Pair, SequencedMap, SetInMap } from './map.ts';

abstract class SortedMap extends SequencedMap {}
defineInterface('java.util.SortedMap', SortedMap);
abstract class NavigableMap extends SortedMap {}
defineInterface('java.util.NavigableMap', NavigableMap);
abstract class SortedSet extends SequencedSet<unknown> {}
defineInterface('java.util.SortedSet', SortedSet);
abstract class NavigableSet extends SortedSet {}
defineInterface('java.util.NavigableSet', NavigableSet);

type Bound = { readonly key: unknown; readonly isIncluded: boolean } | null;
type Found = Entry | null;
type Sorted = { comparator$(): Comparator<unknown> | null };

const keyOf = (entry: Found): unknown => entry?.getKey$() ?? null;

/** The entries stand sorted in one array, which a map shares with its views. */
export class TreeMap extends AbstractMap {
  order: Comparator<unknown> | null = null;
  private shared = { pairs: [] as Pair<unknown, unknown>[], changes: 0 };
  private low: Bound = null;
  private high: Bound = null;
  private isDescending = false;

  private compare(a: unknown, b: unknown): number {
    burn(5);
    return this.order === null ? compare(a, b) : this.order.compare$Object$Object(a, b);
  }

  /** The key's index, or the complement of the place where it would go. */
  private search(key: unknown): number {
    const { pairs } = this.shared;
    if (this.order === null) nonNull(key);
    let start = 0;
    for (let end = pairs.length; start < end; ) {
      const middle = (start + end) >>> 1;
      const side = this.compare(key, pairs[middle]?.key);
      if (side === 0) return middle;
      if (side < 0) end = middle;
      else start = middle + 1;
    }
    return ~start;
  }

  /** The place just before the key or just after it. */
  private placeOf(key: unknown, isAfter: boolean): number {
    const index = this.search(key);
    return index < 0 ? ~index : index + Number(isAfter);
  }
  private get start(): number {
    return this.low === null ? 0 : this.placeOf(this.low.key, !this.low.isIncluded);
  }
  private get end(): number {
    return this.high === null ? this.shared.pairs.length : this.placeOf(this.high.key, this.high.isIncluded);
  }

  private covers(key: unknown, orTouches = false): boolean {
    const isInside = (bound: Bound, side: number): boolean =>
      bound === null || side * this.compare(key, bound.key) >= (bound.isIncluded || orTouches ? 0 : 1);
    return isInside(this.low, 1) && isInside(this.high, -1);
  }

  private removeAt(index: number): void {
    payToShift(this.shared.pairs.length - index);
    this.shared.pairs.splice(index, 1);
    this.shared.changes++;
  }

  /** The nearest entry after or before a bound, in this map's direction. With no bound, that is the first or the last. */
  private nearest(goesForward: boolean, from: Bound, removes = false): Found {
    const { start, end } = this;
    const goesUp = goesForward !== this.isDescending;
    const place = from === null ? (goesUp ? start : end) : this.placeOf(from.key, goesUp !== from.isIncluded);
    const index = goesUp ? Math.max(place, start) : Math.min(place, end) - 1;
    const pair = this.shared.pairs[index];
    if (pair === undefined || index < start || index >= end) return null;
    if (removes) this.removeAt(index);
    return new FixedEntry(pair.key, pair.value);
  }

  private view(from: Bound, to: Bound, isDescending = this.isDescending): TreeMap {
    const [low, high] = this.isDescending ? [to, from] : [from, to];
    for (const bound of [low, high])
      if (bound !== null && !this.covers(bound.key, !bound.isIncluded))
        throw new IllegalArgumentException('key out of range');
    if (low !== null && high !== null && this.compare(low.key, high.key) > 0)
      throw new IllegalArgumentException('fromKey > toKey');
    const { order, shared } = this;
    burn(60);
    return Object.assign(new TreeMap(), { order, shared, low: low ?? this.low, high: high ?? this.high, isDescending });
  }

  protected override find(key: unknown): Found {
    const index = this.search(key);
    return index >= 0 && this.covers(key) ? (this.shared.pairs[index] ?? null) : null;
  }

  entries(): JavaIterator<Entry> {
    const { shared, start, end, isDescending } = this;
    let [index, left, changes, last] = [isDescending ? end - 1 : start, end - start, shared.changes, -1];
    const next = (): Entry => {
      if (changes !== shared.changes) changedMeanwhile();
      if (left <= 0) noSuchElement();
      left--;
      last = isDescending ? index-- : index++;
      return shared.pairs[last] as Entry;
    };
    return iterator(
      () => left > 0,
      next,
      () => {
        if (last < 0) throw new IllegalStateException();
        if (changes++ !== shared.changes) changedMeanwhile();
        this.removeAt(last);
        if (!isDescending) index--;
        last = -1;
      },
    );
  }

  new$Comparator(order: Comparator<unknown> | null): void {
    this.order = order;
  }
  new$Map(other: JavaMap): void {
    this.putAll$Map(other);
  }
  new$SortedMap(other: JavaMap & Sorted): void {
    this.order = other.comparator$();
    this.shared.pairs = other
      .entrySet$()
      .toArray$()
      .map((entry) => new Pair(entry.getKey$(), entry.getValue$()));
  }
  comparator$(): Comparator<unknown> | null {
    return this.isDescending ? (this.order?.reversed$() ?? Comparator.reverseOrder$()) : this.order;
  }
  override size$(): number {
    return Math.max(0, this.end - this.start);
  }
  override put$Object$Object(key: unknown, value: unknown): unknown {
    const { pairs } = this.shared;
    if (!this.covers(key)) throw new IllegalArgumentException('key out of range');
    if (pairs.length === 0) this.compare(key, key);
    const index = this.search(key);
    if (index >= 0) return (pairs[index] as Entry).setValue$Object(value);
    payToShift(Math.max(0, pairs.length - ~index));
    pairs.splice(~index, 0, new Pair(key, value));
    this.shared.changes++;
    return null;
  }
  override remove$Object(key: unknown): unknown {
    const index = this.search(key);
    if (index < 0 || !this.covers(key)) return null;
    const { value } = this.shared.pairs[index] as Pair<unknown, unknown>;
    this.removeAt(index);
    return value;
  }
  override clear$(): void {
    payToShift(this.shared.pairs.length);
    this.shared.pairs.splice(this.start, this.size$());
    this.shared.changes++;
  }
  override clone$(): unknown {
    const copy = Object.assign(super.clone$() as TreeMap, { shared: { pairs: [], changes: 0 } } as object);
    copy.new$SortedMap(this);
    return copy;
  }
  entrySet$(): Collection<Entry> {
    return new Entries(this);
  }
  override keySet$(): TreeSet {
    return new TreeSet(this, false);
  }
  navigableKeySet$(): TreeSet {
    return this.keySet$();
  }
  descendingKeySet$(): TreeSet {
    return this.descendingMap$().keySet$();
  }
  firstEntry$(): Found {
    return this.nearest(true, null);
  }
  lastEntry$(): Found {
    return this.nearest(false, null);
  }
  pollFirstEntry$(): Found {
    return this.nearest(true, null, true);
  }
  pollLastEntry$(): Found {
    return this.nearest(false, null, true);
  }
  ceilingEntry$Object(key: unknown): Found {
    return this.nearest(true, { key, isIncluded: true });
  }
  higherEntry$Object(key: unknown): Found {
    return this.nearest(true, { key, isIncluded: false });
  }
  floorEntry$Object(key: unknown): Found {
    return this.nearest(false, { key, isIncluded: true });
  }
  lowerEntry$Object(key: unknown): Found {
    return this.nearest(false, { key, isIncluded: false });
  }
  firstKey$(): unknown {
    return keyOf(this.firstEntry$() ?? noSuchElement());
  }
  lastKey$(): unknown {
    return keyOf(this.lastEntry$() ?? noSuchElement());
  }
  ceilingKey$Object(key: unknown): unknown {
    return keyOf(this.ceilingEntry$Object(key));
  }
  higherKey$Object(key: unknown): unknown {
    return keyOf(this.higherEntry$Object(key));
  }
  floorKey$Object(key: unknown): unknown {
    return keyOf(this.floorEntry$Object(key));
  }
  lowerKey$Object(key: unknown): unknown {
    return keyOf(this.lowerEntry$Object(key));
  }
  descendingMap$(): TreeMap {
    return this.view(null, null, !this.isDescending);
  }
  reversed$(): TreeMap {
    return this.descendingMap$();
  }
  headMap$Object$boolean(key: unknown, isIncluded: boolean): TreeMap {
    return this.view(null, { key, isIncluded });
  }
  tailMap$Object$boolean(key: unknown, isIncluded: boolean): TreeMap {
    return this.view({ key, isIncluded }, null);
  }
  subMap$Object$boolean$Object$boolean(from: unknown, hasFrom: boolean, to: unknown, hasTo: boolean): TreeMap {
    return this.view({ key: from, isIncluded: hasFrom }, { key: to, isIncluded: hasTo });
  }
  headMap$Object(key: unknown): TreeMap {
    return this.headMap$Object$boolean(key, false);
  }
  tailMap$Object(key: unknown): TreeMap {
    return this.tailMap$Object$boolean(key, true);
  }
  subMap$Object$Object(from: unknown, to: unknown): TreeMap {
    return this.subMap$Object$boolean$Object$boolean(from, true, to, false);
  }
}
defineClass('java.util.TreeMap', TreeMap, NavigableMap, Cloneable, Serializable);

export class TreeSet extends SetInMap<unknown, TreeMap> {
  constructor(
    map = new TreeMap(),
    private readonly canAdd = true,
  ) {
    super(map);
  }
  private over(view: TreeMap): TreeSet {
    return new TreeSet(view, this.canAdd);
  }

  new$Comparator(order: Comparator<unknown> | null): void {
    this.map.order = order;
  }
  new$Collection(items: Collection): void {
    this.addAll$Collection(items);
  }
  new$SortedSet(items: Collection & Sorted): void {
    this.map.order = items.comparator$();
    this.addAll$Collection(items);
  }
  override add$Object(item: unknown): boolean {
    return this.canAdd ? super.add$Object(item) : refuse();
  }
  comparator$(): Comparator<unknown> | null {
    return this.map.comparator$();
  }
  first$(): unknown {
    return this.map.firstKey$();
  }
  last$(): unknown {
    return this.map.lastKey$();
  }
  pollFirst$(): unknown {
    return keyOf(this.map.pollFirstEntry$());
  }
  pollLast$(): unknown {
    return keyOf(this.map.pollLastEntry$());
  }
  ceiling$Object(item: unknown): unknown {
    return this.map.ceilingKey$Object(item);
  }
  higher$Object(item: unknown): unknown {
    return this.map.higherKey$Object(item);
  }
  floor$Object(item: unknown): unknown {
    return this.map.floorKey$Object(item);
  }
  lower$Object(item: unknown): unknown {
    return this.map.lowerKey$Object(item);
  }
  descendingSet$(): TreeSet {
    return this.over(this.map.descendingMap$());
  }
  reversed$(): TreeSet {
    return this.descendingSet$();
  }
  descendingIterator$(): JavaIterator<unknown> {
    return this.descendingSet$().iterator$();
  }
  headSet$Object$boolean(item: unknown, isIncluded: boolean): TreeSet {
    return this.over(this.map.headMap$Object$boolean(item, isIncluded));
  }
  tailSet$Object$boolean(item: unknown, isIncluded: boolean): TreeSet {
    return this.over(this.map.tailMap$Object$boolean(item, isIncluded));
  }
  subSet$Object$boolean$Object$boolean(from: unknown, hasFrom: boolean, to: unknown, hasTo: boolean): TreeSet {
    return this.over(this.map.subMap$Object$boolean$Object$boolean(from, hasFrom, to, hasTo));
  }
  headSet$Object(item: unknown): TreeSet {
    return this.headSet$Object$boolean(item, false);
  }
  tailSet$Object(item: unknown): TreeSet {
    return this.tailSet$Object$boolean(item, true);
  }
  subSet$Object$Object(from: unknown, to: unknown): TreeSet {
    return this.subSet$Object$boolean$Object$boolean(from, true, to, false);
  }
}
defineClass('java.util.TreeSet', TreeSet, NavigableSet, Cloneable, Serializable);
