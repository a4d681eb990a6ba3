import { quote } from '../core/input-error.ts';
import { work } from '../core/work.ts';
import { EVENT_TYPES, type EventType } from '../rules/events.ts';
import type { CustomEvent, SkippedTurnEvent } from './battle-events.ts';
import {
  BulletHitBulletEvent,
  BulletHitEvent,
  BulletMissedEvent,
  HitByBulletEvent,
  HitRobotEvent,
  HitWallEvent,
  RobotDeathEvent,
  ScannedRobotEvent,
} from './combat-events.ts';
import { Condition } from './condition.ts';
import { queuedEvents } from './delivery.ts';
import { Event } from './event.ts';
import { Robot } from './robot.ts';
import { runningCockpit } from './running.ts';
import { aBoolean, aNumber, nameSlip } from './slips.ts';
import { StatusEvent } from './status.ts';
import { type Reaction, type Turns, Until } from './turns.ts';

/** Never sent, but ported robots may ask for their priority. */
const INPUT_EVENT =
  /^(robocode\.)?(Key(Pressed|Released|Typed)|Mouse(Clicked|Dragged|Entered|Exited|Moved|Pressed|Released|WheelMoved))Event$/;
const INPUT_PRIORITY = 98;

function eventTypeNamed(name: string): EventType | undefined {
  work.done += 400;
  return EVENT_TYPES.find((candidate) => candidate.name === String(name).replace(/^robocode\./, ''));
}

function checkedCondition(condition: Condition): Condition {
  if (condition instanceof Condition) return condition;
  throw new TypeError("That is not a condition. Write new Condition('name', () => …).");
}

/** An advanced robot's control over its events. */
export class EventControls extends Robot {
  readonly #cockpit = runningCockpit('advanced');

  /** Called in each turn in which a condition added with `addCustomEvent` holds. */
  // biome-ignore lint/correctness/noUnusedFunctionParameters: editors copy the name into overrides.
  onCustomEvent(event: CustomEvent): Reaction {}

  /** Never called, since no robot skips a turn here. */
  // biome-ignore lint/correctness/noUnusedFunctionParameters: editors copy the name into overrides.
  onSkippedTurn(event: SkippedTurnEvent): Reaction {}

  /** Carries out your orders until `condition` holds, and for at least one turn. */
  waitFor(condition: Condition): Turns {
    this.#cockpit.waitCondition = checkedCondition(condition);
    return this.#cockpit.block(Until.condition, 'waitFor', condition);
  }

  /** Tests `condition` in every turn of this round, and calls `onCustomEvent` whenever it holds. */
  addCustomEvent(condition: Condition): void {
    work.done += this.#cockpit.conditions.length;
    this.#cockpit.conditions = [...this.#cockpit.conditions, checkedCondition(condition)];
  }

  /** Stops testing `condition`. */
  removeCustomEvent(condition: Condition): void {
    const index = this.#cockpit.conditions.indexOf(condition);
    if (index >= 0) this.#cockpit.conditions = this.#cockpit.conditions.toSpliced(index, 1);
  }

  /** Sets the priority, from 0 to 99, of later events of a class such as `'HitWallEvent'`. It lasts through the battle. */
  setEventPriority(eventClass: string, priority: number): void {
    const type = eventTypeNamed(eventClass);
    if (type !== undefined) this.#cockpit.queue.setPriority(type, aNumber('setEventPriority', priority));
    else if (!INPUT_EVENT.test(eventClass)) {
      const known = (): string => EVENT_TYPES.map(({ name }) => name).join(', ');
      nameSlip(
        'setEventPriority',
        () => `There is no event called ${quote(String(eventClass))}. Use one of ${known()}.`,
      );
    }
  }

  /** The priority of a class of events such as `'HitWallEvent'`, or -1 if there is no such class. */
  getEventPriority(eventClass: string): number {
    const type = eventTypeNamed(eventClass);
    if (type !== undefined) return this.#cockpit.queue.priorityOf(type);
    return INPUT_EVENT.test(eventClass) ? INPUT_PRIORITY : -1;
  }

  /** Inside a handler: with true, a new event of the same priority abandons the handler and is handled instead. */
  override setInterruptible(interruptible: boolean): void {
    const { queue } = this.#cockpit;
    queue.setInterruptible(queue.activePriority, aBoolean('setInterruptible', interruptible));
  }

  /** Drops the waiting events, except those of dying, winning and endings. */
  clearAllEvents(): void {
    this.#cockpit.queue.dropBefore(Number.POSITIVE_INFINITY);
  }

  /** The events that wait to be handled. */
  getAllEvents(): Event[] {
    return queuedEvents(this.#cockpit, Event);
  }

  /** The waiting events of the class `StatusEvent`. */
  getStatusEvents(): StatusEvent[] {
    return queuedEvents(this.#cockpit, StatusEvent);
  }

  /** The waiting events of the class `ScannedRobotEvent`. */
  getScannedRobotEvents(): ScannedRobotEvent[] {
    return queuedEvents(this.#cockpit, ScannedRobotEvent);
  }

  /** The waiting events of the class `HitByBulletEvent`. */
  getHitByBulletEvents(): HitByBulletEvent[] {
    return queuedEvents(this.#cockpit, HitByBulletEvent);
  }

  /** The waiting events of the class `HitRobotEvent`. */
  getHitRobotEvents(): HitRobotEvent[] {
    return queuedEvents(this.#cockpit, HitRobotEvent);
  }

  /** The waiting events of the class `HitWallEvent`. */
  getHitWallEvents(): HitWallEvent[] {
    return queuedEvents(this.#cockpit, HitWallEvent);
  }

  /** The waiting events of the class `BulletHitEvent`. */
  getBulletHitEvents(): BulletHitEvent[] {
    return queuedEvents(this.#cockpit, BulletHitEvent);
  }

  /** The waiting events of the class `BulletHitBulletEvent`. */
  getBulletHitBulletEvents(): BulletHitBulletEvent[] {
    return queuedEvents(this.#cockpit, BulletHitBulletEvent);
  }

  /** The waiting events of the class `BulletMissedEvent`. */
  getBulletMissedEvents(): BulletMissedEvent[] {
    return queuedEvents(this.#cockpit, BulletMissedEvent);
  }

  /** The waiting events of the class `RobotDeathEvent`. */
  getRobotDeathEvents(): RobotDeathEvent[] {
    return queuedEvents(this.#cockpit, RobotDeathEvent);
  }
}
