import { type Random, shuffle } from '../../core/random.ts';
import { acceleration, CAR_LENGTH } from './following.ts';
import { ARMS, armAfter, conflict, type Move, RIGHT, type Turn } from './priority.ts';

/** Metres from one stop line, across the junction and round a loop, to the next. */
export const LANE_LENGTH = 500;
/** The first metres of a lane, which lie in the junction. */
export const JUNCTION_LENGTH = 20;
export const STEP_SECONDS = 0.25;

const FIRST_SLOT = 30;
const SLOT_SPACING = 20;
const SLOTS_PER_LANE = 22;
/** As many as there are places to start from. */
export const MOST_CARS = SLOTS_PER_LANE * ARMS.length;

/** A longer queue would reach back into the junction, and block it for good. */
const LANE_CAPACITY = 64;
const AT_LINE_METRES = 4;
const AT_REST_SPEED = 0.5;

/** A car, whose `arm` and `turn` are its next move across the junction. */
export class Car implements Move {
  /** Its last move across the junction. */
  lastMove: Move = { arm: 0, turn: RIGHT };
  speed = 0;
  acceleration = 0;
  /** Whether it has been let through, and has yet to cross the line. */
  cleared = false;

  constructor(
    /** Its place in the list of cars, and its driver's. */
    readonly index: number,
    public arm: number,
    /** Of its nose, in metres along its lane. */
    public position: number,
    public turn: Turn,
  ) {}
}

/** The arm at the other end of a loop. Loops join east with north, and west with south. */
export function otherEnd(arm: number): number {
  return arm ^ 1;
}

/** Two two-way loops and the cars on them. It moves the cars, and leaves who may cross to the junction. */
export class Road {
  readonly cars: readonly Car[];
  /** The least room there has been between two cars, in metres. */
  smallestGap = Number.POSITIVE_INFINITY;
  /** By the arm they lead to, first car first. */
  readonly #lanes: readonly Car[][];
  /** By arm, the car that last crossed its line, whose tail may still be in the way. */
  readonly #lastOut: (Car | undefined)[] = ARMS.map(() => undefined);
  readonly #random: Random;

  /** Places `count` cars at rest. `random` also chooses every turn. */
  constructor(count: number, random: Random) {
    this.#random = random;
    const slots = Array.from({ length: MOST_CARS }, (_, slot) => slot);
    shuffle(slots, random);
    this.cars = slots.slice(0, count).map((slot, index) => {
      const position = FIRST_SLOT + SLOT_SPACING * (slot % SLOTS_PER_LANE);
      return new Car(index, Math.floor(slot / SLOTS_PER_LANE), position, this.#chooseTurn());
    });
    this.#lanes = ARMS.map((_, arm) =>
      this.cars.filter((car) => car.arm === arm).sort((one, other) => other.position - one.position),
    );
  }

  /** The car that has stopped at this arm's line, if it has room to go on. */
  stoppedAt(arm: number): Car | undefined {
    const car = this.#lanes[arm]?.[0];
    if (car === undefined || car.cleared || car.speed >= AT_REST_SPEED) return undefined;
    if (LANE_LENGTH - car.position > AT_LINE_METRES) return undefined;
    const next = this.#nextLane(car);
    return next[0] === car || next.length < LANE_CAPACITY ? car : undefined;
  }

  /** Whether two cars whose moves conflict are in the junction, going only by where the cars are. */
  hasConflict(): boolean {
    const inside = this.cars.filter(({ position }) => position < JUNCTION_LENGTH);
    return inside.some((one) => inside.some((other) => conflict(one.lastMove, other.lastMove)));
  }

  /** Moves every car on by one step. */
  step(): void {
    for (const lane of this.#lanes) this.#accelerate(lane);
    for (const car of this.cars) {
      const speed = Math.max(0, car.speed + car.acceleration * STEP_SECONDS);
      car.position += ((car.speed + speed) * STEP_SECONDS) / 2;
      car.speed = speed;
    }
    for (const lane of this.#lanes) {
      const first = lane[0];
      if (first !== undefined && first.position >= LANE_LENGTH) this.#crossLine(first, lane);
    }
  }

  #accelerate(lane: readonly Car[]): void {
    for (let place = 0; place < lane.length; place++) {
      const car = lane[place] as Car;
      const ahead = place > 0 ? lane[place - 1] : this.#aheadOverLine(car);
      let wanted = acceleration(car.speed, car.cleared ? Number.POSITIVE_INFINITY : LANE_LENGTH - car.position, 0);
      if (ahead !== undefined) {
        const gap = ahead.position + (place > 0 ? 0 : LANE_LENGTH) - CAR_LENGTH - car.position;
        if (gap < this.smallestGap) this.smallestGap = gap;
        wanted = Math.min(wanted, acceleration(car.speed, gap, ahead.speed));
      }
      car.acceleration = wanted;
    }
  }

  #aheadOverLine(car: Car): Car | undefined {
    if (car.cleared) return this.#nextLane(car).at(-1);
    const leaving = this.#lastOut[car.arm];
    return leaving?.lastMove.arm === car.arm && leaving.position < CAR_LENGTH ? leaving : undefined;
  }

  #crossLine(car: Car, lane: Car[]): void {
    lane.shift();
    this.#nextLane(car).push(car);
    this.#lastOut[car.arm] = car;
    car.lastMove = { arm: car.arm, turn: car.turn };
    car.arm = otherEnd(armAfter(car.arm, car.turn));
    car.turn = this.#chooseTurn();
    car.position -= LANE_LENGTH;
    car.cleared = false;
  }

  #nextLane({ arm, turn }: Move): Car[] {
    return this.#lanes[otherEnd(armAfter(arm, turn))] as Car[];
  }

  #chooseTurn(): Turn {
    return (1 + Math.floor(this.#random() * 3)) as Turn;
  }
}
