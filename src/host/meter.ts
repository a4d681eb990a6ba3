import { neverRun } from '../api/call-watch.ts';
import type { FaultKind } from '../api/fault.ts';
import { cockpitIfRunning } from '../api/running.ts';
import { BlockingCall } from '../api/turns.ts';
import { BOT_MODULES } from './bot-modules.ts';
import { DENIED_GLOBALS } from './globals.ts';

/** Loop passes and function calls. What a turn leaves unused is saved, so that a bot can think hard now and then. */
const FUEL_PER_TURN = 2_000_000;
const MAX_FUEL = 20_000_000;
/** Well within every platform's native stack, whose size differs. */
export const MAX_DEPTH = 1000;

const GENERATOR: object = Object.getPrototypeOf(function* () {}).prototype;

/** The host's end of the counters in one running copy of a bundle. They are variables there, which is much faster than fields. */
export class Meter {
  /** It has stopped the code at least once. */
  tripped = false;
  private addFuel: (more: number, most: number) => void = () => {};
  private resetDepth: () => void = () => {};

  connect(addFuel: (more: number, most: number) => void, resetDepth: () => void): void {
    this.addFuel = addFuel;
    this.resetDepth = resetDepth;
    addFuel(MAX_FUEL, MAX_FUEL);
  }

  startTurn(time: number): void {
    this.addFuel(FUEL_PER_TURN, MAX_FUEL);
    if (time === 0) this.resetDepth();
  }

  /** Once the fuel is gone every loop and call throws, so catching the error gains nothing. */
  outOfFuel(): never {
    this.trip(
      'fuel',
      'Ran out of fuel: this turn never ended. A loop needs a way out, or `yield* this.doNothing()` in it.',
    );
  }

  tooDeep(): never {
    this.addFuel(-2 * MAX_FUEL, 0);
    this.trip('depth', `Calls are nested over ${MAX_DEPTH} deep. Give the recursion a way out, or use a loop.`);
  }

  /** Gets the value of each call that stands as a statement. */
  drop(value: unknown, call: string): void {
    if (typeof value !== 'object' || value === null) return;
    const cockpit = cockpitIfRunning();
    if (value instanceof BlockingCall || Object.prototype.isPrototypeOf.call(GENERATOR, value)) {
      cockpit?.commitFoul('yield', cockpit.calls.pending === null ? neverRun(call) : cockpit.calls.complaint());
    }
  }

  /** Gets what follows each `yield*`. */
  delegate(value: unknown): unknown {
    if (value !== undefined) return value;
    throw new TypeError('`yield*` was put before a call that takes no turn. Remove it.');
  }

  /** Gets the value of each call that follows a `yield` without its star. */
  yielded(value: unknown): unknown {
    if (value instanceof BlockingCall) this.drop(value, '');
    return value;
  }

  /** Stands for each use of a name that is declared nowhere, which a compartment would quietly read as undefined. */
  missing(name: string): never {
    if (Object.hasOwn(DENIED_GLOBALS, name))
      throw new ReferenceError(`${name} is not available: ${DENIED_GLOBALS[name]}.`);
    const isOurs = Object.hasOwn(BOT_MODULES['affect-arena/bot'] ?? {}, name);
    const cure = isOurs ? "Import it from 'affect-arena/bot'" : `If it is a field or method, write this.${name}`;
    throw new ReferenceError(`${name} is not defined. ${cure}.`);
  }

  private trip(kind: FaultKind, message: string): never {
    this.tripped = true;
    cockpitIfRunning()?.commitFoul(kind, message);
    throw new Error(message);
  }
}
