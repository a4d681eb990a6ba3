import { Mind } from '../affect/mind.ts';
import type { Fault } from '../api/fault.ts';
import type { Bullet, Event, JuniorRobot, Note, Robot } from '../api/index.ts';
import { toDegrees } from '../core/angles.ts';
import { InputError, quote } from '../core/input-error.ts';
import type { Tank } from '../engine/tank.ts';
import type { TankFrame } from '../recording/frame.ts';
import { CUSTOM, MESSAGE } from '../rules/events.ts';
import { recordOf } from './events.ts';
import type { Observer, SentMessage } from './observer.ts';
import { change, checkChanges, type TankChanges } from './situation.ts';
import type { Trial } from './trial.ts';

/** A tank as the engine has it. Headings are degrees, clockwise from north. */
export interface TankState extends Required<TankChanges> {
  readonly x: number;
  readonly y: number;
  readonly heading: number;
  readonly alive: boolean;
}

/** What a bot wants of the next turn, with what is left of its earlier orders. Turns are degrees, clockwise. */
export interface TankOrders {
  /** Pixels to drive; negative is backward. */
  readonly ahead: number;
  readonly turn: number;
  readonly gunTurn: number;
  readonly radarTurn: number;
  /** The power of the shot that will leave the gun, or null. */
  readonly fire: number | null;
  readonly maxVelocity: number;
  readonly maxTurnRate: number;
}

/** Drops the dust that radians leave, so that a turn of 30 degrees reads as 30. */
const tidy = (value: number): number => Number(value.toFixed(9)) + 0;
const degrees = (radians: number): number => tidy(toDegrees(radians));

/** One tank of a battle that a test plays. Stepping any of them steps them all. */
export class PlacedBot<Bot = Robot | JuniorRobot> {
  readonly #trial: Trial;
  readonly #tank: Tank;
  readonly #observer: Observer;

  /** @internal */
  constructor(trial: Trial, index: number) {
    this.#trial = trial;
    this.#tank = trial.battle.world.tanks[index] as Tank;
    this.#observer = trial.observers[index] as Observer;
  }

  /** Queues events for the next turn, beside those that really happen. They tell of something, and change no tank. */
  hand(...events: Event[]): this {
    const { inbox, seat } = this.#tank;
    for (const record of events.map(recordOf)) {
      if (record.is(MESSAGE) && !seat.chassis.radio)
        throw new InputError(`${this.name} gets no messages. Extend TeamRobot.`);
      if (record.type === CUSTOM && !seat.chassis.advanced)
        throw new InputError(`${this.name} gets no custom events. Extend AdvancedRobot.`);
      inbox.add(record);
    }
    return this;
  }

  /** Plays turns. In each, the orders are carried out, and then the bots get their events and give new ones. */
  step(turns = 1): this {
    checkTurns('step', turns);
    for (let turn = 0; turn < turns; turn++) this.#trial.step();
    return this;
  }

  /** Plays turns until `holds` gives true, and throws if that takes more than `limit`. */
  stepUntil(holds: () => unknown, limit = 5000): this {
    checkTurns('stepUntil', limit);
    for (let turn = 0; !holds(); turn++) {
      if (turn === limit) throw new Error(`${String(holds)} did not come true in ${limit} turns.`);
      this.#trial.step();
    }
    return this;
  }

  /** Changes the tank at once. The bot is told nothing. */
  set(changes: TankChanges): this {
    checkChanges(changes);
    change(this.#tank, changes);
    return this;
  }

  /** The tank's name in events and messages. */
  get name(): string {
    return this.#tank.name;
  }

  /** The turn, counted from 0 in each round. */
  get time(): number {
    return this.#tank.world.time;
  }

  /** The round, counted from 0 as `getRoundNum` does. */
  get round(): number {
    return this.#tank.world.round;
  }

  /** This round's object of your class. */
  get robot(): Bot {
    return this.#observer.robot as Bot;
  }

  /** The robot's `mind`, which every `AffectiveRobot` has. */
  get mind(): Mind {
    const { mind } = Object(this.robot) as { mind?: unknown };
    if (mind instanceof Mind) return mind;
    throw new InputError(`${this.name} has no mind. Extend AffectiveRobot, or keep a Mind in a field called mind.`);
  }

  /** Its orders as they stand. */
  get orders(): TankOrders {
    this.#observer.refuseStrayOrders();
    const { orders, shot } = this.#tank;
    return {
      ahead: tidy(orders.distance),
      turn: degrees(orders.bodyTurn),
      gunTurn: degrees(orders.gunTurn),
      radarTurn: degrees(orders.radarTurn),
      fire: shot?.bullet.power ?? null,
      maxVelocity: orders.maxVelocity,
      maxTurnRate: degrees(orders.maxTurnRate),
    };
  }

  /** Its tank as it stands. */
  get tank(): TankState {
    const tank = this.#tank;
    return {
      x: tidy(tank.x),
      y: tidy(tank.y),
      heading: degrees(tank.bodyHeading) % 360,
      gunHeading: degrees(tank.gunHeading) % 360,
      radarHeading: degrees(tank.radarHeading) % 360,
      velocity: tidy(tank.velocity),
      energy: tidy(tank.energy),
      gunHeat: tidy(tank.gunHeat),
      alive: tank.alive,
    };
  }

  /** Its colours, its readings and debug properties, and what it painted in this turn. */
  get display(): Pick<TankFrame, 'livery' | 'readings' | 'properties' | 'drawing'> {
    const { livery, readings, properties, drawing } = this.#trial.battle.frame().tanks[this.#tank.index] as TankFrame;
    return { livery, readings, properties, drawing };
  }

  /** Every shot that it has ordered. Each bullet follows its flight. */
  get shots(): Bullet[] {
    this.#observer.refuseStrayOrders();
    return [...this.#observer.shots];
  }

  /** Every message that it has sent, even with no mate to hear it. */
  get messages(): SentMessage[] {
    this.#observer.refuseStrayOrders();
    return [...this.#observer.messages];
  }

  /** Everything that it has announced, such as an affective tank's votes and panics. */
  get notes(): Note[] {
    return [...this.#observer.notes];
  }

  /** Every line that it has printed through `this.out`. */
  get printed(): string[] {
    return [...this.#observer.printed];
  }

  /** Its faults so far. Without `allowFaults`, each has also been thrown. */
  get faults(): Fault[] {
    return [...this.#observer.faults];
  }

  /** What its data folder holds, by file name. Another `placeBot` can start from it. */
  get files(): Record<string, Uint8Array> {
    const { data } = this.#observer;
    return Object.fromEntries(data.names().map((name) => [name, data.read(name) as Uint8Array]));
  }

  /** The other members of its team, in order. */
  get mates(): PlacedBot[] {
    return this.#others((tank) => tank.side === this.#tank.side);
  }

  /** The tanks of all other sides, in order. */
  get enemies(): PlacedBot[] {
    return this.#others((tank) => tank.side !== this.#tank.side);
  }

  #others(isWanted: (tank: Tank) => boolean): PlacedBot[] {
    const others = this.#trial.battle.world.tanks.filter((tank) => tank !== this.#tank && isWanted(tank));
    return others.map(({ index }) => new PlacedBot(this.#trial, index));
  }
}

function checkTurns(method: string, turns: number): void {
  if (Number.isInteger(turns) && turns >= 0) return;
  throw new InputError(`The turns of ${method} are ${quote(turns)}, but they must be a whole number from 0 up.`);
}
