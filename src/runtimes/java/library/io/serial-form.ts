import { Access, has } from '../../classes/class-file.ts';
import type { Long } from '../../vm/longs.ts';
import { JavaObject, Serializable } from '../../vm/object.ts';
import { defineInterface, type KeyedMember, libraryType, type Type, typeFor } from '../../vm/type.ts';
import type { DataInput, DataOutput } from './data.ts';

// The names and numbers here are those of the Java Object Serialization Specification, chapter 6.

export const MAGIC = 0xaced_0005 | 0;
export const FIRST_HANDLE = 0x7e_0000;
// biome-ignore format: a table
export const Tag = {
  null: 0x70, reference: 0x71, descriptor: 0x72, object: 0x73, string: 0x74, array: 0x75, class: 0x76, block: 0x77,
  end: 0x78, reset: 0x79, longBlock: 0x7a, longString: 0x7c, enum: 0x7e,
} as const;
export const Flag = { hasExtras: 1, serializable: 2, externalizable: 4, inBlocks: 8, enum: 16 } as const;

export const SERIALIZABLE = typeFor(Serializable);
abstract class Externalizable extends Serializable {}
export const EXTERNALIZABLE = defineInterface('java.io.Externalizable', Externalizable);

export type ObjectSink = DataOutput & { writeObject$Object(value: unknown): void };
export type ObjectSource = DataInput & { readObject$(): unknown };

/** Fields by their Java names. A boolean is 0 or 1 when it is read. */
export type Values = Record<string, unknown>;

/** What one class of the library, without its superclasses, puts in a stream. */
export interface SerialForm<Instance> {
  readonly uid: Long;
  /** The descriptor of each field, such as `D` or `Ljava.lang.String;`. */
  readonly fields?: Readonly<Record<string, string>>;
  /** By default, a field `x` is the property `$x`. */
  get?(object: Instance): Values;
  /** The values are of the right types, and zero or null where the stream had none. `source` has what `extras` wrote. */
  set?(object: Instance, values: Values, source: ObjectSource): void;
  /** Writes what follows the fields. */
  extras?(object: Instance, sink: ObjectSink): void;
}

const forms = new Map<Type, SerialForm<JavaObject>>();

/** Lets a class of the library be serialised. Its Javadoc's "Serialized Form" page has the fields, and `serialver` the number. */
export function defineSerialForm<Instance>(name: string, form: SerialForm<Instance>): void {
  forms.set(libraryType(name), form as SerialForm<JavaObject>);
}

export interface SerialField {
  readonly name: string;
  readonly descriptor: string;
  readonly key: string;
}

/** How one class of an object's ancestry is written and read. */
export interface Layer {
  readonly type: Type;
  /** In the stream's order: the primitives and then the rest, each by name. */
  readonly fields: readonly SerialField[];
  readonly form: SerialForm<JavaObject> | undefined;
  /** The keys of a robot's own methods. */
  readonly writer: string | undefined;
  readonly reader: string | undefined;
}

export const isPrimitive = ({ descriptor }: { readonly descriptor: string }): boolean => descriptor.length === 1;

export function ownMethod(type: Type, name: string, descriptor: string): KeyedMember | undefined {
  return type.declaration?.methods.find(
    (method) => method.name === name && method.descriptor === descriptor && !has(method, Access.static),
  );
}

const layers = new WeakMap<Type, Layer>();

export function layerOf(type: Type): Layer {
  let layer = layers.get(type);
  if (layer === undefined) {
    const form = forms.get(type);
    const declared = type.declaration?.fields.filter((field) => !has(field, Access.static | Access.transient));
    const isBare = type.isA(EXTERNALIZABLE) || !type.isA(SERIALIZABLE) || isEnum(type);
    const fields = (
      isBare
        ? []
        : (declared ??
          Object.entries(form?.fields ?? {}).map(([name, descriptor]) => ({ name, descriptor, key: `$${name}` })))
    ).toSorted((a, b) => Number(isPrimitive(b)) - Number(isPrimitive(a)) || (a.name < b.name ? -1 : 1));
    const writer = ownMethod(type, 'writeObject', '(Ljava.io.ObjectOutputStream;)V')?.key;
    layer = {
      type,
      fields,
      form,
      writer,
      reader: ownMethod(type, 'readObject', '(Ljava.io.ObjectInputStream;)V')?.key,
    };
    layers.set(type, layer);
  }
  return layer;
}

export const isEnum = (type: Type): boolean => type.isA(libraryType('java.lang.Enum'));

/** The next class up that a stream describes. */
export const serialParent = ({ superclass, element }: Type): Type | null =>
  element === null && superclass?.isA(SERIALIZABLE) ? superclass : null;

export const call = (object: unknown, key: string, ...args: unknown[]): unknown =>
  Reflect.apply(Reflect.get(object as object, key), object, args);

/** What `writeReplace` or `readResolve` makes of an object, if its class has one. The library's have these plain names. */
export function replaced(object: unknown, name: string): unknown {
  if (!(object instanceof JavaObject)) return object;
  for (let type: Type | null = object.javaType; type?.declaration; type = type.superclass) {
    const method = ownMethod(type, name, '()Ljava.lang.Object;');
    if (method !== undefined)
      return type === object.javaType || !has(method, Access.private) ? call(object, method.key) : object;
  }
  return name in object ? call(object, name) : object;
}
