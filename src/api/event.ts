import { EventRecord } from '../rules/events.ts';
import { allowedPriority } from './event-queue.ts';

interface Stamp {
  readonly time: number;
  readonly priority: number;
}

const UNSTAMPED: Stamp = { time: 0, priority: 0 };
/** Handing it over here is quicker than writing to an event of any of fifteen classes once it is made. */
const next = { stamp: UNSTAMPED };

/** Gives the next event to be made the time and priority with which `record` was queued, for good. */
export function stampNextEvent(record: EventRecord): void {
  next.stamp = record;
}

function takeStamp(): Stamp {
  const { stamp } = next;
  next.stamp = UNSTAMPED;
  return stamp;
}

/** Something that happened to your robot. An event that a battle made never changes, so you may keep it. */
export class Event {
  #stamp = takeStamp();

  /** The turn in which it happened, which can be before the turn in which you handle it. */
  getTime(): number {
    return this.#stamp.time;
  }

  /** Sets the time of an event that you made yourself. */
  setTime(time: number): void {
    if (!(this.#stamp instanceof EventRecord)) this.#stamp = { ...this.#stamp, time };
  }

  /** Its priority. Of the events of one turn, higher ones are handled first. */
  getPriority(): number {
    return this.#stamp.priority;
  }

  /** Sets the priority, from 0 to 99, of an event that you made yourself. */
  setPriority(priority: number): void {
    if (!(this.#stamp instanceof EventRecord)) this.#stamp = { ...this.#stamp, priority: allowedPriority(priority) };
  }

  /** Negative if this event is handled before `other`, positive if after it, and 0 for a tie. */
  compareTo(other: Event): number {
    return this.getTime() - other.getTime() || other.getPriority() - this.getPriority();
  }
}
