import { burn } from '../../vm/machine.ts';
import { JavaObject, Serializable } from '../../vm/object.ts';
import { defineClass, defineInterface } from '../../vm/type.ts';
import { equal, hashOf, isInstance, nonNull, textOf } from '../../vm/values.ts';
import { JavaBoolean } from '../lang/boolean.ts';
import { each } from '../lang/iterable.ts';
import { AbstractCollection, AbstractSet, type Collection, listed } from './collection.ts';
import { type Comparator, comparator, orderOf } from './comparator.ts';
import type { BiConsumer, BiFunction, JavaFunction } from './functions.ts';
import { JavaIterator, refuse } from './iterator.ts';

type Order<Item> = Comparator<Item> | null;

export abstract class Entry<Key = unknown, Value = unknown> extends JavaObject {
  static readonly comparingByKey$ = (): Order<Entry> => Entry.comparingByKey$Comparator(null);
  static readonly comparingByValue$ = (): Order<Entry> => Entry.comparingByValue$Comparator(null);
  static readonly comparingByKey$Comparator = (order: Order<unknown>): Order<Entry> =>
    comparator((a, b) => orderOf(order)(a.getKey$(), b.getKey$()));
  static readonly comparingByValue$Comparator = (order: Order<unknown>): Order<Entry> =>
    comparator((a, b) => orderOf(order)(a.getValue$(), b.getValue$()));

  abstract getKey$(): Key;
  abstract getValue$(): Value;
  abstract setValue$Object(value: Value): Value;
}
export const ENTRY = defineInterface('java.util.Map$Entry', Entry);

export class Pair<Key, Value> extends Entry<Key, Value> {
  constructor(
    public key = null as Key,
    public value = null as Value,
  ) {
    super();
  }
  new$Object$Object(key: Key, value: Value): void {
    this.key = key;
    this.value = value;
  }
  new$MapEntry(other: Entry<Key, Value>): void {
    this.new$Object$Object(other.getKey$(), other.getValue$());
  }
  getKey$(): Key {
    return this.key;
  }
  getValue$(): Value {
    return this.value;
  }
  setValue$Object(value: Value): Value {
    const old = this.value;
    this.value = value;
    return old;
  }
  override equals$Object(other: unknown): boolean {
    burn(4);
    return (
      isInstance(other, ENTRY) &&
      equal(this.key, (other as Entry).getKey$()) &&
      equal(this.value, (other as Entry).getValue$())
    );
  }
  override hashCode$(): number {
    burn(4);
    return hashOf(this.key) ^ hashOf(this.value);
  }
  override toString$(): string {
    burn(20);
    return `${textOf(this.key)}=${textOf(this.value)}`;
  }
}

class SimpleEntry<Key, Value> extends Pair<Key, Value> {}
defineClass('java.util.AbstractMap$SimpleEntry', SimpleEntry, Serializable);

export class FixedEntry<Key, Value> extends Pair<Key, Value> {
  override setValue$Object(): Value {
    return refuse();
  }
}
defineClass('java.util.AbstractMap$SimpleImmutableEntry', FixedEntry, Serializable);

export type Remapping<Key, Value> = BiFunction<Key, Value | null, Value | null>;

export abstract class JavaMap<Key = unknown, Value = unknown> extends JavaObject {
  abstract size$(): number;
  abstract get$Object(key: unknown): Value | null;
  abstract containsKey$Object(key: unknown): boolean;
  abstract put$Object$Object(key: Key, value: Value): Value | null;
  abstract remove$Object(key: unknown): Value | null;
  abstract clear$(): void;
  abstract keySet$(): Collection<Key>;
  abstract entrySet$(): Collection<Entry<Key, Value>>;

  /** Sets the key's value to what `change` makes of it. Null stands for none. */
  update(key: Key, change: (old: Value | null) => Value | null): Value | null {
    const value = change(this.get$Object(key));
    if (value === null) this.remove$Object(key);
    else this.put$Object$Object(key, value);
    return value;
  }
  holds(key: unknown, value: unknown): boolean {
    return equal(this.get$Object(key), value) && this.containsKey$Object(key);
  }

  getOrDefault$Object$Object(key: unknown, otherwise: Value): Value | null {
    return this.get$Object(key) ?? (this.containsKey$Object(key) ? null : otherwise);
  }
  putIfAbsent$Object$Object(key: Key, value: Value): Value | null {
    return this.get$Object(key) ?? this.put$Object$Object(key, value);
  }
  remove$Object$Object(key: unknown, value: unknown): boolean {
    const isHeld = this.holds(key, value);
    if (isHeld) this.remove$Object(key);
    return isHeld;
  }
  replace$Object$Object(key: Key, value: Value): Value | null {
    return this.containsKey$Object(key) ? this.put$Object$Object(key, value) : null;
  }
  replace$Object$Object$Object(key: Key, old: Value, value: Value): boolean {
    const isHeld = this.holds(key, old);
    if (isHeld) this.put$Object$Object(key, value);
    return isHeld;
  }
  computeIfAbsent$Object$Function(key: Key, make: JavaFunction<Key, Value | null>): Value | null {
    return this.update(key, (old) => old ?? make.apply$Object(key));
  }
  computeIfPresent$Object$BiFunction(key: Key, change: Remapping<Key, Value>): Value | null {
    return this.get$Object(key) === null ? null : this.compute$Object$BiFunction(key, change);
  }
  compute$Object$BiFunction(key: Key, change: Remapping<Key, Value>): Value | null {
    return this.update(key, (old) => change.apply$Object$Object(key, old));
  }
  merge$Object$Object$BiFunction(key: Key, value: Value, join: Remapping<Value, Value>): Value | null {
    nonNull(value);
    return this.update(key, (old) => (old === null ? value : join.apply$Object$Object(old, value)));
  }
  forEach$BiConsumer(action: BiConsumer<Key, Value>): void {
    for (const entry of each(this.entrySet$())) action.accept$Object$Object(entry.getKey$(), entry.getValue$());
  }
  replaceAll$BiFunction(change: BiFunction<Key, Value, Value>): void {
    for (const entry of each(this.entrySet$()))
      entry.setValue$Object(change.apply$Object$Object(entry.getKey$(), entry.getValue$()));
  }
}
const MAP = defineInterface('java.util.Map', JavaMap);

export abstract class SequencedMap extends JavaMap {}
defineInterface('java.util.SequencedMap', SequencedMap);

export abstract class AbstractMap<Key = unknown, Value = unknown> extends JavaMap<Key, Value> {
  protected find(key: unknown): Entry<Key, Value> | null {
    for (const entry of each(this.entrySet$())) if (equal(key, entry.getKey$())) return entry;
    return null;
  }

  size$(): number {
    return this.entrySet$().size$();
  }
  isEmpty$(): boolean {
    return this.size$() === 0;
  }
  get$Object(key: unknown): Value | null {
    return this.find(key)?.getValue$() ?? null;
  }
  containsKey$Object(key: unknown): boolean {
    return this.find(key) !== null;
  }
  containsValue$Object(value: unknown): boolean {
    return new Values(this).contains$Object(value);
  }
  put$Object$Object(_key: Key, _value: Value): Value | null {
    return refuse();
  }
  putAll$Map(other: JavaMap<Key, Value>): void {
    for (const entry of each(other.entrySet$())) this.put$Object$Object(entry.getKey$(), entry.getValue$());
  }
  remove$Object(key: unknown): Value | null {
    const entry = this.find(key);
    if (entry !== null) this.entrySet$().remove$Object(entry);
    return entry?.getValue$() ?? null;
  }
  clear$(): void {
    this.entrySet$().clear$();
  }
  keySet$(): Collection<Key> {
    return new Keys(this);
  }
  values$(): Collection<Value> {
    return new Values(this);
  }
  override equals$Object(other: unknown): boolean {
    if (other === this) return true;
    if (!isInstance(other, MAP) || (other as JavaMap).size$() !== this.size$()) return false;
    for (const entry of each(this.entrySet$()))
      if (!(other as JavaMap).holds(entry.getKey$(), entry.getValue$())) return false;
    return true;
  }
  override hashCode$(): number {
    return this.entrySet$().hashCode$();
  }
  override toString$(): string {
    const show = (part: unknown): string => (part === this ? '(this Map)' : textOf(part));
    return listed(each(this.entrySet$()), (entry) => `${show(entry.getKey$())}=${show(entry.getValue$())}`, '{', '}');
  }
}
defineClass('java.util.AbstractMap', AbstractMap);

/** Gives the keys or the values of entries. */
class PartIterator<Part> extends JavaIterator<Part> {
  constructor(
    private readonly entries: JavaIterator<Entry>,
    private readonly givesKeys: boolean,
  ) {
    super();
  }
  hasNext$(): boolean {
    return this.entries.hasNext$();
  }
  next$(): Part {
    const entry = this.entries.next$();
    return (this.givesKeys ? entry.getKey$() : entry.getValue$()) as Part;
  }
  override remove$(): void {
    this.entries.remove$();
  }
}

/** The keys of a map, as a set. */
export class Keys<Key, Source extends JavaMap<Key, unknown> = JavaMap<Key, unknown>> extends AbstractSet<Key> {
  constructor(public map: Source) {
    super();
  }
  size$(): number {
    return this.map.size$();
  }
  iterator$(): JavaIterator<Key> {
    return new PartIterator(this.map.entrySet$().iterator$(), true);
  }
  override contains$Object(key: unknown): boolean {
    return this.map.containsKey$Object(key);
  }
  override remove$Object(key: unknown): boolean {
    const size = this.map.size$();
    this.map.remove$Object(key);
    return this.map.size$() < size;
  }
  override clear$(): void {
    this.map.clear$();
  }
}

/** A set that keeps its items as the keys of a map. */
export class SetInMap<Key, Source extends JavaMap<Key, unknown> = JavaMap<Key, unknown>> extends Keys<Key, Source> {
  override add$Object(key: Key): boolean {
    return this.map.put$Object$Object(key, JavaBoolean.valueOf$boolean(true)) === null;
  }
  override clone$(): unknown {
    return Object.assign(super.clone$() as this, { map: this.map.clone$() });
  }
}

class Values<Value> extends AbstractCollection<Value> {
  constructor(private readonly map: JavaMap<unknown, Value>) {
    super();
  }
  size$(): number {
    return this.map.size$();
  }
  iterator$(): JavaIterator<Value> {
    return new PartIterator(this.map.entrySet$().iterator$(), false);
  }
  override clear$(): void {
    this.map.clear$();
  }
}

/** The entries of a map that can go through them itself. */
export class Entries<Key, Value> extends AbstractSet<Entry<Key, Value>> {
  constructor(private readonly map: JavaMap<Key, Value> & { entries(): JavaIterator<Entry<Key, Value>> }) {
    super();
  }
  size$(): number {
    return this.map.size$();
  }
  iterator$(): JavaIterator<Entry<Key, Value>> {
    return this.map.entries();
  }
  override contains$Object(entry: Entry): boolean {
    return isInstance(entry, ENTRY) && this.map.holds(entry.getKey$(), entry.getValue$());
  }
}
