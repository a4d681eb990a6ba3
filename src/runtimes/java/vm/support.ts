import { work } from '../../../core/work.ts';
import { MAX_DEPTH } from '../../script/meter.ts';
import { Access, has } from '../classes/class-file.ts';
import { boxed } from '../library/lang/boxes.ts';
import { Character } from '../library/lang/character.ts';
import { Enum } from '../library/lang/enum.ts';
import { JavaString } from '../library/lang/string.ts';
import {
  ExceptionInInitializerError,
  JavaError,
  NoClassDefFoundError,
  NullPointerException,
  Throwable,
} from '../library/lang/throwable.ts';
import { Whole } from '../library/lang/wholes.ts';
import { asArray, newArray, newArrays, outOfBounds } from './arrays.ts';
import * as longs from './longs.ts';
import { machine, missing, pauses, type Statics, unsupported } from './machine.ts';
import { JavaObject } from './object.ts';
import { charText, doubleText, floatText, paidText } from './text.ts';
import { Type } from './type.ts';
import { cast, checkStore, equal, hashOf, isInstance, nonNull, receiver, textOf, typeOf } from './values.ts';

const CATCH_COST = 3000;

/** Thrown into code that gets no more turns. It is of no class that `catch` can name, so only `finally` sees it. */
export const ABANDONED = Object.freeze(new JavaObject());

function tooDeep(site?: Error): never {
  return machine().foul(
    'depth',
    `Calls are nested over ${MAX_DEPTH} deep. Give the recursion a way out, or use a loop.`,
    site,
  );
}

/**
 * What Java code sees of something thrown. Using null is left to fail in JavaScript, which costs nothing until it
 * happens. What has stopped the robot is thrown on.
 */
export function caught(thrown: unknown): JavaObject {
  if (machine().host.isStopped()) throw thrown;
  work.done += CATCH_COST;
  if (thrown instanceof Throwable || thrown === ABANDONED) return thrown as JavaObject;
  if (!(thrown instanceof Error)) return unsupported('a `throw` of what is no Throwable');
  if (/call stack|recursion/.test(thrown.message)) return tooDeep(thrown);
  if (!(thrown instanceof TypeError)) return unsupported('a text or number larger than JavaScript holds', thrown);
  if (!thrown.message.includes('is not a function')) return new NullPointerException().madeAt(thrown);
  return unsupported(
    `the method ${/(\w+)\$[\w$]*\W* is not a function/.exec(thrown.message)?.[1] ?? 'called'}`,
    thrown,
  );
}

/** Runs a method that might take turns for a caller that cannot wait: the library, or a class's initialisation. */
export function withoutTurns(turns: Iterator<unknown>, method: string): unknown {
  const { done, value } = turns.next();
  return done ? value : unsupported(`a call that takes turns from within ${method}`);
}

const failedClasses = (): Set<Type> => new Set();

function initialise(statics: Statics, flag: string, type: Type, run: () => void): void {
  const failed = machine().own(failedClasses);
  if (failed.has(type)) throw new NoClassDefFoundError(`Could not initialize class ${type.name}`);
  statics[flag] = true;
  try {
    run();
  } catch (thrown) {
    statics[flag] = false;
    const cause = caught(thrown) as Throwable;
    failed.add(type);
    throw cause instanceof JavaError ? cause : new ExceptionInInitializerError(null, cause);
  }
}

/** A class, a text, an int, or a constant of the enum that is switched on or of the one named. */
export type SwitchLabel = Type | string | number | { readonly constant: string; readonly of?: string };

function switchCase(labels: readonly SwitchLabel[], value: unknown, from: number): number {
  if (value === null) return -1;
  work.done += 4 * labels.length;
  const matches = (label: SwitchLabel): boolean => {
    if (label instanceof Type) return isInstance(value, label);
    if (typeof label === 'string') return value === label;
    if (typeof label === 'number')
      return (value instanceof Whole || value instanceof Character) && value.value === label;
    const isOfEnum = value instanceof Enum && (label.of === undefined || value.declaringType().name === label.of);
    return isOfEnum && value.name$() === label.constant;
  };
  const found = labels.findIndex((label, index) => index >= from && matches(label));
  return found < 0 ? labels.length : found;
}

function recordMethod(method: string, record: JavaObject, other?: unknown): unknown {
  const type = record.javaType;
  const fields = type.declaration?.fields.filter((field) => !has(field, Access.static)) ?? [];
  const partsOf = (one: unknown): unknown[] =>
    fields.map(({ key, descriptor }) => boxed(descriptor, Reflect.get(one as object, key)));
  const parts = partsOf(record);
  work.done += 20 * parts.length;
  if (method === 'hashCode') return parts.reduce((hash: number, part) => (Math.imul(hash, 31) + hashOf(part)) | 0, 0);
  if (method === 'equals')
    return other !== null && typeOf(other) === type && partsOf(other).every((part, index) => equal(parts[index], part));
  const texts = parts.map((part, index) => `${fields[index]?.name}=${textOf(part)}`);
  return paidText(`${type.simpleName}[${texts.join(', ')}]`);
}

/** All that generated code can name, besides its constants. */
// biome-ignore format: one name a line would fill a page
export const SUPPORT = {
  ...longs, work, MAX_DEPTH, tooDeep, caught, withoutTurns, initialise, switchCase, recordMethod, missing,
  // A literal of constants would be shared until its first store, and copied then.
  NULL: null, ZERO: 0,
  asArray, newArray, newArrays, outOfBounds, checkStore, cast, isInstance, nonNull, receiver,
  textOf, paidText, charText, doubleText, floatText, imul: Math.imul, fround: Math.fround,
  pauses, pause: (): void => machine().pause(), runDry: (): never => machine().runDry(),
  nullAt: (array: readonly unknown[], index: number): null => (index >>> 0 < array.length ? null : outOfBounds(array, index)),
  ordering: (a: number, b: number, ifNaN: number): number => (a < b ? -1 : a > b ? 1 : a === b ? 0 : ifNaN),
  unwrapped: (value: unknown): unknown => (value instanceof JavaString ? value.value : value),
};
