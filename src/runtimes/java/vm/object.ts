import { work } from '../../../core/work.ts';
import { machine } from './machine.ts';
import { defineClass, defineInterface, libraryType, raise, type Type } from './type.ts';

/** `java.lang.Object`. A method's name is Java's, then each parameter's type after a `$`; see `translator/names.ts`. */
export class JavaObject {
  declare readonly javaType: Type;

  new$(): void {}

  getClass$(): JavaObject {
    return classObject(this.javaType);
  }

  equals$Object(other: unknown): boolean {
    return this === other;
  }

  hashCode$(): number {
    return machine().identityHash(this);
  }

  toString$(): string | null {
    return `${this.javaType.name}@${(this.hashCode$() >>> 0).toString(16)}`;
  }

  clone$(): unknown {
    if (!this.javaType.isA(CLONEABLE)) raise('java.lang.CloneNotSupportedException', this.javaType.name);
    work.done += 60;
    const copy = Object.assign(this.javaType.allocate<{ identity?: number }>(), this);
    if (copy.identity) copy.identity = 0;
    return copy;
  }

  finalize$(): void {}

  // A robot has one thread, so nobody waits.
  notify$(): void {}

  notifyAll$(): void {}
}
export const OBJECT = defineClass('java.lang.Object', JavaObject);

export abstract class Cloneable extends JavaObject {}
const CLONEABLE = defineInterface('java.lang.Cloneable', Cloneable);

export abstract class Serializable extends JavaObject {}
defineInterface('java.io.Serializable', Serializable);

const classObjects = new WeakMap<Type, JavaObject>();

/** The `java.lang.Class` of a type. */
export function classObject(type: Type): JavaObject {
  let object = classObjects.get(type);
  if (object === undefined) {
    object = Object.freeze(libraryType('java.lang.Class').allocate<JavaObject>(type));
    classObjects.set(type, object);
  }
  return object;
}
