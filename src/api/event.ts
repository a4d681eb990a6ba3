import type { EventRecord } from '../rules/events.ts';

/** Something that happened to your robot. Events never change, so you may keep them. */
export class Event {
  readonly #record: EventRecord;

  /** @internal */
  constructor(record: EventRecord) {
    this.#record = record;
  }

  /** The turn in which it happened, which can be before the turn in which you handle it. */
  getTime(): number {
    return this.#record.time;
  }

  /** Its priority. Of the events of one turn, higher ones are handled first. */
  getPriority(): number {
    return this.#record.priority;
  }
}
