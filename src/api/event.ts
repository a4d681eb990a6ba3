import type { EventRecord } from '../rules/events.ts';
import { allowedPriority } from './event-queue.ts';

/** Gives an event the time and priority with which it was queued, for good. As a method, bots could call it. */
export let stamp: (event: Event, record: EventRecord) => Event;

/** Something that happened to your robot. An event that a battle made never changes, so you may keep it. */
export class Event {
  static {
    stamp = (event, record) => {
      event.#time = record.time;
      event.#priority = record.priority;
      event.#isFromBattle = true;
      return event;
    };
  }

  #time = 0;
  #priority = 0;
  #isFromBattle = false;

  /** The turn in which it happened, which can be before the turn in which you handle it. */
  getTime(): number {
    return this.#time;
  }

  /** Sets the time of an event that you made yourself. */
  setTime(time: number): void {
    if (!this.#isFromBattle) this.#time = time;
  }

  /** Its priority. Of the events of one turn, higher ones are handled first. */
  getPriority(): number {
    return this.#priority;
  }

  /** Sets the priority, from 0 to 99, of an event that you made yourself. */
  setPriority(priority: number): void {
    if (!this.#isFromBattle) this.#priority = allowedPriority(priority);
  }

  /** Negative if this event is handled before `other`, positive if after it, and 0 for a tie. */
  compareTo(other: Event): number {
    return this.getTime() - other.getTime() || other.getPriority() - this.getPriority();
  }
}
