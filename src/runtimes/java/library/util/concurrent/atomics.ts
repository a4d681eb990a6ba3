import { type Long, l2i, ladd } from '../../../vm/longs.ts';
import { JavaObject, Serializable } from '../../../vm/object.ts';
import { defineClass, type Implementation } from '../../../vm/type.ts';
import { textOf } from '../../../vm/values.ts';
import { WholeHolder } from '../../lang/wholes.ts';
import { callerOf } from '../functions.ts';

// A robot's threads take turns, so an atomic value is a plain one.

interface Cell {
  value: unknown;
}

/** The method that gives the value before a change, and the one that gives it after. */
function changers(before: string, after: string, change: (value: never, ...args: never[]) => unknown): object {
  const changing = (givesOld: boolean) =>
    function (this: Cell, ...args: never[]): unknown {
      const old = this.value;
      this.value = change(old as never, ...args);
      return givesOld ? old : this.value;
    };
  return { [before]: changing(true), [after]: changing(false) };
}

function defineAtomic(name: string, type: string, cell: Implementation): void {
  function set(this: Cell, value: unknown): void {
    this.value = value;
  }
  Object.assign(
    cell.prototype,
    changers(`getAndSet$${type}`, `set$${type}`, (_, value) => value),
    {
      [`new$${type}`]: set,
      [`lazySet$${type}`]: set,
      get$(this: Cell): unknown {
        return this.value;
      },
      [`compareAndSet$${type}$${type}`](this: Cell, expected: unknown, value: unknown): boolean {
        if (this.value !== expected) return false;
        this.value = value;
        return true;
      },
      toString$(this: Cell): string {
        return type === 'Object' ? textOf(this.value) : String(this.value);
      },
    },
  );
  defineClass(`java.util.concurrent.atomic.Atomic${name}`, cell, Serializable);
}

/** The methods that take a function. `prefix` starts the names of its interfaces, and `apply` is its method's. */
function updaters(type: string, prefix: string, apply: string): object {
  const [unary, binary] = [`${prefix}UnaryOperator`, `${type}$${prefix}BinaryOperator`];
  return {
    ...changers(`getAndUpdate$${unary}`, `updateAndGet$${unary}`, (value, operator) =>
      callerOf(operator, `${apply}$${type}`)(value),
    ),
    ...changers(`getAndAccumulate$${binary}`, `accumulateAndGet$${binary}`, (value, other, operator) =>
      callerOf(operator, `${apply}$${type}$${type}`)(value, other),
    ),
  };
}

class AtomicBoolean extends JavaObject {
  value = false;
}
defineAtomic('Boolean', 'boolean', AtomicBoolean);

class AtomicReference extends JavaObject {
  value = null;
}
Object.assign(AtomicReference.prototype, updaters('Object', '', 'apply'));
defineAtomic('Reference', 'Object', AtomicReference);

for (const [name, type, prefix, add] of [
  ['Integer', 'int', 'Int', (a: Long, b: Long): Long => l2i(ladd(a, b))],
  ['Long', 'long', 'Long', ladd],
] as const) {
  class AtomicWhole extends WholeHolder<Long> {}
  Object.assign(
    AtomicWhole.prototype,
    updaters(type, prefix, `applyAs${prefix}`),
    changers(`getAndAdd$${type}`, `addAndGet$${type}`, add),
    changers('getAndIncrement$', 'incrementAndGet$', (value) => add(value, 1)),
    changers('getAndDecrement$', 'decrementAndGet$', (value) => add(value, -1)),
  );
  defineAtomic(name, type, AtomicWhole);
}
