import type { Random } from '../../core/random.ts';
import { type Duel, LINE_SECONDS } from './duel.ts';
import { Junction, type Wait } from './junction.ts';
import type { Motorist } from './motorist.ts';
import { Road, STEP_SECONDS } from './road.ts';
import { Tally } from './tally.ts';

/** How drivers get out of a deadlock. */
export interface DeadlockHabits {
  /** How long a deadlock lasts before anyone acts. Infinite for drivers who only follow the rules. */
  readonly patienceSeconds: number;
  /** Starts an argument. Without it, the politest driver gives way unasked. */
  readonly argue?: ((one: Motorist, other: Motorist) => Duel) | undefined;
}

/** A deadlock that has yet to end. */
export interface Standoff {
  /** Each waits for the next. */
  cycle: readonly Wait[];
  /** When someone next speaks or gives way. */
  dueAt: number;
  duel: Duel | undefined;
}

/** The end of a deadlock. */
export interface Courtesy {
  readonly at: number;
  readonly by: Motorist;
  readonly to: Motorist;
  readonly words: string;
}

/** The road, the junction and the drivers, played together. */
export class Traffic {
  seconds = 0;
  standoff: Standoff | undefined;
  lastCourtesy: Courtesy | undefined;
  /** By their cars' indices. */
  readonly drivers: readonly Motorist[];
  readonly road: Road;
  readonly junction: Junction;
  readonly tally: Tally;
  readonly #habits: DeadlockHabits;

  constructor(drivers: readonly Motorist[], habits: DeadlockHabits, random: Random) {
    this.drivers = drivers;
    this.#habits = habits;
    this.road = new Road(drivers.length, random);
    this.tally = new Tally(drivers);
    this.junction = new Junction(this.road, (wait) => this.tally.crossed(wait, this.seconds));
  }

  driverOf({ car }: Wait): Motorist {
    return this.drivers[car.index] as Motorist;
  }

  step(): void {
    this.road.step();
    this.seconds += STEP_SECONDS;
    if (this.road.hasConflict()) this.tally.conflicts++;
    this.junction.look(this.seconds);
    // Everyone holds still during an argument, so that the junction is empty when it ends.
    if (this.standoff?.duel === undefined) {
      this.junction.admit();
      this.#watchForDeadlock();
    }
    if (this.standoff !== undefined && this.seconds >= this.standoff.dueAt) this.#negotiate(this.standoff);
    if (Number.isInteger(this.seconds)) this.#feel();
  }

  #watchForDeadlock(): void {
    const cycle = this.junction.deadlock();
    if (cycle === undefined) this.standoff = undefined;
    else if (this.standoff !== undefined) this.standoff.cycle = cycle;
    else {
      this.standoff = { cycle, dueAt: this.seconds + this.#habits.patienceSeconds, duel: undefined };
      this.tally.deadlocked(this.seconds);
    }
  }

  #negotiate(standoff: Standoff): void {
    if (standoff.duel === undefined) {
      const drivers = standoff.cycle.map((wait) => this.driverOf(wait));
      // The sort is stable, so a tie goes to the first in the cycle.
      const [politest, second] = drivers.sort((one, other) => other.politeness - one.politeness) as [
        Motorist,
        Motorist,
      ];
      standoff.duel = this.#habits.argue?.(second, politest);
      if (standoff.duel === undefined) this.#giveWay(standoff, politest, 'After you.');
    }
    const { duel } = standoff;
    if (duel === undefined) return;
    if (duel.yielder === undefined) {
      this.tally.spoke(duel.speak(), this.seconds);
      standoff.dueAt = this.seconds + LINE_SECONDS;
    } else {
      const lastWord = duel.end();
      this.tally.spoke(lastWord, this.seconds);
      this.tally.duels++;
      for (const side of duel.sides) side.leave();
      this.#giveWay(standoff, duel.yielder, lastWord.text);
    }
  }

  #giveWay({ cycle }: Standoff, driver: Motorist, words: string): void {
    const place = cycle.findIndex((wait) => this.driverOf(wait) === driver);
    const favoured = cycle.at(place - 1) as Wait;
    this.tally.yielded(cycle[place] as Wait);
    this.junction.letThrough(favoured);
    this.lastCourtesy = { at: this.seconds, by: driver, to: this.driverOf(favoured), words };
    this.standoff = undefined;
  }

  #feel(): void {
    const { drivers, road, junction } = this;
    for (const car of road.cars) (drivers[car.index] as Motorist).passSecond(junction.waitOf(car) !== undefined);
  }
}
