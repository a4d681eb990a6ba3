import type { Random } from '../../core/random.ts';
import { type Duel, LINE_SECONDS } from './duel.ts';
import { Junction, type Wait } from './junction.ts';
import type { Motorist } from './motorist.ts';
import { Road, STEP_SECONDS } from './road.ts';
import type { Standings } from './standings.ts';
import { type Courtesy, Tally } from './tally.ts';

/** How drivers get out of a deadlock. */
export interface DeadlockHabits {
  /** How long a deadlock lasts before anyone acts. Infinite for drivers who only follow the rules. */
  readonly patienceSeconds: number;
  /** Starts an argument. Without it, the politest driver gives way unasked. */
  readonly argue?: ((one: Motorist, other: Motorist) => Duel) | undefined;
  /** The politest argues with whoever waits for it, not with the next politest, so that the rude get to duel too. */
  readonly anyoneArgues?: boolean;
  /** Counts the arguments. */
  readonly standings?: Standings | undefined;
}

/** A deadlock that has yet to end. */
export interface Standoff {
  /** Each waits for the next. */
  cycle: readonly Wait[];
  /** When someone next speaks or gives way. */
  dueAt: number;
  duel: Duel | undefined;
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
    for (let index = 0; index < this.drivers.length; index++) (this.drivers[index] as Motorist).forgetChanges();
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
      this.tally.deadlocked(this.seconds, this.#driversIn(cycle));
    }
  }

  #negotiate(standoff: Standoff): void {
    if (standoff.duel === undefined) {
      const drivers = this.#driversIn(standoff.cycle);
      // The sort is stable, so a tie goes to the first in the cycle.
      const [politest, second] = drivers.toSorted((one, other) => other.politeness - one.politeness) as [
        Motorist,
        Motorist,
      ];
      const heldUp = drivers.at(drivers.indexOf(politest) - 1) as Motorist;
      standoff.duel = this.#habits.argue?.(this.#habits.anyoneArgues ? heldUp : second, politest);
      if (standoff.duel === undefined) {
        const reason = `${politest.name} is the politest.`;
        this.#giveWay(standoff, { by: politest, to: heldUp, words: 'After you.', reason });
      }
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
      this.#habits.standings?.add(duel);
      for (const side of duel.sides) side.leave();
      this.#giveWay(standoff, { by: lastWord.speaker, to: lastWord.hearer, words: lastWord.text, reason: duel.reason });
    }
  }

  #giveWay({ cycle }: Standoff, courtesy: Omit<Courtesy, 'at'>): void {
    const waitOf = (driver: Motorist): Wait => cycle.find((wait) => this.driverOf(wait) === driver) as Wait;
    this.lastCourtesy = { ...courtesy, at: this.seconds };
    this.tally.yielded(waitOf(courtesy.by), this.lastCourtesy, this.#driversIn(cycle));
    this.junction.letThrough(waitOf(courtesy.to));
    this.standoff = undefined;
  }

  #driversIn(cycle: readonly Wait[]): Motorist[] {
    return cycle.map((wait) => this.driverOf(wait));
  }

  #feel(): void {
    const { drivers, road, junction } = this;
    for (const car of road.cars) (drivers[car.index] as Motorist).passSecond(junction.waitOf(car) !== undefined);
  }
}
