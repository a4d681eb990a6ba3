import { ARMS, conflict, cycleOf, type Move, waitsFor } from './priority.ts';
import { type Car, JUNCTION_LENGTH, type Road } from './road.ts';

/** A car's time first in line. */
export interface Wait extends Move {
  readonly car: Car;
  /** In seconds since the start. */
  readonly since: number;
  /** How often its driver has given way in this wait. */
  yields: number;
}

/** Who waits at the lines and who holds the junction. Every car stops, and only those that have stopped have priority. */
export class Junction {
  /** Those with priority now, by arm. */
  readonly waiting: Wait[] = [];
  /** The moves under way, each until its car's nose is out of the junction. */
  crossing: readonly Wait[] = [];
  /** By arm. A wait goes on while a full lane keeps its car out of `waiting`. */
  readonly #waits: (Wait | undefined)[] = ARMS.map(() => undefined);
  readonly #road: Road;
  readonly #onLetThrough: (wait: Wait) => void;

  constructor(road: Road, onLetThrough: (wait: Wait) => void) {
    this.#road = road;
    this.#onLetThrough = onLetThrough;
  }

  /** The wait that this car is in, if any. */
  waitOf(car: Car): Wait | undefined {
    const wait = this.#waits[car.arm];
    return wait?.car === car ? wait : undefined;
  }

  /** Notes who has left the junction, and who has stopped at it. */
  look(seconds: number): void {
    if (!this.crossing.every(isUnderWay)) this.crossing = this.crossing.filter(isUnderWay);
    this.waiting.length = 0;
    for (let arm = 0; arm < ARMS.length; arm++) {
      const car = this.#road.stoppedAt(arm);
      if (car === undefined) continue;
      const wait = this.#waits[arm] ?? { arm, turn: car.turn, car, since: seconds, yields: 0 };
      this.#waits[arm] = wait;
      this.waiting.push(wait);
    }
  }

  /** Lets through everyone whom the rules allow. */
  admit(): void {
    for (let place = 0; place < this.waiting.length; place++) {
      const wait = this.waiting[place] as Wait;
      if (this.crossing.some((move) => conflict(wait, move))) continue;
      if (this.waiting.some((other) => waitsFor(wait, other))) continue;
      this.letThrough(wait);
      place--;
    }
  }

  /** Those who wait for one another at an empty junction, each for the next. */
  deadlock(): Wait[] | undefined {
    return this.crossing.length === 0 ? cycleOf(this.waiting) : undefined;
  }

  /** Ends a wait, whoever has priority. */
  letThrough(wait: Wait): void {
    wait.car.cleared = true;
    this.#waits[wait.arm] = undefined;
    this.waiting.splice(this.waiting.indexOf(wait), 1);
    this.crossing = [...this.crossing, wait];
    this.#onLetThrough(wait);
  }
}

function isUnderWay({ car }: Wait): boolean {
  return car.cleared || car.position < JUNCTION_LENGTH;
}
