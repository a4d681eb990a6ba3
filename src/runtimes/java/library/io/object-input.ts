import { Access, has } from '../../classes/class-file.ts';
import { asArray } from '../../vm/arrays.ts';
import { l2d } from '../../vm/longs.ts';
import { burn, machine, unsupported } from '../../vm/machine.ts';
import { classObject, type JavaObject } from '../../vm/object.ts';
import { defineClass, defineInterface, type Type } from '../../vm/type.ts';
import { cast, checkStore } from '../../vm/values.ts';
import { construct } from '../lang/class.ts';
import { Enum } from '../lang/enum.ts';
import { ClassCastException, ClassNotFoundException } from '../lang/throwable.ts';
import { DataInput, dataFrom } from './data.ts';
import {
  InvalidClassException,
  NotActiveException,
  OptionalDataException,
  StreamCorruptedException,
} from './exceptions.ts';
import {
  call,
  EXTERNALIZABLE,
  FIRST_HANDLE,
  Flag,
  isEnum,
  isPrimitive,
  type Layer,
  layerOf,
  MAGIC,
  type ObjectSource,
  ownMethod,
  replaced,
  SERIALIZABLE,
  type SerialField,
  Tag,
  type Values,
} from './serial-form.ts';
import { InputStream, MemoryInput } from './streams.ts';

const OBJECT_COST = 60;
const NOTHING = -2;

/** A class as the stream describes it, which may not be as the robot has it now. */
class Described {
  flags = 0;
  readonly fields: { readonly name: string; readonly descriptor: string }[] = [];
  parent: Described | null = null;
  isWhole = false;

  constructor(
    readonly name: string,
    readonly known: Type | undefined,
  ) {}

  get type(): Type {
    if (this.known === undefined) throw new ClassNotFoundException(this.name);
    return this.known;
  }
}

function corrupted(cause: string): never {
  throw new StreamCorruptedException(cause);
}

function checked(value: unknown, descriptor: string): unknown {
  if (value === null || descriptor.length === 1) return value;
  const type = machine().executable.find(descriptor.startsWith('L') ? descriptor.slice(1, -1) : descriptor);
  if (type === undefined) throw new ClassCastException(`cannot assign to a field of type ${descriptor}`);
  return cast(value, type);
}

/** An instance on which only the constructor of the nearest class that is not serialisable has run. */
function blank(type: Type): JavaObject {
  const isAbstract = type.isInterface || has(type.declaration ?? { access: 0 }, Access.abstract);
  if (isAbstract || isEnum(type) || type.element !== null || !type.isA(SERIALIZABLE))
    throw new InvalidClassException(`${type.name}; class invalid for deserialization`);
  let base = type;
  for (; base.isA(SERIALIZABLE); base = base.superclass as Type)
    if (base.declaration === null && layerOf(base).form === undefined) unsupported(`the serialising of ${base.name}`);
  type.declaration?.statics();
  const object = type.allocate<JavaObject>();
  const key = base.declaration === null ? 'new$' : ownMethod(base, '<init>', '()V')?.key;
  if (key === undefined) throw new InvalidClassException(`${type.name}; no valid constructor`);
  call(object, key);
  return object;
}

abstract class ObjectInput extends DataInput {}
defineInterface('java.io.ObjectInput', ObjectInput);

export class ObjectInputStream extends InputStream {
  private source: InputStream = new MemoryInput();
  private ahead = NOTHING;
  private readonly raw = dataFrom(() => {
    const byte = this.peek();
    this.ahead = NOTHING;
    return byte;
  });
  private leftInBlock = 0;
  private handles: unknown[] = [];
  /** Reads the fields of the class whose `readObject` is running. */
  private readFields: (() => void) | null = null;

  private peek(): number {
    if (this.ahead === NOTHING) this.ahead = this.source.read$();
    return this.ahead;
  }

  private isInBlock(): boolean {
    while (
      this.leftInBlock <= 0 &&
      (this.peek() === Tag.block || this.peek() === Tag.longBlock || this.peek() === Tag.reset)
    ) {
      const tag = this.raw.readByte$();
      if (tag === Tag.reset) this.handles = [];
      else this.leftInBlock = tag === Tag.block ? this.raw.readUnsignedByte$() : this.raw.readInt$();
    }
    return this.leftInBlock > 0;
  }

  private skipToEnd(): void {
    while (this.isInBlock() || this.peek() !== Tag.end) {
      if (this.leftInBlock > 0) for (; this.leftInBlock > 0; this.leftInBlock--) this.raw.readByte$();
      else this.any();
    }
    this.raw.readByte$();
  }

  private keep<Value>(value: Value): Value {
    this.handles.push(value);
    return value;
  }

  private any(): unknown {
    burn(OBJECT_COST);
    const tag = this.raw.readByte$();
    if (tag === Tag.null) return null;
    if (tag === Tag.reference)
      return this.handles[this.raw.readInt$() - FIRST_HANDLE] ?? corrupted('invalid handle value');
    if (tag === Tag.string) return this.keep(this.raw.readUTF$());
    if (tag === Tag.longString) return this.keep(this.raw.utf(l2d(this.raw.readLong$())));
    if (tag === Tag.descriptor) return this.newDescribed();
    if (tag === Tag.class) return this.keep(classObject(this.described().type));
    if (tag === Tag.array) return this.array(this.described().type);
    if (tag !== Tag.enum && tag !== Tag.object) corrupted(`invalid type code: ${(tag & 0xff).toString(16)}`);
    const described = this.described();
    const handle = this.handles.push(null) - 1;
    const value =
      tag === Tag.enum
        ? Enum.valueOf$Class$String(described, this.text())
        : replaced(this.object(described, handle), 'readResolve');
    this.handles[handle] = value;
    return value;
  }

  private value(): unknown {
    const value = this.any();
    return value instanceof Described ? corrupted('unexpected class descriptor') : value;
  }

  private text(): string {
    const value = this.any();
    return typeof value === 'string' ? value : corrupted('a name is missing');
  }

  private described(): Described {
    const value = this.any();
    return value instanceof Described && value.isWhole ? value : corrupted('a class descriptor is missing');
  }

  private newDescribed(): Described {
    const name = this.raw.readUTF$();
    const described = this.keep(new Described(name, machine().executable.find(name)));
    this.raw.readLong$();
    described.flags = this.raw.readByte$();
    for (let left = this.raw.readShort$(); left > 0; left--) {
      const [code, name] = [String.fromCharCode(this.raw.readByte$()), this.raw.readUTF$()];
      if (!'ZBCSIJFDL['.includes(code)) corrupted(`invalid type of field ${name}`);
      described.fields.push({ name, descriptor: code === 'L' || code === '[' ? `L${this.text()}` : code });
    }
    this.skipToEnd();
    if (this.peek() === Tag.null) this.any();
    else described.parent = this.described();
    described.isWhole = true;
    return described;
  }

  /** It grows as it is read, so that a false length costs nothing. */
  private array(type: Type): unknown[] {
    const { descriptor } = type.element ?? corrupted(`${type.name} is no array`);
    const length = this.raw.readInt$();
    if (length < 0) corrupted('Array length is negative');
    const array = this.keep(asArray<unknown>(type, []));
    while (array.length < length) {
      const item = descriptor.length === 1 ? this.raw.primitive(descriptor) : this.value();
      if (descriptor.length > 1) checkStore(array, item);
      array.push(item);
    }
    return array;
  }

  /** Reads the fields that the stream has, and gives those of `wanted`. */
  private values({ name: owner, fields }: Described, wanted: readonly SerialField[]): Values {
    const values: Values = Object.create(null);
    burn(4 * fields.length * wanted.length);
    for (const field of wanted) values[field.name] = isPrimitive(field) ? 0 : null;
    for (const field of fields) {
      const value = isPrimitive(field) ? this.raw.primitive(field.descriptor) : this.value();
      const own = wanted.find(({ name }) => name === field.name);
      if (own === undefined) continue;
      if ((isPrimitive(own) || isPrimitive(field)) && own.descriptor !== field.descriptor)
        throw new InvalidClassException(`${owner}; incompatible types for field ${field.name}`);
      values[field.name] = checked(value, own.descriptor);
    }
    return values;
  }

  private object(described: Described, handle: number): JavaObject {
    const { type } = described;
    if (type.superclass?.name === 'java.lang.Record' && type.isA(SERIALIZABLE)) return this.record(described);
    const isExternal = type.isA(EXTERNALIZABLE);
    if (isExternal !== ((described.flags & Flag.externalizable) !== 0))
      throw new InvalidClassException(`${type.name}; Serializable incompatible with Externalizable`);
    const object = isExternal ? construct<JavaObject>(type) : blank(type);
    this.handles[handle] = object;
    if (!isExternal) this.layers(object, described);
    else {
      call(object, 'readExternal$ObjectInput', this);
      this.skipToEnd();
    }
    return object;
  }

  private record(described: Described): JavaObject {
    const { type } = described;
    const parts = type.declaration?.fields.filter((field) => !has(field, Access.static)) ?? [];
    const values = this.values(described, parts);
    const key = ownMethod(type, '<init>', `(${parts.map(({ descriptor }) => descriptor).join('')})V`)?.key;
    return construct(
      type,
      key,
      parts.map(({ name, descriptor }) => (descriptor === 'Z' ? Boolean(values[name]) : values[name])),
    );
  }

  private layers(object: JavaObject, described: Described): void {
    burn(OBJECT_COST);
    if (described.parent !== null) this.layers(object, described.parent);
    const { known } = described;
    if (known !== undefined && !known.isInterface && object.javaType.isA(known))
      this.layer(object, described, layerOf(known));
    else this.values(described, []);
    if (described.flags & Flag.hasExtras) this.skipToEnd();
  }

  private layer(object: JavaObject, described: Described, { fields, form, reader }: Layer): void {
    const outer = this.readFields;
    this.readFields = (): void => {
      const values = this.values(described, fields);
      if (form?.set) form.set(object, values, this as unknown as ObjectSource);
      else for (const { name, key } of fields) (object as unknown as Values)[key] = values[name];
    };
    if (reader === undefined) this.readFields();
    else call(object, reader, this);
    this.readFields = outer;
  }

  new$InputStream(source: InputStream): void {
    this.source = source;
    if (this.raw.readInt$() !== MAGIC) corrupted('invalid stream header');
  }
  read$(): number {
    if (!this.isInBlock()) return -1;
    this.leftInBlock--;
    return this.raw.readUnsignedByte$();
  }
  override available$(): number {
    return this.isInBlock() ? this.leftInBlock : 0;
  }
  readObject$(): unknown {
    if (this.isInBlock() || this.peek() === Tag.end) throw new OptionalDataException();
    return this.value();
  }
  readUnshared$(): unknown {
    return this.readObject$();
  }
  defaultReadObject$(): void {
    if (this.readFields === null) throw new NotActiveException('not in call to readObject');
    this.readFields();
  }
  override close$(): void {
    this.source.close$();
  }
}
defineClass('java.io.ObjectInputStream', ObjectInputStream, ObjectInput);
