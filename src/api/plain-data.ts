import { work } from '../core/work.ts';

/** Robocode's limit on a message. Here a number counts 8 bytes, and a text or key 1 for each character. */
const MAX_BYTES = 32_768;
const MAX_DEPTH = 32;
const VALUE_BYTES = 8;
const COST_PER_VALUE = 30;

/** Makes deep, frozen copies, so that tanks can share data without sharing state. */
class Copier {
  private bytesLeft = MAX_BYTES;

  constructor(private readonly what: string) {}

  copy(value: unknown, depth: number): unknown {
    work.done += COST_PER_VALUE;
    this.spend(typeof value === 'string' ? Math.max(1, value.length) : VALUE_BYTES);
    if (typeof value === 'function' || typeof value === 'symbol' || typeof value === 'bigint') {
      this.refuse(`holds a ${typeof value}`);
    }
    if (typeof value !== 'object' || value === null) return value;
    if (depth === MAX_DEPTH) this.refuse(`is nested over ${MAX_DEPTH} deep, or holds itself`);
    return Object.freeze(Array.isArray(value) ? this.copyList(value, depth + 1) : this.copyRecord(value, depth + 1));
  }

  private copyList(list: readonly unknown[], depth: number): unknown[] {
    const copy: unknown[] = [];
    for (let index = 0; index < list.length; index++) copy.push(this.copy(list[index], depth));
    return copy;
  }

  private copyRecord(record: object, depth: number): object {
    const prototype: unknown = Object.getPrototypeOf(record);
    if (prototype !== Object.prototype && prototype !== null) this.refuse('holds an instance of a class');
    const copy: Record<string, unknown> = {};
    for (const key of Object.keys(record)) {
      if (key === '__proto__') this.refuse('has the key __proto__');
      this.spend(key.length);
      copy[key] = this.copy((record as Record<string, unknown>)[key], depth);
    }
    return copy;
  }

  private spend(bytes: number): void {
    this.bytesLeft -= bytes;
    if (this.bytesLeft < 0) throw new RangeError(`${this.what} is over ${MAX_BYTES} bytes. Make it smaller.`);
  }

  private refuse(cause: string): never {
    throw new TypeError(`${this.what} ${cause}. Use plain data, such as { kind: 'point', x: 1, y: 2 }.`);
  }
}

let vouched: unknown;

/** Spares the next `frozenCopy` of `value` its work. For our own code, which has just built it of frozen plain data. */
export function vouchFor<T extends object>(value: T): T {
  vouched = Object.freeze(value);
  return value;
}

/** A deep, frozen copy of numbers, texts, booleans, lists and records. `what` names the value in errors. */
export function frozenCopy<T>(value: T, what: string): T {
  return value === vouched ? value : (new Copier(what).copy(value, 0) as T);
}
