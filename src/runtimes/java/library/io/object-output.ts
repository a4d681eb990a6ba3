import { Access, has } from '../../classes/class-file.ts';
import type { JavaArray } from '../../vm/arrays.ts';
import type { Long } from '../../vm/longs.ts';
import { burn, unsupported } from '../../vm/machine.ts';
import type { JavaObject } from '../../vm/object.ts';
import { defineClass, defineInterface, type Type } from '../../vm/type.ts';
import { JavaClass } from '../lang/class.ts';
import { Enum } from '../lang/enum.ts';
import { DataOutput, dataTo, LONGEST_UTF, utfBytes } from './data.ts';
import { NotActiveException, NotSerializableException } from './exceptions.ts';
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
  type ObjectSink,
  replaced,
  SERIALIZABLE,
  serialParent,
  Tag,
  type Values,
} from './serial-form.ts';
import { ByteArrayOutputStream, OutputStream, Pending } from './streams.ts';

const BLOCK = 1024;
const OBJECT_COST = 60;

/** A class that declares no number gets 0, where Java would work one out from its members. Reading here ignores it. */
function uidOf({ type, form }: Layer): Long {
  const field = type.declaration?.fields.find(
    (one) => one.name === 'serialVersionUID' && one.descriptor === 'J' && has(one, Access.static),
  );
  return form?.uid ?? (field === undefined || isEnum(type) ? 0 : (type.declaration?.statics()[field.key] as Long));
}

function flagsOf({ type, form, writer }: Layer): number {
  if (isEnum(type)) return Flag.enum | Flag.serializable;
  if (type.isA(EXTERNALIZABLE)) return Flag.externalizable | Flag.inBlocks;
  return type.isA(SERIALIZABLE) ? Flag.serializable | (writer || form?.extras ? Flag.hasExtras : 0) : 0;
}

abstract class ObjectOutput extends DataOutput {}
defineInterface('java.io.ObjectOutput', ObjectOutput);

export class ObjectOutputStream extends OutputStream {
  private target: OutputStream = new ByteArrayOutputStream();
  /** What is ready for the target. */
  private readonly ready = new Pending();
  private readonly raw = dataTo((byte) => this.ready.add(byte));
  /** Primitives that are written outside an object's fields go in blocks. */
  private readonly block = new Pending();
  private readonly handles = new Map<unknown, number>();
  private handleCount = 0;
  /** How many calls of `writeObject` are under way. The outermost passes the bytes on. */
  private depth = 0;
  private current: readonly [JavaObject, Layer] | null = null;

  private endBlock(): void {
    const { length } = this.block;
    if (length === 0) return;
    this.raw.writeByte$int(length > 0xff ? Tag.longBlock : Tag.block);
    this.raw.primitive(length > 0xff ? 'I' : 'B', length);
    this.ready.addAll(this.block.drain());
  }

  /** Writes null or a reference back, if that will do. */
  private isKnown(value: unknown): boolean {
    const handle = this.handles.get(value);
    if (value !== null && handle === undefined) return false;
    this.raw.writeByte$int(handle === undefined ? Tag.null : Tag.reference);
    if (handle !== undefined) this.raw.writeInt$int(FIRST_HANDLE + handle);
    return true;
  }

  private describe(type: Type | null): void {
    if (this.isKnown(type) || type === null) return;
    const layer = layerOf(type);
    this.handles.set(type, this.handleCount++);
    this.raw.writeByte$int(Tag.descriptor);
    this.raw.writeUTF$String(type.name);
    this.raw.writeLong$long(uidOf(layer));
    this.raw.writeByte$int(flagsOf(layer));
    this.raw.writeShort$int(layer.fields.length);
    for (const field of layer.fields) {
      this.raw.writeByte$int(field.descriptor.charCodeAt(0));
      this.raw.writeUTF$String(field.name);
      if (!isPrimitive(field)) this.value(field.descriptor.replaceAll('.', '/'));
    }
    this.raw.writeByte$int(Tag.end);
    this.describe(serialParent(type));
  }

  private begin(tag: number, type: Type, value: unknown): void {
    this.raw.writeByte$int(tag);
    this.describe(type);
    this.handles.set(value, this.handleCount++);
  }

  private text(text: string): void {
    const bytes = utfBytes(text);
    const isLong = bytes.length > LONGEST_UTF;
    this.handles.set(text, this.handleCount++);
    this.raw.writeByte$int(isLong ? Tag.longString : Tag.string);
    this.raw.primitive(isLong ? 'J' : 'S', bytes.length);
    this.ready.addAll(bytes);
  }

  private member(descriptor: string, value: unknown): void {
    if (descriptor.length === 1) this.raw.primitive(descriptor, value as number);
    else this.value(value);
  }

  private value(given: unknown): void {
    burn(OBJECT_COST);
    if (this.isKnown(given)) return;
    const value = replaced(given, 'writeReplace');
    if (value !== given && this.isKnown(value)) return;
    if (typeof value === 'string') this.text(value);
    else if (value instanceof JavaClass) this.begin(Tag.class, value.type, value);
    else if (value instanceof Enum) {
      this.begin(Tag.enum, value.declaringType(), value);
      this.text(value.name$());
    } else if (Array.isArray(value)) {
      const { javaType } = value as JavaArray;
      this.begin(Tag.array, javaType, value);
      this.raw.writeInt$int(value.length);
      for (const item of value) this.member((javaType.element as Type).descriptor, item);
    } else this.object(value as JavaObject);
    if (value !== given) this.handles.set(given, this.handles.get(value) as number);
  }

  private object(object: JavaObject): void {
    const type = object.javaType;
    if (!type.isA(SERIALIZABLE)) throw new NotSerializableException(type.name);
    this.begin(Tag.object, type, object);
    if (type.isA(EXTERNALIZABLE)) this.custom(null, () => call(object, 'writeExternal$ObjectOutput', this));
    else this.layers(object, type);
  }

  private layers(object: JavaObject, type: Type): void {
    const layer = layerOf(type);
    const { form, writer } = layer;
    if (type.declaration === null && form === undefined) unsupported(`the serialising of ${type.name}`);
    const parent = serialParent(type);
    if (parent !== null) this.layers(object, parent);
    if (writer !== undefined) this.custom([object, layer], () => call(object, writer, this));
    else this.fields(object, layer);
    if (form?.extras) this.custom(null, () => form.extras?.(object, this as unknown as ObjectSink));
  }

  private fields(object: JavaObject, { fields, form }: Layer): void {
    const values = form?.get?.(object);
    for (const { name, descriptor, key } of fields)
      this.member(descriptor, values === undefined ? (object as unknown as Values)[key] : values[name]);
  }

  private custom(current: typeof this.current, write: () => void): void {
    const outer = this.current;
    this.current = current;
    write();
    this.current = outer;
    this.endBlock();
    this.raw.writeByte$int(Tag.end);
  }

  private passOn(): void {
    if (this.ready.length > 0) this.target.put(this.ready.drain());
  }

  new$OutputStream(target: OutputStream): void {
    this.target = target;
    this.raw.writeInt$int(MAGIC);
    this.passOn();
  }
  write$int(byte: number): void {
    if (this.block.length === BLOCK) this.endBlock();
    this.block.add(byte);
  }
  writeObject$Object(value: unknown): void {
    this.endBlock();
    this.depth++;
    try {
      this.value(value);
    } finally {
      this.depth--;
    }
    if (this.depth === 0) this.passOn();
  }
  writeUnshared$Object(value: unknown): void {
    this.handles.delete(value);
    this.writeObject$Object(value);
    this.handles.delete(value);
  }
  defaultWriteObject$(): void {
    if (this.current === null) throw new NotActiveException('not in call to writeObject');
    this.endBlock();
    this.fields(...this.current);
  }
  reset$(): void {
    this.endBlock();
    this.raw.writeByte$int(Tag.reset);
    this.handles.clear();
    this.handleCount = 0;
  }
  override flush$(): void {
    this.endBlock();
    this.passOn();
    this.target.flush$();
  }
  override close$(): void {
    this.flush$();
    this.target.close$();
  }
}
defineClass('java.io.ObjectOutputStream', ObjectOutputStream, ObjectOutput);
