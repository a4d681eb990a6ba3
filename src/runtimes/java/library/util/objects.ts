import { JavaObject } from '../../vm/object.ts';
import { defineClass } from '../../vm/type.ts';
import { equal, hashOf, nonNull, textOf } from '../../vm/values.ts';
import { NullPointerException } from '../lang/throwable.ts';
import { deepEqual } from './arrays.ts';
import { hashOfAll } from './collection.ts';
import type { Comparator } from './comparator.ts';
import type { Supplier } from './functions.ts';
import { checkIndex, checkPlace } from './list.ts';

function missing(message: string | null): never {
  throw new NullPointerException(message);
}

abstract class Objects extends JavaObject {
  static readonly requireNonNull$Object = nonNull;
  static readonly requireNonNull$Object$String = (value: unknown, message: string): unknown =>
    value ?? missing(message);
  static readonly requireNonNull$Object$Supplier = (value: unknown, message: Supplier<string>): unknown =>
    value ?? missing(message.get$());
  static readonly requireNonNullElse$Object$Object = (value: unknown, other: unknown): unknown =>
    nonNull(value ?? other);
  static readonly requireNonNullElseGet$Object$Supplier = (value: unknown, other: Supplier<unknown>): unknown =>
    nonNull(value ?? other.get$());
  static readonly isNull$Object = (value: unknown): boolean => value === null;
  static readonly nonNull$Object = (value: unknown): boolean => value !== null;
  static readonly equals$Object$Object = equal;
  static readonly deepEquals$Object$Object = deepEqual;
  static readonly hashCode$Object = hashOf;
  static readonly hash$ObjectArray = (values: unknown[] | null): number => (values === null ? 0 : hashOfAll(values));
  static readonly toString$Object = textOf;
  static readonly toString$Object$String = (value: unknown, otherwise: string): string =>
    value === null ? otherwise : textOf(value);
  static readonly compare$Object$Object$Comparator = (a: unknown, b: unknown, order: Comparator<unknown>): number =>
    a === b ? 0 : order.compare$Object$Object(a, b);
  static readonly checkIndex$int$int = checkIndex;
  static readonly checkFromToIndex$int$int$int = (from: number, to: number, length: number): number =>
    checkPlace(from, checkPlace(to, length));
  static readonly checkFromIndexSize$int$int$int = (from: number, size: number, length: number): number =>
    checkPlace(from, length - checkPlace(size, length));
}
defineClass('java.util.Objects', Objects);
