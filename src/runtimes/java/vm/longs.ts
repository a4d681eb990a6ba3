import { work } from '../../../core/work.ts';
import { raise } from './type.ts';

/**
 * Java's `long`: a number whenever it is a safe integer, as times are, and otherwise a bigint. So each value has one
 * form, and `===` and `<` are right as they stand.
 */
export type Long = number | bigint;

const SAFE = Number.MAX_SAFE_INTEGER;
export const MAX_LONG = 0x7fff_ffff_ffff_ffffn;
export const MIN_LONG = -MAX_LONG - 1n;
const LIMIT = Number(MAX_LONG);
const BIG_COST = 40;

/** Any bigint, wrapped to 64 bits. */
export function long(value: bigint): Long {
  work.done += BIG_COST;
  const wrapped = BigInt.asIntN(64, value);
  return wrapped >= -SAFE && wrapped <= SAFE ? Number(wrapped) : wrapped;
}

const isInt = (value: Long): value is number => typeof value === 'number' && (value | 0) === value;

export function ladd(a: Long, b: Long): Long {
  if (typeof a === 'number' && typeof b === 'number' && Math.abs(a + b) <= SAFE) return a + b;
  return long(BigInt(a) + BigInt(b));
}

export function lsub(a: Long, b: Long): Long {
  if (typeof a === 'number' && typeof b === 'number' && Math.abs(a - b) <= SAFE) return a - b;
  return long(BigInt(a) - BigInt(b));
}

// Adding 0 turns -0 into 0.

export function lmul(a: Long, b: Long): Long {
  if (typeof a === 'number' && typeof b === 'number' && Math.abs(a * b) <= SAFE) return a * b + 0;
  return long(BigInt(a) * BigInt(b));
}

export function divisionByZero(): never {
  return raise('java.lang.ArithmeticException', '/ by zero');
}

export function ldiv(a: Long, b: Long): Long {
  if (b === 0) divisionByZero();
  return typeof a === 'number' && typeof b === 'number' ? Math.trunc(a / b) + 0 : long(BigInt(a) / BigInt(b));
}

export function lrem(a: Long, b: Long): Long {
  if (b === 0) divisionByZero();
  return typeof a === 'number' && typeof b === 'number' ? (a % b) + 0 : long(BigInt(a) % BigInt(b));
}

export const lneg = (a: Long): Long => lsub(0, a);
export const land = (a: Long, b: Long): Long => (isInt(a) && isInt(b) ? a & b : long(BigInt(a) & BigInt(b)));
export const lor = (a: Long, b: Long): Long => (isInt(a) && isInt(b) ? a | b : long(BigInt(a) | BigInt(b)));
export const lxor = (a: Long, b: Long): Long => (isInt(a) && isInt(b) ? a ^ b : long(BigInt(a) ^ BigInt(b)));

export const lshl = (a: Long, by: number): Long =>
  (by & 63) < 31 ? lmul(a, 1 << by) : long(BigInt(a) << BigInt(by & 63));
export const lshr = (a: Long, by: number): Long =>
  typeof a === 'number' && (by & 63) < 31 ? Math.floor(a / (1 << by)) : long(BigInt(a) >> BigInt(by & 63));
export const lushr = (a: Long, by: number): Long =>
  a >= 0 ? lshr(a, by) : long(BigInt.asUintN(64, BigInt(a)) >> BigInt(by & 63));

export const l2i = (a: Long): number => (typeof a === 'number' ? a | 0 : Number(BigInt.asIntN(32, a)));
export const l2d = (a: Long): number => (typeof a === 'number' ? a : Number(a));

/** Rounding to a double first could round twice, so the bits that a double drops are folded into one that it keeps. */
export function l2f(a: Long): number {
  if (typeof a === 'number') return Math.fround(a);
  return Math.fround(Number((a & 0x7ffn) === 0n ? a : (a & ~0x7ffn) | 0x800n));
}

export function d2l(a: number): Long {
  if (Math.abs(a) <= SAFE) return Math.trunc(a) + 0;
  if (Number.isNaN(a)) return 0;
  return a >= LIMIT ? MAX_LONG : a <= -LIMIT ? MIN_LONG : long(BigInt(a));
}

export const d2i = (a: number): number => (a >= 0x7fffffff ? 0x7fffffff : a <= -0x80000000 ? -0x80000000 : a | 0);
