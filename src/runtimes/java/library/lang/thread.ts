import { arrayOf, type JavaArray } from '../../vm/arrays.ts';
import type { Long } from '../../vm/longs.ts';
import { burn, machine, unsupported } from '../../vm/machine.ts';
import { JavaObject } from '../../vm/object.ts';
import { caught } from '../../vm/support.ts';
import { defineClass } from '../../vm/type.ts';
import { Runnable } from './interfaces.ts';
import { defineException, Exception, IllegalArgumentException, type Throwable } from './throwable.ts';

const IllegalThreadStateException = defineException('java.lang.IllegalThreadStateException', IllegalArgumentException);

const InterruptedException = defineException('java.lang.InterruptedException', Exception);
const NORMAL_PRIORITY = 5;
const SLEEP = Symbol('sleep');
const nothing = (): void => {};

/** A tank's threads. */
class Threads {
  readonly main = new Thread('main');
  current = this.main;
  readonly sleeping = new Set<Thread>();
}
const newThreads = (): Threads => new Threads();
const threads = (): Threads => machine().own(newThreads);

/** Lets the threads go on whose sleep is over. Called once a turn. */
export function wakeThreads(): void {
  const { sleeping } = threads();
  if (sleeping.size > 0) for (const thread of [...sleeping]) thread.wakeIfDue();
}

/** As in Robocode, a robot's threads end with its round. */
export const dropThreads = (): void => threads().sleeping.clear();

/** A thread runs within `start` until it ends or sleeps, and again in the turn when it wakes. The robot's own never sleeps. */
export class Thread extends JavaObject {
  static readonly currentThread$ = (): Thread => threads().current;
  static readonly sleep$long$$ = (milliseconds: Long): Generator<unknown> =>
    threads().current.sleep(Number(milliseconds));
  static readonly sleep$long$int$$ = Thread.sleep$long$$;
  static readonly yield$$$ = (): Generator<unknown> => threads().current.sleep(0);
  static readonly dumpStack$ = nothing;
  static readonly interrupted$ = (): boolean => threads().current.takeInterrupt();

  private task: Runnable | null = null;
  private hasStarted = false;
  private isInterrupted = false;
  private priority = NORMAL_PRIORITY;
  private isDaemon = false;
  private wakesAt = 0;
  private rest: Iterator<unknown> | null = null;

  constructor(private name = 'Thread-0') {
    super();
  }

  new$String(name: string): void {
    this.name = name;
  }

  new$Runnable(task: Runnable | null): void {
    this.task = task;
  }

  new$Runnable$String(task: Runnable | null, name: string): void {
    this.task = task;
    this.name = name;
  }

  run$(): void {
    this.task?.run$();
  }

  start$(): void {
    if (this.hasStarted) throw new IllegalThreadStateException();
    this.hasStarted = true;
    this.rest = this.life();
    this.proceed();
  }

  /** It does not wait out the sleeps, since no time passes within a turn. */
  join$(): void {
    for (; this.rest !== null && this !== threads().current; burn(100)) this.proceed();
  }

  join$long(): void {}

  interrupt$(): void {
    this.isInterrupted = true;
  }

  wakeIfDue(): void {
    burn(20);
    if (this.isInterrupted || machine().host.elapsed() >= this.wakesAt) this.proceed();
  }

  private *life(): Generator<unknown> {
    const overrides = this.run$ !== Thread.prototype.run$;
    const runnable = (overrides ? this : this.task) as (Runnable & { run$$$?(): Generator<unknown> }) | null;
    if (runnable?.run$$$) yield* runnable.run$$$();
    else runnable?.run$();
  }

  private *sleep(milliseconds: number): Generator<unknown> {
    this.wakesAt = machine().host.elapsed() + milliseconds;
    if (this !== threads().main) yield SLEEP;
    if (milliseconds > 0 && this.takeInterrupt()) throw new InterruptedException('sleep interrupted');
  }

  private takeInterrupt(): boolean {
    const was = this.isInterrupted;
    this.isInterrupted = false;
    return was;
  }

  private proceed(): void {
    const all = threads();
    const { current } = all;
    const { rest } = this;
    all.current = this;
    all.sleeping.delete(this);
    this.rest = null;
    try {
      const { done = true, value } = rest?.next() ?? {};
      if (done) return;
      if (value !== SLEEP) unsupported('a call that takes turns from a second thread');
      all.sleeping.add(this);
      this.rest = rest;
    } catch (thrown) {
      (caught(thrown) as Throwable).printStackTrace$();
    } finally {
      all.current = current;
    }
  }

  getId$(): number {
    return machine().identityHash(this);
  }

  getStackTrace$(): JavaArray {
    return arrayOf('[Ljava.lang.StackTraceElement;', []);
  }

  getName$(): string {
    return this.name;
  }

  setName$String(name: string): void {
    this.name = name;
  }

  getPriority$(): number {
    return this.priority;
  }

  setPriority$int(priority: number): void {
    this.priority = priority;
  }

  isDaemon$(): boolean {
    return this.isDaemon;
  }

  setDaemon$boolean(isDaemon: boolean): void {
    this.isDaemon = isDaemon;
  }

  isAlive$(): boolean {
    return this.rest !== null || this === threads().current || this === threads().main;
  }

  isInterrupted$(): boolean {
    return this.isInterrupted;
  }
}
defineClass('java.lang.Thread', Thread, Runnable);
