import { cloneArray, type JavaArray } from './arrays.ts';
import { machine } from './machine.ts';
import { JavaObject, OBJECT } from './object.ts';
import { compareTexts, hashOfText } from './text.ts';
import { libraryType, raise, type Type } from './type.ts';

// A reference is null, a string, a `JavaArray` or a `JavaObject`. These functions take any of them.

export const typeOf = (value: unknown): Type =>
  typeof value === 'string' ? libraryType('java.lang.String') : (value as JavaObject).javaType;

export const isInstance = (value: unknown, type: Type): boolean => value !== null && typeOf(value).isA(type);

export function cast<Value>(value: unknown, type: Type): Value {
  if (value === null || typeOf(value).isA(type)) return value as Value;
  return raise('java.lang.ClassCastException', `class ${typeOf(value).name} cannot be cast to class ${type.name}`);
}

export function checkStore(array: JavaArray, value: unknown): void {
  const element = array.javaType.element as Type;
  if (value !== null && element !== OBJECT && !typeOf(value).isA(element))
    raise('java.lang.ArrayStoreException', typeOf(value).name);
}

export function nonNull<Value>(value: Value | null): Value {
  return value ?? raise('java.lang.NullPointerException');
}

/** The methods of `Object`, for an array. */
class ArrayObject extends JavaObject {
  constructor(private readonly array: JavaArray) {
    super();
    Object.assign(this, { javaType: array.javaType });
  }

  override equals$Object(other: unknown): boolean {
    return this.array === other;
  }

  override hashCode$(): number {
    return machine().identityHash(this.array);
  }

  override clone$(): unknown {
    return cloneArray(this.array);
  }
}

/** Something on which the methods of `value` can be called, even if it is a string or an array. */
export function receiver<Methods = JavaObject>(value: unknown): Methods {
  if (typeof value === 'string') return typeOf(value).allocate(value);
  return (Array.isArray(value) ? new ArrayObject(value as JavaArray) : value) as Methods;
}

/** As `Objects.equals`. */
export const equal = (a: unknown, b: unknown): boolean =>
  a === b || (a !== null && typeof a !== 'string' && receiver(a).equals$Object(b));

/** As `Objects.hashCode`. */
export const hashOf = (value: unknown): number =>
  typeof value === 'string' ? hashOfText(value) : value === null ? 0 : receiver(value).hashCode$();

/** As `"" + value`. */
export const textOf = (value: unknown): string =>
  typeof value === 'string' ? value : ((value === null ? null : receiver(value).toString$()) ?? 'null');

/** As `((Comparable) a).compareTo(b)`. */
export function compare(a: unknown, b: unknown): number {
  if (typeof a === 'string' && typeof b === 'string') return compareTexts(a, b);
  const comparable = receiver<{ compareTo$Object?(other: unknown): number }>(a);
  return comparable.compareTo$Object?.(b) ?? cast(a, libraryType('java.lang.Comparable'));
}
