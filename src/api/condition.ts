import { CUSTOM } from '../rules/events.ts';
import { allowedPriority } from './event-queue.ts';

/**
 * A test for `addCustomEvent` or `waitFor`. Pass the test as a function, or subclass and override `test`:
 * `new Condition('weak', 80, () => this.getEnergy() < 20)`.
 */
export class Condition {
  /** The name, which is that of its class unless you give one. */
  name: string;
  /** The priority of its events. */
  priority: number;
  readonly #test: (() => boolean) | undefined;

  /** `priority` runs from 0 to 99, and is 80 by default. The test may also take its place. */
  constructor(name?: string, priority?: number | (() => boolean), test?: () => boolean) {
    this.name = name ?? new.target.name;
    this.priority = typeof priority === 'number' ? allowedPriority(priority) : CUSTOM.priority;
    this.#test = typeof priority === 'function' ? priority : test;
    if (typeof name === 'function' || typeof priority === 'boolean' || typeof test === 'boolean')
      throw new TypeError("A Condition needs a name, and a function to test. Write new Condition('name', () => …).");
  }

  /** Whether the condition holds now. It is called every turn, and must not make a blocking call. */
  test(): boolean {
    if (this.#test === undefined) {
      throw new TypeError(`The condition ${this.name} has no test. Pass one to the constructor, or override test().`);
    }
    return this.#test();
  }

  /** The name, by which `onCustomEvent` can tell conditions apart. */
  getName(): string {
    return this.name;
  }

  /** Renames the condition. */
  setName(name: string): void {
    this.name = name;
  }

  /** The priority of its events. */
  getPriority(): number {
    return this.priority;
  }

  /** Sets the priority of its events, from 0 to 99. */
  setPriority(priority: number): void {
    this.priority = allowedPriority(priority);
  }

  /** Never called. It exists so that ported conditions compile. */
  cleanup(): void {}
}

/** Holds when the robot has no distance left to drive. */
export class MoveCompleteCondition extends Condition {
  constructor(robot: { getDistanceRemaining(): number }, priority?: number) {
    super(undefined, priority, () => robot.getDistanceRemaining() === 0);
  }
}

/** Holds when the body has finished turning. */
export class TurnCompleteCondition extends Condition {
  constructor(robot: { getTurnRemaining(): number }, priority?: number) {
    super(undefined, priority, () => robot.getTurnRemaining() === 0);
  }
}

/** Holds when the gun has finished turning. */
export class GunTurnCompleteCondition extends Condition {
  constructor(robot: { getGunTurnRemaining(): number }, priority?: number) {
    super(undefined, priority, () => robot.getGunTurnRemaining() === 0);
  }
}

/** Holds when the radar has finished turning. */
export class RadarTurnCompleteCondition extends Condition {
  constructor(robot: { getRadarTurnRemaining(): number }, priority?: number) {
    super(undefined, priority, () => robot.getRadarTurnRemaining() === 0);
  }
}
