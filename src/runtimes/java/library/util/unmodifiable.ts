import { burn } from '../../vm/machine.ts';
import { JavaObject, Serializable } from '../../vm/object.ts';
import { defineClass, type Implementation } from '../../vm/type.ts';
import { nonNull, textOf } from '../../vm/values.ts';
import { IllegalArgumentException } from '../lang/throwable.ts';
import { ArrayList } from './array-list.ts';
import { AbstractCollection, AbstractSet, type Collection, itemsOf, JavaSet } from './collection.ts';
import { LinkedHashMap, LinkedHashSet } from './hash-map.ts';
import { iterator, type JavaIterator, refuse } from './iterator.ts';
import { AbstractList, List, RandomAccess } from './list.ts';
import { AbstractMap, Entries, type Entry, FixedEntry, JavaMap } from './map.ts';

const CHANGERS = /^(add|put|remove|retain|replace|set|sort|clear|compute|merge)\w*\$/;

/** Defines a class whose every method that could change it refuses, even where it would change nothing. */
function defineUnmodifiable(name: string, type: Implementation, ...interfaces: Implementation[]): void {
  defineClass(`java.util.Collections$Unmodifiable${name}`, type, Serializable, ...interfaces);
  for (let holder = type.prototype; holder !== null; holder = Object.getPrototypeOf(holder))
    for (const key of Object.getOwnPropertyNames(holder))
      if (CHANGERS.test(key)) Object.assign(type.prototype, { [key]: refuse });
}

function readOnly<Item>(items: Collection<Item>, guard = (item: Item): Item => item): JavaIterator<Item> {
  const source = items.iterator$();
  return iterator(
    () => source.hasNext$(),
    () => guard(source.next$()),
  );
}

export class UnmodifiableCollection<Item> extends AbstractCollection<Item> {
  constructor(private readonly source: Collection<Item> = new ArrayList()) {
    super();
  }
  size$(): number {
    return this.source.size$();
  }
  iterator$(): JavaIterator<Item> {
    return readOnly(this.source);
  }
}
defineUnmodifiable('Collection', UnmodifiableCollection);

export class UnmodifiableSet<Item> extends AbstractSet<Item> {
  constructor(public source: Collection<Item> = new ArrayList()) {
    super();
  }
  size$(): number {
    return this.source.size$();
  }
  iterator$(): JavaIterator<Item> {
    return readOnly(this.source);
  }
  override contains$Object(item: unknown): boolean {
    return this.source.contains$Object(item);
  }
}
defineUnmodifiable('Set', UnmodifiableSet);

export class UnmodifiableList<Item> extends AbstractList<Item> {
  constructor(public source: Pick<List<Item>, 'size$' | 'get$int'> = new ArrayList<Item>()) {
    super();
  }
  size$(): number {
    return this.source.size$();
  }
  get$int(index: number): Item {
    burn(2);
    return this.source.get$int(index);
  }
  /** A source that only works out its items cannot be serialised. */
  writeReplace(): UnmodifiableList<Item> {
    return this.source instanceof JavaObject ? this : fixedList(itemsOf(this));
  }
}
defineUnmodifiable('List', UnmodifiableList, RandomAccess);

export class UnmodifiableMap extends AbstractMap {
  constructor(public source: JavaMap = new LinkedHashMap()) {
    super();
  }
  entries(): JavaIterator<Entry> {
    return readOnly(this.source.entrySet$(), (entry) => new FixedEntry(entry.getKey$(), entry.getValue$()));
  }
  override size$(): number {
    return this.source.size$();
  }
  override get$Object(key: unknown): unknown {
    return this.source.get$Object(key);
  }
  override containsKey$Object(key: unknown): boolean {
    return this.source.containsKey$Object(key);
  }
  entrySet$(): Collection<Entry> {
    return new Entries(this);
  }
}
defineUnmodifiable('Map', UnmodifiableMap);

export const fixedList = <Item>(items: Item[]): UnmodifiableList<Item> => new UnmodifiableList(new ArrayList(items));

// Java leaves the order of these open, and changes it from run to run. Here it is the order given.

export function fixedSet<Item>(items: readonly Item[], refusesCopies = false): UnmodifiableSet<Item> {
  const set = new LinkedHashSet<Item>();
  for (const item of items)
    if (!set.add$Object(item) && refusesCopies)
      throw new IllegalArgumentException(`duplicate element: ${textOf(item)}`);
  return new UnmodifiableSet(set);
}

export function fixedMap(entries: readonly Entry[]): UnmodifiableMap {
  const map = new LinkedHashMap();
  for (const entry of entries)
    if (map.put$Object$Object(entry.getKey$(), entry.getValue$()) !== null)
      throw new IllegalArgumentException(`duplicate key: ${textOf(entry.getKey$())}`);
  return new UnmodifiableMap(map);
}

function present(items: readonly unknown[]): unknown[] {
  burn(20 + 2 * items.length);
  return items.map(nonNull);
}

const entry = (key: unknown, value: unknown): Entry => new FixedEntry(nonNull(key), nonNull(value));
const listOf = (items: readonly unknown[]): Collection => fixedList(present(items));
const setOf = (items: readonly unknown[]): Collection => fixedSet(present(items), true);
const mapOf = (parts: readonly unknown[]): JavaMap =>
  fixedMap(parts.flatMap((key, index) => (index % 2 === 0 ? [entry(key, parts[index + 1])] : [])));

Object.assign(List, { of$ObjectArray: listOf, copyOf$Collection: (items: Collection) => listOf(itemsOf(items)) });
Object.assign(JavaSet, {
  of$ObjectArray: setOf,
  copyOf$Collection: (items: Collection) => fixedSet(present(itemsOf(items))),
});
Object.assign(JavaMap, {
  entry$Object$Object: entry,
  ofEntries$MapEntryArray: fixedMap,
  copyOf$Map: (map: JavaMap) => fixedMap(itemsOf(map.entrySet$())),
});
for (let count = 0; count <= 10; count++) {
  const key = (parameters: number): string => `of${'$Object'.repeat(parameters) || '$'}`;
  Object.assign(List, { [key(count)]: (...items: unknown[]) => listOf(items) });
  Object.assign(JavaSet, { [key(count)]: (...items: unknown[]) => setOf(items) });
  Object.assign(JavaMap, { [key(2 * count)]: (...parts: unknown[]) => mapOf(parts) });
}
