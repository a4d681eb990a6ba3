import { clamp } from '../../../../core/maths.ts';
import type { JavaArray } from '../../vm/arrays.ts';
import type { Long } from '../../vm/longs.ts';
import { classObject } from '../../vm/object.ts';
import { described } from '../../vm/type.ts';
import { cast, hashOf } from '../../vm/values.ts';
import '../lang/builders.ts';
import '../awt/color.ts';
import '../geom/line.ts';
import '../geom/path.ts';
import '../geom/rectangle.ts';
import '../geom/rounded.ts';
import type { JavaClass } from '../lang/class.ts';
import { each } from '../lang/iterable.ts';
import { JavaString, type Text, textOfChars } from '../lang/string.ts';
import type { ArrayList } from '../util/array-list.ts';
import { copyOf } from '../util/arrays.ts';
import type { BitSet } from '../util/bit-set.ts';
import '../util/bit-set.ts';
import { type Collection, itemsOf } from '../util/collection.ts';
import { type Comparator, sort } from '../util/comparator.ts';
import type { EnumMap } from '../util/enum-map.ts';
import '../util/enum-map.ts';
import type { Random } from '../util/random.ts';
import '../util/random.ts';
import type { HashMap, HashSet } from '../util/hash-map.ts';
import type { Hashtable } from '../util/hashtable.ts';
import '../util/hashtable.ts';
import '../util/linked-list.ts';
import type { List } from '../util/list.ts';
import type { Entry, JavaMap, Pair } from '../util/map.ts';
import type { PriorityQueue } from '../util/priority-queue.ts';
import '../util/priority-queue.ts';
import type { TreeMap, TreeSet } from '../util/tree-map.ts';
import '../util/tree-map.ts';
import '../util/unmodifiable.ts';
import type { Vector } from '../util/vector.ts';
import '../util/vector.ts';
import { defineSerialForm, type ObjectSink, type ObjectSource, type SerialForm, type Values } from './serial-form.ts';

const OBJECT = 'Ljava.lang.Object;';
const COMPARATOR = 'Ljava.util.Comparator;';
type Order = Comparator<unknown> | null;

export function writeItems(items: Collection, sink: ObjectSink, size = items.size$()): void {
  sink.writeInt$int(size);
  for (const item of each(items)) sink.writeObject$Object(item);
}

export function readItems(source: ObjectSource, add: (item: unknown) => unknown, count = source.readInt$()): void {
  for (let left = count; left > 0; left--) add(source.readObject$());
}

function writeEntries(map: JavaMap, sink: ObjectSink, entries: Iterable<Entry> = each(map.entrySet$())): void {
  sink.writeInt$int(map.size$());
  for (const entry of entries) {
    sink.writeObject$Object(entry.getKey$());
    sink.writeObject$Object(entry.getValue$());
  }
}

const readEntries = (map: JavaMap, source: ObjectSource, count = source.readInt$()): void =>
  readItems(source, (key) => map.put$Object$Object(key, source.readObject$()), count);

/** A form whose one field is a property of another name. */
export const holding = (uid: Long, name: string, descriptor: string, property: string): SerialForm<Values> => ({
  uid,
  fields: { [name]: descriptor },
  get: (object) => ({ [name]: object[property] }),
  set(object, values) {
    object[property] = descriptor === 'Z' ? values[name] === 1 : values[name];
  },
});

defineSerialForm('java.lang.Number', { uid: -8742448824652078965n });
for (const [name, descriptor, uid] of [
  ['Integer', 'I', 1360826667806852920n],
  ['Long', 'J', 4290774380558885855n],
  ['Short', 'S', 7515723908773894738n],
  ['Byte', 'B', -7183698231559129828n],
  ['Double', 'D', -9172774392245257468n],
  ['Float', 'F', -2671257302660747028n],
  ['Boolean', 'Z', -3665804199014368530n],
  ['Character', 'C', 3786198910865385080n],
] as const)
  defineSerialForm(`java.lang.${name}`, holding(uid, 'value', descriptor, 'value'));

defineSerialForm<Text>('java.lang.StringBuffer', {
  uid: 3388685877147921107n,
  fields: { count: 'I', shared: 'Z', value: '[C' },
  get: ({ value }) => ({ count: value.length, shared: false, value: new JavaString(value).toCharArray$() }),
  set(text, { count, value }) {
    text.value = textOfChars(value as number[], 0, count as number);
  },
  extras() {},
});
defineSerialForm<Text>('java.lang.StringBuilder', {
  uid: 4383685877147921099n,
  set(text, _, source) {
    const count = source.readInt$();
    text.value = textOfChars(cast(source.readObject$(), described('[C')), 0, count);
  },
  extras({ value }, sink) {
    sink.writeInt$int(value.length);
    sink.writeObject$Object(new JavaString(value).toCharArray$());
  },
});

defineSerialForm<ArrayList>('java.util.ArrayList', {
  uid: 8683452581122892189n,
  fields: { size: 'I' },
  get: ({ items }) => ({ size: items.length }),
  set(list, { size }, source) {
    source.readInt$();
    readItems(source, (item) => list.items.push(item), size as number);
  },
  extras: writeItems,
});
for (const [name, uid] of [
  ['LinkedList', 876323262645176354n],
  ['ArrayDeque', 2340985798034038923n],
] as const)
  defineSerialForm<List>(`java.util.${name}`, {
    uid,
    set: (list, _, source) => readItems(source, (item) => list.addLast$Object(item)),
    extras: writeItems,
  });
defineSerialForm<Vector>('java.util.Vector', {
  uid: -2767605614048989439n,
  fields: { capacityIncrement: 'I', elementCount: 'I', elementData: `[${OBJECT}` },
  get: (vector) => ({
    capacityIncrement: 0,
    elementCount: vector.items.length,
    elementData: copyOf(vector.toArray$(), vector.capacity$()),
  }),
  set(vector, { elementCount, elementData }) {
    vector.items = (elementData as JavaArray).slice(0, elementCount as number);
  },
  extras() {},
});
defineSerialForm('java.util.Stack', { uid: 1224463164541339165n });
defineSerialForm('java.util.Arrays$ArrayList', holding(-2764017481108945198n, 'a', `[${OBJECT}`, 'array'));
defineSerialForm<PriorityQueue<unknown>>('java.util.PriorityQueue', {
  uid: -7720805057305804111n,
  fields: { size: 'I', comparator: COMPARATOR },
  get: ({ heap, order }) => ({ size: heap.length, comparator: order }),
  set(queue, { size, comparator }, source) {
    queue.order = comparator as Order;
    source.readInt$();
    readItems(source, (item) => queue.heap.push(item), size as number);
  },
  extras: (queue, sink) => writeItems(queue, sink, Math.max(2, queue.heap.length + 1)),
});

defineSerialForm<HashMap>('java.util.HashMap', {
  uid: 362498820763181265n,
  fields: { loadFactor: 'F', threshold: 'I' },
  get: (map) => ({
    loadFactor: map.loadFactor,
    threshold: map.table.length === 0 ? 0 : Math.floor(map.capacity * map.loadFactor),
  }),
  set(map, { loadFactor }, source) {
    const [, count] = [source.readInt$(), source.readInt$()];
    // A table that is read is sized for its entries, whatever size it had.
    map.new$int$float(Math.max(16, Math.floor(count / clamp(loadFactor as number, 0.25, 4) + 1)), loadFactor as number);
    readEntries(map, source, count);
  },
  extras(map, sink) {
    sink.writeInt$int(map.capacity);
    writeEntries(map, sink);
  },
});
defineSerialForm('java.util.LinkedHashMap', holding(3801124242820219131n, 'accessOrder', 'Z', 'isInAccessOrder'));
defineSerialForm<HashSet>('java.util.HashSet', {
  uid: -5024744406713321676n,
  set(set, _, source) {
    const [, loadFactor, count] = [source.readInt$(), source.readFloat$(), source.readInt$()];
    set.new$int$float(Math.floor(count * Math.min(1 / loadFactor, 4)), loadFactor);
    readItems(source, (item) => set.map.put$Object$Object(item, set), count);
  },
  extras(set, sink) {
    sink.writeInt$int(set.map.capacity);
    sink.writeFloat$float(set.map.loadFactor);
    writeItems(set, sink);
  },
});
defineSerialForm('java.util.LinkedHashSet', { uid: -2851667679971038690n });
defineSerialForm<Hashtable>('java.util.Hashtable', {
  uid: 1421746759512286392n,
  fields: { loadFactor: 'F', threshold: 'I' },
  get: ({ loadFactor, capacity }) => ({ loadFactor, threshold: Math.floor(capacity * loadFactor) }),
  set(table, values, source) {
    const [had, count, loadFactor] = [source.readInt$(), source.readInt$(), values.loadFactor as number];
    const wanted = Math.floor((count + Math.floor(count / 20)) / loadFactor) + 3;
    table.new$int$float(
      Math.min(wanted - 1 + (wanted % 2), Math.max(had, Math.floor(count / loadFactor) + 1)),
      loadFactor,
    );
    readEntries(table, source, count);
  },
  // Its buckets come from the last, as in an iterator, but each from its oldest key.
  extras(table, sink) {
    sink.writeInt$int(table.capacity);
    const bucket = (entry: Entry): number => (hashOf(entry.getKey$()) & 0x7fffffff) % table.capacity;
    writeEntries(
      table,
      sink,
      sort(itemsOf(table.entrySet$()).reverse(), (a, b) => bucket(b) - bucket(a)),
    );
  },
});
defineSerialForm('java.util.Collections$ReverseComparator', { uid: 7207038068494060240n });
defineSerialForm<TreeMap>('java.util.TreeMap', {
  uid: 919286545866124006n,
  fields: { comparator: COMPARATOR },
  get: (map) => ({ comparator: map.comparator$() }),
  set(map, { comparator }, source) {
    map.order = comparator as Order;
    readEntries(map, source);
  },
  extras: writeEntries,
});
defineSerialForm<TreeSet>('java.util.TreeSet', {
  uid: -2479143000061671589n,
  set(set, _, source) {
    set.map.order = cast(source.readObject$(), described(COMPARATOR));
    readItems(source, (item) => set.map.put$Object$Object(item, set));
  },
  extras(set, sink) {
    sink.writeObject$Object(set.comparator$());
    writeItems(set, sink);
  },
});
defineSerialForm<EnumMap>('java.util.EnumMap', {
  uid: 458661240069192865n,
  fields: { keyType: 'Ljava.lang.Class;' },
  get: (map) => ({ keyType: classObject(map.keyType) }),
  set: (map, { keyType }, source) => readEntries(map.keyedBy((keyType as JavaClass).type), source),
  extras: writeEntries,
});
defineSerialForm('java.util.EnumSet$SerializationProxy', {
  uid: 362491234563181265n,
  fields: { elementType: 'Ljava.lang.Class;', elements: '[Ljava.lang.Enum;' },
});
defineSerialForm<Random>('java.util.Random', {
  uid: 3905348978240129619n,
  fields: { haveNextNextGaussian: 'Z', nextNextGaussian: 'D', seed: 'J' },
  get: ({ generator: { state, spare } }) => ({
    haveNextNextGaussian: spare !== null,
    nextNextGaussian: spare ?? 0,
    seed: Number(state),
  }),
  set: ({ generator }, { haveNextNextGaussian, nextNextGaussian, seed }) =>
    Object.assign(generator, { state: BigInt(seed as Long), spare: haveNextNextGaussian ? nextNextGaussian : null }),
  extras() {},
});
defineSerialForm<BitSet>('java.util.BitSet', {
  uid: 7997698588986878753n,
  fields: { bits: '[J' },
  get: (set) => ({ bits: set.toLongArray$() }),
  set: (set, { bits }) => set.holding(bits as Long[]),
  extras() {},
});
for (const [name, uid] of [
  ['SimpleEntry', -8499721149061103585n],
  ['SimpleImmutableEntry', 7138329143949025153n],
] as const) {
  defineSerialForm<Pair<unknown, unknown>>(`java.util.AbstractMap$${name}`, {
    uid,
    fields: { key: OBJECT, value: OBJECT },
    get: ({ key, value }) => ({ key, value }),
    set: (pair, { key, value }) => pair.new$Object$Object(key, value),
  });
}
for (const [name, uid, field, type] of [
  ['Collection', 1820017752578914078n, 'c', 'Collection'],
  ['Set', -9215047833775013803n, 'c', 'Collection'],
  ['List', -283967356065247728n, 'list', 'List'],
  ['Map', -1034234728574286014n, 'm', 'Map'],
] as const)
  defineSerialForm(`java.util.Collections$Unmodifiable${name}`, holding(uid, field, `Ljava.util.${type};`, 'source'));

const FRAME = 'x y width height';
const SHAPES = [
  ['Point2D', 'x y', 6150783262733311327n, -2870572449815403710n],
  ['Line2D', 'x1 y1 x2 y2', 7979627399746467499n, 6161772511649436349n],
  ['Rectangle2D', FRAME, 7771313791441850493n, 3798716824173675777n],
  ['Ellipse2D', FRAME, 5555464816372320683n, -6633761252372475977n],
  ['RoundRectangle2D', `${FRAME} arcwidth archeight`, 1048939333485206117n, -3423150618393866922n],
] as const;

function defineNumbers(name: string, uid: Long, names: string, descriptor: string): void {
  defineSerialForm(`java.awt.${name}`, {
    uid,
    fields: Object.fromEntries(names.split(' ').map((field) => [field, descriptor])),
  });
}

for (const [name, names, doubleUid, floatUid] of SHAPES) {
  defineNumbers(`geom.${name}$Double`, doubleUid, names, 'D');
  defineNumbers(`geom.${name}$Float`, floatUid, names, 'F');
}
defineNumbers('Point', -5276940640259749850n, 'x y', 'I');
defineNumbers('Dimension', 4723952579491349524n, 'width height', 'I');
defineNumbers('Rectangle', -4345857070255674764n, FRAME, 'I');
defineSerialForm('java.awt.Polygon', {
  uid: -6460061437900069969n,
  fields: { npoints: 'I', xpoints: '[I', ypoints: '[I' },
});
defineSerialForm('java.awt.Color', holding(118526816881161077n, 'value', 'I', 'value'));
