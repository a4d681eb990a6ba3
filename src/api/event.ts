import type { EventRecord } from '../rules/events.ts';
import type { BulletViews } from './bullet.ts';

/**
 * An event's facts. As a method, even a protected one, this would hand bots the engine's own.
 * Scans and messages, which come every turn, take theirs in a constructor instead, which is quicker.
 */
export let factsOf: <Facts>(event: Event) => Facts;
/** The bullets as the tank that got the event knows them. */
export let bulletsOf: (event: Event) => BulletViews;

/** Something that happened to your robot. Events never change, so you may keep them. */
export class Event {
  static {
    factsOf = <Facts>(event: Event) => event.#record.facts as Facts;
    bulletsOf = (event) => event.#bullets as BulletViews;
  }

  readonly #record: EventRecord;
  readonly #bullets: BulletViews | undefined;

  /** @internal */
  constructor(record: EventRecord, cockpit?: { readonly bullets: BulletViews }) {
    this.#bullets = cockpit?.bullets;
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
