import { arrayOf } from '../../vm/arrays.ts';
import { Cloneable, classObject, JavaObject, OBJECT, Serializable } from '../../vm/object.ts';
import { defineClass, type Type } from '../../vm/type.ts';
import { cast, nonNull } from '../../vm/values.ts';
import type { JavaClass } from '../lang/class.ts';
import { constantsOf, Enum } from '../lang/enum.ts';
import { ClassCastException, IllegalArgumentException } from '../lang/throwable.ts';
import { BucketMap, type Node, NodeIterator } from './buckets.ts';
import { type Collection, itemsOf } from './collection.ts';
import type { JavaIterator } from './iterator.ts';
import { type Entry, type JavaMap, SetInMap } from './map.ts';

function constantsIn(type: Type): Enum[] {
  const constants = constantsOf(type);
  if (constants === null) throw new ClassCastException(`${type.name} not an enum`);
  return constants;
}

function typeIn(keys: Collection<Enum>): Type {
  if (keys.isEmpty$()) throw new IllegalArgumentException('Collection is empty');
  return keys.iterator$().next$().declaringType();
}

/** Each constant has a bucket to itself. */
export class EnumMap<Value = unknown> extends BucketMap<Enum, Value> {
  keyType = OBJECT;

  keyedBy(type: Type): this {
    this.capacity = constantsIn(type).length;
    this.keyType = type;
    return this;
  }
  protected override hash(key: unknown): number {
    return key instanceof Enum && key.ordinal$() < this.capacity ? key.ordinal$() : 0;
  }
  protected bucketOf(hash: number): number {
    return hash;
  }
  protected override add(key: Enum, value: Value, hash: number): void {
    super.add(cast(nonNull(key), this.keyType), value, hash, false);
  }
  protected insert(node: Node<Enum, Value>): void {
    this.pushFront(node);
  }
  override entries(): JavaIterator<Entry<Enum, Value>> {
    return new NodeIterator(this, false);
  }

  new$Class({ type }: JavaClass): void {
    this.keyedBy(type);
  }
  override new$Map(other: JavaMap<Enum, Value>): void {
    this.keyedBy(other instanceof EnumMap ? other.keyType : typeIn(other.keySet$())).putAll$Map(other);
  }
  new$EnumMap(other: EnumMap<Value>): void {
    this.new$Map(other);
  }
  put$Enum$Object(key: Enum, value: Value): Value | null {
    return this.store(key, value);
  }
}
defineClass('java.util.EnumMap', EnumMap, Cloneable, Serializable);

export function enumSet(type: Type, constants: readonly Enum[]): EnumSet {
  const set = new EnumSet(new EnumMap().keyedBy(type));
  for (const constant of constants) set.add$Object(constant);
  return set;
}

const of = (...constants: Enum[]): EnumSet => enumSet((constants[0] as Enum).declaringType(), constants);

export class EnumSet extends SetInMap<Enum, EnumMap> {
  static readonly noneOf$Class = ({ type }: JavaClass): EnumSet => enumSet(type, []);
  static readonly allOf$Class = ({ type }: JavaClass): EnumSet => enumSet(type, constantsIn(type));
  static readonly of$Enum$EnumArray = (first: Enum, rest: Enum[]): EnumSet =>
    enumSet(first.declaringType(), [first, ...rest]);
  static readonly copyOf$EnumSet = (other: EnumSet): unknown => other.clone$();
  static readonly copyOf$Collection = (other: Collection<Enum>): unknown =>
    other instanceof EnumSet ? other.clone$() : enumSet(typeIn(other), other.toArray$());
  static readonly complementOf$EnumSet = (other: EnumSet): EnumSet =>
    enumSet(
      other.map.keyType,
      constantsIn(other.map.keyType).filter((constant) => !other.contains$Object(constant)),
    );
  static readonly range$Enum$Enum = (from: Enum, to: Enum): EnumSet => {
    if (from.compareTo$Enum(to) > 0) throw new IllegalArgumentException(`${from.name$()} > ${to.name$()}`);
    return enumSet(from.declaringType(), constantsIn(from.declaringType()).slice(from.ordinal$(), to.ordinal$() + 1));
  };

  static {
    for (let count = 1; count <= 5; count++) Object.assign(EnumSet, { [`of${'$Enum'.repeat(count)}`]: of });
  }

  constructor(map = new EnumMap()) {
    super(map);
  }

  writeReplace(): SerialEnumSet {
    return new SerialEnumSet(classObject(this.map.keyType) as JavaClass, arrayOf('[Ljava.lang.Enum;', itemsOf(this)));
  }
}
defineClass('java.util.EnumSet', EnumSet, Cloneable, Serializable);

/** What stands for an `EnumSet` in a stream. */
class SerialEnumSet extends JavaObject {
  constructor(
    readonly $elementType: JavaClass | null = null,
    readonly $elements: readonly Enum[] = [],
  ) {
    super();
  }

  readResolve(): EnumSet {
    return enumSet(nonNull(this.$elementType).type, this.$elements);
  }
}
defineClass('java.util.EnumSet$SerializationProxy', SerialEnumSet, Serializable);
