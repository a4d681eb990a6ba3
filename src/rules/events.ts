import type { BulletFacts } from './bullets.ts';
import type { Standing } from './scores.ts';

export interface Sighting {
  readonly name: string;
  readonly bearing: number;
  readonly distance: number;
  readonly energy: number;
  readonly heading: number;
  readonly velocity: number;
  readonly isSentry?: boolean;
}

export interface Collision {
  readonly name: string;
  readonly bearing: number;
  readonly energy: number;
  readonly myFault: boolean;
}

export interface Wound {
  readonly bearing: number;
  readonly bullet: BulletFacts;
}

export interface Hit {
  readonly name: string;
  readonly energy: number;
  readonly bullet: BulletFacts;
}

export interface Interception {
  readonly bullet: BulletFacts;
  readonly hitBullet: BulletFacts;
}

export interface Delivery {
  readonly sender: string;
  readonly message: unknown;
}

export interface RoundEnd {
  readonly round: number;
  readonly turns: number;
  readonly totalTurns: number;
}

/** A kind of event, carrying facts of type `Facts`. */
export interface EventType<Facts = unknown> {
  /** Robocode's class name. */
  readonly name: string;
  /** Its place in `EVENT_TYPES`. */
  readonly index: number;
  readonly priority: number;
  /** Critical events never expire, and their priority is fixed. */
  readonly critical: boolean;
  /** Never set: it only ties the type to its facts. */
  readonly facts?: Facts;
}

const types: EventType[] = [];
export const EVENT_TYPES: readonly EventType[] = types;

function eventType<Facts>(name: string, priority: number, critical = false): EventType<Facts> {
  const type = { name, index: types.length, priority, critical };
  types.push(type);
  return type;
}

export const ROUND_ENDED = eventType<RoundEnd>('RoundEndedEvent', 110, true);
export const WIN = eventType<null>('WinEvent', 100, true);
export const BATTLE_ENDED = eventType<Standing>('BattleEndedEvent', 100, true);
export const STATUS = eventType('StatusEvent', 99);
export const CUSTOM = eventType('CustomEvent', 80);
export const MESSAGE = eventType<Delivery>('MessageEvent', 75);
export const ROBOT_DEATH = eventType<string>('RobotDeathEvent', 70);
export const BULLET_MISSED = eventType<BulletFacts>('BulletMissedEvent', 60);
export const BULLET_HIT_BULLET = eventType<Interception>('BulletHitBulletEvent', 55);
export const BULLET_HIT = eventType<Hit>('BulletHitEvent', 50);
export const HIT_ROBOT = eventType<Collision>('HitRobotEvent', 40);
export const HIT_WALL = eventType<number>('HitWallEvent', 30);
export const HIT_BY_BULLET = eventType<Wound>('HitByBulletEvent', 20);
export const SCANNED_ROBOT = eventType<Sighting>('ScannedRobotEvent', 10);
export const DEATH = eventType<null>('DeathEvent', -1, true);
// Never sent, but ported robots may ask for their priorities.
export const SKIPPED_TURN = eventType('SkippedTurnEvent', 100, true);
eventType('PaintEvent', 5);

/** One event on its way to one tank. All kinds share this shape, which keeps the queue's code monomorphic. */
export class EventRecord<Facts = unknown> {
  /** Stamped when the record is queued. */
  time = 0;
  priority = 0;
  /** The read-only event that the bot sees, made when first needed. */
  view: object | null = null;
  next: EventRecord | null = null;

  constructor(
    readonly type: EventType<Facts>,
    readonly facts: Facts,
  ) {}

  is<Other>(type: EventType<Other>): this is EventRecord<Other> {
    return this.type === (type as EventType);
  }
}

/** A first-in, first-out list linked through its records, so that using it allocates nothing. */
export class EventList {
  first: EventRecord | null = null;
  size = 0;
  private last: EventRecord | null = null;

  add(record: EventRecord): void {
    if (this.last === null) this.first = record;
    else this.last.next = record;
    this.last = record;
    this.size++;
  }

  take(): EventRecord | null {
    const record = this.first;
    if (record === null) return null;
    this.first = record.next;
    record.next = null;
    if (--this.size === 0) this.last = null;
    return record;
  }

  clear(): void {
    this.first = null;
    this.last = null;
    this.size = 0;
  }
}
