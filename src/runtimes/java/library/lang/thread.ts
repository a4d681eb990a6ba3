import { machine } from '../../vm/machine.ts';
import { JavaObject } from '../../vm/object.ts';
import { caught } from '../../vm/support.ts';
import { defineClass } from '../../vm/type.ts';
import { Runnable } from './interfaces.ts';
import { defineException, IllegalArgumentException, type Throwable } from './throwable.ts';

const IllegalThreadStateException = defineException('java.lang.IllegalThreadStateException', IllegalArgumentException);

const mainThread = (): Thread => new Thread('main');
const nothing = (): void => {};

/** A thread runs to its end within `start`, which is one of the orders that Java allows. Sleeping takes no time. */
class Thread extends JavaObject {
  static readonly currentThread$ = (): Thread => machine().own(mainThread);
  static readonly sleep$long = nothing;
  static readonly sleep$long$int = nothing;
  static readonly yield$ = nothing;
  static readonly dumpStack$ = nothing;
  static readonly interrupted$ = (): boolean => false;

  static {
    for (const key of ['join$', 'join$long', 'interrupt$', 'setPriority$int', 'setDaemon$boolean'])
      Object.assign(Thread.prototype, { [key]: nothing });
  }

  private task: Runnable | null = null;
  private hasStarted = false;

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
    try {
      this.run$();
    } catch (thrown) {
      (caught(thrown) as Throwable).printStackTrace$();
    }
  }

  getName$(): string {
    return this.name;
  }

  setName$String(name: string): void {
    this.name = name;
  }

  isAlive$(): boolean {
    return this === Thread.currentThread$();
  }

  isInterrupted$(): boolean {
    return false;
  }
}
defineClass('java.lang.Thread', Thread, Runnable);
