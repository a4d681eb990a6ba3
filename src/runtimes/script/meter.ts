import { neverRun } from '../../api/call-watch.ts';
import type { FaultKind } from '../../api/fault.ts';
import { cockpitIfRunning } from '../../api/running.ts';
import { BlockingCall } from '../../api/turns.ts';
import { work } from '../../core/work.ts';
import type { Guard } from '../guard.ts';
import { BOT_MODULES } from './bot-modules.ts';
import { DENIED_GLOBALS, STAND_INS, unavailable } from './globals.ts';
import { throwSites } from './places.ts';
import { sortable } from './portable-sort.ts';
import { sized } from './sizes.ts';

/** What a turn leaves unused is saved, so that a bot can think hard now and then. */
export const FUEL_PER_TURN = 8_000_000;
export const MAX_FUEL = 60_000_000;
/** For the top level of a bot's files, which runs once a battle and is where tables are built. */
export const LOADING_FUEL = 2 * MAX_FUEL;
/** Well within every platform's native stack, whose size differs. */
export const MAX_DEPTH = 1000;
const BYTES_PER_UNIT = 32;
const BUFFER_COST = 200;
/** Its items go on the stack. */
const LONGEST_PACKED = 4096;

const GENERATOR_FUNCTION: { prototype: object } = Object.getPrototypeOf(function* () {});
const inherits = (value: unknown, from: object): boolean => Object.prototype.isPrototypeOf.call(from, value as object);

type BufferClass = (new (...args: unknown[]) => object) & { readonly BYTES_PER_ELEMENT?: number };

/** The host's end of one running copy of a bundle. Stored bundles call these methods, so none may go or change its meaning. */
export class Meter {
  readonly work = work;
  readonly standIns = STAND_INS;
  readonly sortable = sortable;
  readonly sized = sized;
  /** WebKit places only an error that the bundle makes itself, with a native class. SES wraps `Error`. */
  readonly Site = RangeError;
  /** It has stopped the code at least once. */
  tripped = false;
  private owed = 0;
  private addFuel: (more: number, most: number) => void = () => {};
  private resetDepth: () => void = () => {};

  constructor(private readonly guard: Guard) {}

  connect(addFuel: (more: number, most: number) => void, resetDepth: () => void): void {
    this.addFuel = addFuel;
    this.resetDepth = resetDepth;
    addFuel(LOADING_FUEL, LOADING_FUEL);
    work.done = 0;
  }

  endLoading(): void {
    if (!this.tripped) this.addFuel(MAX_FUEL, MAX_FUEL);
    work.done = 0;
  }

  startTurn(time: number): void {
    this.addFuel(FUEL_PER_TURN - this.owed, MAX_FUEL);
    work.done = 0;
    if (time === 0) this.resetDepth();
  }

  endTurn(): void {
    this.owed = work.done;
  }

  outOfFuel(site?: Error): never {
    this.trip(
      'fuel',
      'Ran out of fuel: this turn never ended. A loop needs a way out, or `yield* this.doNothing()` in it. Spread long work over turns.',
      site,
    );
  }

  tooDeep(site?: Error): never {
    this.trip('depth', `Calls are nested over ${MAX_DEPTH} deep. Give the recursion a way out, or use a loop.`, site);
  }

  /** The most passes of a loop that counts up to `bound`, as a whole number that is safe to multiply. */
  passes(bound: unknown): number {
    const count = Number(bound);
    return count > 0 ? Math.ceil(Math.min(count, LOADING_FUEL)) : 0;
  }

  /** Gets `new Array(n).fill(x)`. V8 thinks that may have holes, which under frozen prototypes makes each write slow. */
  packed(list: unknown[]): unknown[] {
    return list.length > 1 && list.length <= LONGEST_PACKED ? Reflect.apply(Array, undefined, list) : list;
  }

  checkMemory(): void {
    if (this.guard.mustWeigh()) this.trip('memory', 'Stopped to be weighed.');
  }

  /** Stands for `new` before a typed array's or a buffer's class. These take any amount of memory in no time. */
  allocator(type: BufferClass): (...args: unknown[]) => object {
    return (...args) => {
      const [length] = args;
      const bytes = typeof length === 'number' && length > 0 ? length * (type.BYTES_PER_ELEMENT ?? 1) : 0;
      const buffer = this.guard.allocate(bytes, () => new type(...args));
      work.done += BUFFER_COST + Math.floor(bytes / BYTES_PER_UNIT);
      this.checkMemory();
      return buffer;
    };
  }

  /** Gives `target` a property of its own in place of one that it inherits read-only. */
  overridable(target: unknown, key: string | symbol): unknown {
    if (Object(target) !== target || !(key in (target as object)) || Object.hasOwn(target as object, key))
      return target;
    let holder = target;
    while (holder !== null && !Object.hasOwn(holder as object, key)) holder = Object.getPrototypeOf(holder);
    if (holder !== null && Object.getOwnPropertyDescriptor(holder, key)?.writable === false)
      Reflect.defineProperty(target as object, key, { writable: true, enumerable: true, configurable: true });
    return target;
  }

  withStandIns(global: object): object {
    return Object.create(global, Object.getOwnPropertyDescriptors(STAND_INS));
  }

  /** Gets the value of each call that stands as a statement, and tells whether it is a generator. */
  dropResult(value: unknown, call: string): boolean {
    if (typeof value !== 'object' || value === null) return false;
    if (value instanceof BlockingCall) this.drop(value, call);
    return inherits(value, GENERATOR_FUNCTION.prototype);
  }

  /** A generator that was only handed back, as by `plans.shift()`, is the bot's to drop. */
  dropGenerator(callee: unknown, call: string): void {
    if (inherits(callee, GENERATOR_FUNCTION)) this.forgotYield(call);
  }

  /** Gets a value that must be neither a blocking call nor a generator. */
  drop(value: unknown, call: string): void {
    if (value instanceof BlockingCall || inherits(value, GENERATOR_FUNCTION.prototype)) this.forgotYield(call);
  }

  /** Gets what follows each `yield*`. */
  delegate(value: unknown): unknown {
    if (value !== undefined) return value;
    throw new TypeError('`yield*` was put before a call that takes no turn. Remove it.');
  }

  /** Gets the value of each call that follows a `yield` without its star. */
  yielded(value: unknown): unknown {
    if (value instanceof BlockingCall) this.forgotYield('');
    return value;
  }

  /** Stands for each use of a name that is declared nowhere, which a compartment would quietly read as undefined. */
  missing(name: string, line = 0, column = 0): never {
    if (Object.hasOwn(DENIED_GLOBALS, name)) throw this.thrown(unavailable(name), line, column);
    const isOurs = Object.hasOwn(BOT_MODULES['affect-arena/bot'] ?? {}, name);
    const cure = isOurs ? "Import it from 'affect-arena/bot'" : `If it is a field or method, write this.${name}`;
    throw this.thrown(new ReferenceError(`${name} is not defined. ${cure}.`), line, column);
  }

  /** Gets what follows each `throw`, and where in the bundled script that stands. */
  thrown(value: unknown, line: number, column: number): unknown {
    if (typeof value === 'object' && value !== null && line > 0 && !throwSites.has(value))
      throwSites.set(value, { line, column });
    return value;
  }

  private forgotYield(call: string): void {
    const cockpit = cockpitIfRunning();
    cockpit?.commitFoul('yield', cockpit.calls.pending === null ? neverRun(call) : cockpit.calls.complaint());
  }

  /** With the fuel gone every loop and call throws, so catching the error gains nothing. */
  private trip(kind: FaultKind, message: string, site?: Error): never {
    this.tripped = true;
    this.addFuel(-2 * LOADING_FUEL, 0);
    work.done = 0;
    cockpitIfRunning()?.commitFoul(kind, message, site);
    throw new Error(message);
  }
}
