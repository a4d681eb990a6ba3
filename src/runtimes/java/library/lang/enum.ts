import { Access, has } from '../../classes/class-file.ts';
import { classObject, JavaObject, Serializable } from '../../vm/object.ts';
import { defineClass, type Type } from '../../vm/type.ts';
import { nonNull } from '../../vm/values.ts';
import { Comparable } from './interfaces.ts';
import { ClassCastException, IllegalArgumentException } from './throwable.ts';

export class Enum extends JavaObject {
  constructor(
    private name = '',
    private ordinal = 0,
  ) {
    super();
  }

  static valueOf$Class$String({ type }: { readonly type: Type }, name: string | null): Enum {
    nonNull(name);
    const found = constantsOf(type)?.find((constant) => constant.name === name);
    if (found !== undefined) return found;
    throw new IllegalArgumentException(`No enum constant ${type.name.replaceAll('$', '.')}.${name}`);
  }

  /** A constant that has a body is of a subclass. */
  declaringType(): Type {
    const { superclass } = this.javaType;
    return superclass === ENUM ? this.javaType : (superclass as Type);
  }

  new$String$int(name: string, ordinal: number): void {
    this.name = name;
    this.ordinal = ordinal;
  }

  name$(): string {
    return this.name;
  }

  ordinal$(): number {
    return this.ordinal;
  }

  override toString$(): string {
    return this.name;
  }

  getDeclaringClass$(): JavaObject {
    return classObject(this.declaringType());
  }

  compareTo$Enum(other: Enum): number {
    if (other.declaringType?.() !== this.declaringType()) throw new ClassCastException();
    return this.ordinal - other.ordinal;
  }

  compareTo$Object(other: Enum): number {
    return this.compareTo$Enum(other);
  }
}
const ENUM = defineClass('java.lang.Enum', Enum, Comparable, Serializable);

/** The constants of an enum in order, or null if `type` is none. One of the library's has a static `values$`. */
export function constantsOf(type: Type): Enum[] | null {
  if (type.superclass !== ENUM) return null;
  const values = type.declaration?.methods.find((method) => method.name === 'values' && has(method, Access.static));
  return (Reflect.get(type.implementation as object, values?.key ?? 'values$') as () => Enum[])();
}

export abstract class JavaRecord extends JavaObject {}
defineClass('java.lang.Record', JavaRecord);
