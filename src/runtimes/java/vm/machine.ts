import type { DataFolder } from '../../../api/data-folder.ts';
import type { FaultKind } from '../../../api/fault.ts';
import { work } from '../../../core/work.ts';
import type { Type } from './type.ts';

/** All that Java code can reach outside itself. */
export interface Host {
  readonly files: DataFolder;
  print(line: string): void;
  /** A uniform number on [0, 1), from the battle's seed. */
  random(): number;
  /** The milliseconds from the battle's start to this turn's. */
  elapsed(): number;
  /** Stops the code for the round, with the place of `site`. It must throw. */
  foul(kind: FaultKind, message: string, site: Error): never;
  /** Whether the code has been stopped, so that it may catch nothing. */
  isStopped(): boolean;
  /** Hears of an array before it is made, if it is large. */
  allocate(bytes: number): void;
  /** Whether memory must be looked into before the code goes on. */
  mustWeigh(): boolean;
}

/** A program's static fields, and the marks of the classes that it has initialised. */
export type Statics = Record<string, unknown> & { depth: number };

/** What a machine runs. All the tanks that run one jar share it, and so its compiled code. */
export interface Executable {
  newStatics(): Statics;
  /** Makes the code work on these static fields. */
  use(statics: Statics | null): void;
  /** A class of the robot or of the library. */
  find(name: string): Type | undefined;
  /** The methods and source lines that were running when `site` was made, innermost first. */
  locate(site: Error): string[];
}

/** Code that can fill memory pauses whenever it has burnt this much fuel, so that memory is looked into. */
const SLICE = 1_000_000;
const NANOSECONDS_PER_UNIT = 2;

/** What `work.done` must pass for the next pause. It is never above 0, where the fuel ends. */
export const pauses = { next: 0 };

let running: Machine | null = null;

/** The machine of the tank whose code runs now. */
export const machine = (): Machine => running as Machine;

/**
 * One tank's Java: its static fields, its fuel, and whatever the library keeps for it. While it runs, `work.done` counts
 * up from minus the fuel in hand, so that translated code meters itself with one addition and one comparison.
 */
export class Machine {
  readonly statics: Statics;
  /** As it was when the machine last entered or left. */
  fuel = 0;
  private readonly belongings = new Map<() => unknown, unknown>();
  private readonly hashes = new WeakMap<object, number>();

  constructor(
    readonly executable: Executable,
    readonly host: Host,
  ) {
    this.statics = executable.newStatics();
  }

  enter(): void {
    running = this;
    this.executable.use(this.statics);
    work.done = -this.fuel;
    pauses.next = Math.min(work.done + SLICE, 0);
  }

  leave(): void {
    this.fuel = -work.done;
    work.done = 0;
    this.executable.use(null);
    running = null;
  }

  pause(): void {
    if (work.done > 0) this.runDry();
    if (this.host.mustWeigh()) this.foul('memory', 'Stopped to be weighed.');
    pauses.next = Math.min(work.done + SLICE, 0);
  }

  runDry(): never {
    return this.foul(
      'fuel',
      'Ran out of fuel: this turn never ended. A loop needs a way out, or execute() in it. Spread long work over turns.',
    );
  }

  foul(kind: FaultKind, message: string, site = new Error()): never {
    return this.host.foul(kind, message, site);
  }

  /** A clock that follows the turns, and within a turn the fuel, so that a loop that waits on it ends. */
  nanoseconds(): number {
    const burnt = this.fuel + work.done;
    return this.host.elapsed() * 1e6 + Math.floor(burnt) * NANOSECONDS_PER_UNIT;
  }

  /** This tank's own result of `make`, which is called once. It stands in for the library's mutable static fields. */
  own<Value extends object>(make: () => Value): Value {
    return (this.belongings.get(make) ?? this.belongings.set(make, make()).get(make)) as Value;
  }

  /** An object of a robot's class keeps its own as `identity`, which is 0 until it is asked for. */
  identityHash(object: object & { identity?: number }): number {
    work.done += 4;
    const known = object.identity ?? this.hashes.get(object);
    if (known) return known;
    work.done += 100;
    const hash = Math.floor(this.host.random() * 0x7fffffff) + 1;
    if (known === 0) object.identity = hash;
    else this.hashes.set(object, hash);
    return hash;
  }
}

/** Pays for a pass of a library loop that the size of its data does not bound, and stops it if the fuel is gone. */
export function burn(units: number): void {
  work.done += units;
  if (work.done > pauses.next) machine().pause();
}

/** Stops the robot at a class or member that its code names, and that nothing supplies. */
export function missing(what: string): never {
  if (/^(new )?(javax?|jdk|sun|robocode|net\.sf\.robocode)\.|^a constant /.test(what)) return unsupported(what);
  return machine().foul(
    'exception',
    `Reached ${what}, which its class files lack. Compile it afresh, and include every class, those with a $ in their names too.`,
  );
}

/** Stops the robot at something that Java has and this library has not. It cannot catch that. */
export function unsupported(what: string, site?: Error): never {
  return machine().foul('exception', `Reached ${what}, which is not available here. See docs/reference/java.md.`, site);
}
