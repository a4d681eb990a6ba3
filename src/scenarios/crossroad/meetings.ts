import type { Random } from '../../core/random.ts';
import type { Row } from '../../core/simulation.ts';
import { type Duel, LINE_SECONDS, MOST_ROWS, remarkRow } from './duel.ts';
import type { Motorist } from './motorist.ts';
import type { Standings } from './standings.ts';

/** Two drivers, from left to right, and the seconds for which each has waited before they argue. */
export interface Meeting {
  readonly drivers: readonly [Motorist, Motorist];
  readonly waits: readonly [number, number];
  /** The second has the first word if they are equally polite. */
  readonly isReversed?: boolean;
}

type Pair<Member> = readonly [Member, Member];

/** Each member of a side with each member of every other. */
export function pairsOf<Member>(sides: readonly (readonly Member[])[]): Pair<Member>[] {
  return sides.flatMap((_, apart) =>
    sides.flatMap((side, place) =>
      side.flatMap((one) => (apart === 0 ? [] : (sides[place + apart] ?? [])).map((other) => [one, other] as const)),
    ),
  );
}

/** A random wait of up to `longest` seconds for each of two. */
export function waitsOf(longest: number, random: Random): Pair<number> {
  return [Math.floor(random() * (longest + 1)), Math.floor(random() * (longest + 1))];
}

/** Every pair once in each round, taking turns to have the first word when they are equally polite. */
export function* roundRobin(
  pairs: readonly Pair<Motorist>[],
  rounds: number,
  waits: () => Pair<number>,
): Generator<Meeting> {
  for (let round = 0; round < rounds; round++) {
    for (const [one, other] of pairs) yield { drivers: round % 2 === 0 ? [one, other] : [other, one], waits: waits() };
  }
}

/** A series of duels away from the road, played a line at a time. Feelings are calmed before each. */
export class Meetings {
  readonly standings: Standings;
  readonly remarks: Row[] = [];
  meeting: Meeting;
  duel: Duel;
  /** Whether the present duel has had its last word. */
  settled = false;
  duels = 0;
  lines = 0;
  rudeness = 0;
  /** How often each driver gave way to each other, by their names. */
  readonly yields = new Map<string, Map<string, number>>();
  readonly #schedule: Iterator<Meeting>;
  readonly #argue: (one: Motorist, other: Motorist) => Duel;

  /** `schedule` must hold at least one meeting. */
  constructor(standings: Standings, schedule: Iterator<Meeting>, argue: (one: Motorist, other: Motorist) => Duel) {
    this.standings = standings;
    this.#schedule = schedule;
    this.#argue = argue;
    this.meeting = schedule.next().value;
    this.duel = this.#open(this.meeting);
  }

  get seconds(): number {
    return this.lines * LINE_SECONDS;
  }

  step(): boolean {
    if (this.settled) {
      const next = this.#schedule.next();
      if (next.done) return false;
      for (const side of this.duel.sides) side.leave();
      this.meeting = next.value;
      this.duel = this.#open(next.value);
    }
    for (const driver of this.meeting.drivers) driver.forgetChanges();
    this.settled = this.duel.yielder !== undefined;
    const remark = this.settled ? this.duel.end() : this.duel.speak();
    if (this.lines++ < MOST_ROWS) this.remarks.push({ duel: this.duels + 1, ...remarkRow(remark) });
    this.rudeness += remark.rudeness;
    if (this.settled) {
      const row = this.yields.get(remark.speaker.name) ?? new Map<string, number>();
      this.yields.set(remark.speaker.name, row.set(remark.hearer.name, (row.get(remark.hearer.name) ?? 0) + 1));
      this.standings.add(this.duel);
      this.duels++;
    }
    return true;
  }

  #open({ drivers, waits, isReversed }: Meeting): Duel {
    for (const [side, driver] of drivers.entries()) {
      driver.mind.calm();
      for (let second = 0; second < (waits[side] as number); second++) {
        driver.passSecond(true);
        driver.forgetChanges();
      }
    }
    const [left, right] = drivers;
    return isReversed ? this.#argue(right, left) : this.#argue(left, right);
  }
}
