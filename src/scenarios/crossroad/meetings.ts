import type { Random } from '../../core/random.ts';
import type { Row } from '../../core/simulation.ts';
import { ratio } from '../../core/statistics.ts';
import { Duel, type DuelLines, LINE_SECONDS, remarkRow } from './duel.ts';
import type { Motorist } from './motorist.ts';
import { MOST_REMARKS } from './tally.ts';

/** Two drivers, by their places in the cast, and the seconds for which each has waited before they argue. */
export interface Meeting {
  readonly places: readonly [number, number];
  readonly waits: readonly [number, number];
}

/** Every pair once in each round, taking turns to have the first word when they are equally polite. */
export function* roundRobin(size: number, rounds: number, longestWait: number, random: Random): Generator<Meeting> {
  const wait = (): number => Math.floor(random() * (longestWait + 1));
  for (let round = 0; round < rounds; round++) {
    for (let apart = 1; apart < size; apart++) {
      for (let one = 0; one + apart < size; one++) {
        yield { places: round % 2 === 0 ? [one, one + apart] : [one + apart, one], waits: [wait(), wait()] };
      }
    }
  }
}

/** A series of duels away from the road, played a line at a time. Only liking is carried from one to the next. */
export class Meetings {
  readonly drivers: readonly Motorist[];
  /** `yields[a][b]` is how often a gave way to b. */
  readonly yields: number[][];
  readonly remarks: Row[] = [];
  meeting: Meeting;
  duel: Duel;
  /** Whether the present duel has had its last word. */
  settled = false;
  duels = 0;
  lines = 0;
  rudeness = 0;
  readonly #schedule: Iterator<Meeting>;
  readonly #duelLines: DuelLines;
  readonly #random: Random;

  /** `schedule` must hold at least one meeting. */
  constructor(drivers: readonly Motorist[], schedule: Iterator<Meeting>, duelLines: DuelLines, random: Random) {
    this.drivers = drivers;
    this.yields = drivers.map(() => drivers.map(() => 0));
    this.#schedule = schedule;
    this.#duelLines = duelLines;
    this.#random = random;
    this.meeting = schedule.next().value;
    this.duel = this.#open(this.meeting);
  }

  get seconds(): number {
    return this.lines * LINE_SECONDS;
  }

  /** The percentage of their duels in which `one` gave way to `other`, if they have met. */
  share(one: number, other: number): number | null {
    const [given, taken] = [this.yields[one]?.[other] ?? 0, this.yields[other]?.[one] ?? 0];
    return ratio(100 * given, given + taken);
  }

  step(): boolean {
    if (this.settled) {
      const next = this.#schedule.next();
      if (next.done) return false;
      for (const side of this.duel.sides) side.leave();
      this.meeting = next.value;
      this.duel = this.#open(next.value);
    }
    this.settled = this.duel.yielder !== undefined;
    const remark = this.settled ? this.duel.end() : this.duel.speak();
    if (this.lines++ < MOST_REMARKS) this.remarks.push({ duel: this.duels + 1, ...remarkRow(remark) });
    this.rudeness += remark.rudeness;
    if (this.settled) {
      const row = this.yields[this.drivers.indexOf(remark.speaker)] as number[];
      const winner = this.drivers.indexOf(remark.hearer);
      row[winner] = (row[winner] as number) + 1;
      this.duels++;
    }
    return true;
  }

  #open({ places, waits }: Meeting): Duel {
    const [one, other] = places.map((place, side) => {
      const driver = this.drivers[place] as Motorist;
      driver.mind.calm();
      for (let second = 0; second < (waits[side] as number); second++) driver.passSecond(true);
      return driver;
    }) as [Motorist, Motorist];
    return new Duel(one, other, this.#duelLines, this.#random);
  }
}
