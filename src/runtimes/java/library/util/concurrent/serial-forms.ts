import { defineSerialForm, type ObjectSource } from '../../io/serial-form.ts';
import { holding, readItems, writeItems } from '../../io/serial-forms.ts';
import { each } from '../../lang/iterable.ts';
import type { ArrayList } from '../array-list.ts';
import type { Collection } from '../collection.ts';
import type { JavaMap } from '../map.ts';
import './atomics.ts';
import './queues.ts';

const PACKAGE = 'java.util.concurrent';

/** These collections hold no null, so one marks their end. */
function readUntilNull(source: ObjectSource, add: (item: unknown) => unknown): void {
  for (let item = source.readObject$(); item !== null; item = source.readObject$()) add(item);
}

for (const [name, descriptor, uid] of [
  ['Integer', 'I', 6214790243416807050n],
  ['Long', 'J', 1927816293512124184n],
  ['Reference', 'Ljava.lang.Object;', -1848883965231344442n],
] as const)
  defineSerialForm(`${PACKAGE}.atomic.Atomic${name}`, holding(uid, 'value', descriptor, 'value'));
defineSerialForm<{ value: boolean }>(`${PACKAGE}.atomic.AtomicBoolean`, {
  uid: 4654671469794556979n,
  fields: { value: 'I' },
  get: ({ value }) => ({ value: Number(value) }),
  set(atomic, { value }) {
    atomic.value = value !== 0;
  },
});

defineSerialForm<ArrayList>(`${PACKAGE}.CopyOnWriteArrayList`, {
  uid: 8673264195747942595n,
  set: (list, _, source) => readItems(source, (item) => list.items.push(item)),
  extras: writeItems,
});
defineSerialForm<Collection>(`${PACKAGE}.ConcurrentLinkedQueue`, {
  uid: 196745693267521676n,
  set: (queue, _, source) => readUntilNull(source, (item) => queue.add$Object(item)),
  extras(queue, sink) {
    for (const item of [...each(queue), null]) sink.writeObject$Object(item);
  },
});
// A JVM also writes empty segments for Java 7's sake, and does not need them to read. We lack their classes.
defineSerialForm<JavaMap>(`${PACKAGE}.ConcurrentHashMap`, {
  uid: 7249069246763182397n,
  set: (map, _, source) => readUntilNull(source, (key) => map.put$Object$Object(key, source.readObject$())),
  extras(map, sink) {
    const items = [...each(map.entrySet$())].flatMap((entry) => [entry.getKey$(), entry.getValue$()]);
    for (const item of [...items, null, null]) sink.writeObject$Object(item);
  },
});
