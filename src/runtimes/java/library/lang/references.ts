import { JavaObject } from '../../vm/object.ts';
import { defineClass } from '../../vm/type.ts';
import type { Supplier } from '../util/functions.ts';
import { Thread } from './thread.ts';

/** It lets go only when it is cleared, since a robot must play alike whenever memory is collected. */
abstract class Reference extends JavaObject {
  private referent: unknown = null;

  new$Object(referent: unknown): void {
    this.referent = referent;
  }
  get$(): unknown {
    return this.referent;
  }
  refersTo$Object(other: unknown): boolean {
    return this.referent === other;
  }
  clear$(): void {
    this.referent = null;
  }
}
defineClass('java.lang.ref.Reference', Reference);
for (const name of ['Weak', 'Soft']) defineClass(`java.lang.ref.${name}Reference`, class extends Reference {});

class ThreadLocal extends JavaObject {
  static readonly withInitial$Supplier = (supplier: Supplier<unknown>): ThreadLocal => new ThreadLocal(supplier);

  private readonly values = new Map<Thread, unknown>();

  constructor(private readonly supplier: Supplier<unknown> | null = null) {
    super();
  }
  initialValue$(): unknown {
    return this.supplier?.get$() ?? null;
  }
  get$(): unknown {
    if (!this.values.has(Thread.currentThread$())) this.set$Object(this.initialValue$());
    return this.values.get(Thread.currentThread$());
  }
  set$Object(value: unknown): void {
    this.values.set(Thread.currentThread$(), value);
  }
  remove$(): void {
    this.values.delete(Thread.currentThread$());
  }
}
defineClass('java.lang.ThreadLocal', ThreadLocal);
