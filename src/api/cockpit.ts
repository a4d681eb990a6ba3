import { absoluteAngle } from '../core/angles.ts';
import { work } from '../core/work.ts';
import { affordablePower, type BulletFacts, gunHeat } from '../rules/bullets.ts';
import { Intent, Orders, othersOf, type Percept } from '../rules/controller.ts';
import { type EventRecord, SCANNED_ROBOT, type Sighting } from '../rules/events.ts';
import { MAX_TURN_RATE_RADIANS, MAX_VELOCITY } from '../rules/tanks.ts';
import { BulletViews } from './bullet.ts';
import type { CallWatch } from './call-watch.ts';
import type { Condition } from './condition.ts';
import { EventQueue, IDLE_PRIORITY } from './event-queue.ts';
import type { FaultKind, Foul } from './fault.ts';
import { Output } from './output.ts';
import { frozenCopy } from './plain-data.ts';
import type { TankContext } from './tank-context.ts';
import { BlockingCall, type Turns, Until } from './turns.ts';

const MAX_MESSAGES_PER_TURN = 1000;
const MAX_ORDERS_PER_TURN = 1_000_000;
/** Enough that a bot from a file runs out of fuel first. */
const ORDER_COST = 64;

/**
 * The controls that the Robot classes work, and the draft of the orders that they write. A tank keeps one cockpit for
 * the whole battle, because Robocode lets some of this state leak from round to round.
 */
export class Cockpit {
  draft = new Intent();
  readonly queue = new EventQueue();
  readonly bullets = new BulletViews();
  readonly memory: Record<string, unknown> = {};

  /** Replaced rather than changed, so that a test may add or remove conditions. */
  conditions: readonly Condition[] = [];
  waitCondition: Condition | null = null;
  /** The event last handled, if it was a scan: aim assist shoots at it. */
  lastScan: EventRecord<Sighting> | null = null;
  /** What the pending blocking call waits for. */
  until: Until = Until.nextTurn;
  foul: Foul | null = null;
  /** Hears of each wrong argument, while the bot is in the call. */
  onSlip: ((method: string, describe: () => string) => void) | null = null;
  readonly output: Output;

  private pendingEnergy = 0;
  private pendingHeat = 0;
  /** Not a whole number yet, since V8 would compile every robot's code again when the ids outgrow 31 bits. */
  private nextBulletId = Number.NaN;
  private ordersGiven = 0;
  private stopped = true;
  private readonly savedOrders = new Orders();
  private radarAdjustChosen = false;

  constructor(
    readonly context: TankContext,
    readonly percept: Percept,
    readonly calls: CallWatch,
  ) {
    this.output = new Output(this);
  }

  startRound(): void {
    this.draft = new Intent();
    this.queue.clear();
    this.queue.activePriority = IDLE_PRIORITY;
    this.calls.pending = null;
    this.conditions = [];
    this.lastScan = null;
    this.foul = null;
    this.ordersGiven = 0;
    this.output.startRound();
    this.nextBulletId = 2 + 10_000 * this.context.index + 1_000_000 * this.percept.world.round;
    // Robocode starts each round stopped, so a first `stop` saves nothing.
    this.stopped = true;
    this.radarAdjustChosen = false;
  }

  /** Takes up the orders as the engine left them. */
  renewDraft(): void {
    const { draft } = this;
    draft.orders.adopt(this.percept.orders);
    draft.shot = null;
    draft.letters = null;
    draft.scan = false;
    this.ordersGiven = 0;
  }

  /** Gives the bot a copy of its draft to scribble on. The function returned brings back the real one. */
  setDraftAside(): () => void {
    const { draft, pendingEnergy, pendingHeat, nextBulletId } = this;
    this.draft = new Intent();
    this.draft.orders.adopt(draft.orders);
    return () => {
      Object.assign(this, { draft, pendingEnergy, pendingHeat, nextBulletId });
      this.calls.pending = null;
    };
  }

  forgetPendingShot(): void {
    this.pendingEnergy = 0;
    this.pendingHeat = 0;
  }

  get energy(): number {
    return this.percept.energy - this.pendingEnergy;
  }

  get gunHeat(): number {
    return this.percept.gunHeat + this.pendingHeat;
  }

  get others(): number {
    return othersOf(this.percept, this.context.chassis);
  }

  move(distance: number): void {
    this.countOrder();
    if (this.energy !== 0) this.draft.orders.distance = distance;
  }

  turnBody(radians: number): void {
    this.countOrder();
    if (this.energy > 0) this.draft.orders.bodyTurn = radians;
  }

  turnGun(radians: number): void {
    this.countOrder();
    this.draft.orders.gunTurn = radians;
  }

  turnRadar(radians: number): void {
    this.countOrder();
    this.draft.orders.radarTurn = radians;
  }

  /** Catches the endless loop that forgets `execute`, even in a class that no fuel meter watches. */
  private countOrder(): void {
    work.done += ORDER_COST;
    if (++this.ordersGiven <= MAX_ORDERS_PER_TURN) return;
    this.commitFoul(
      'yield',
      'A loop gives orders but never ends the turn. Add `execute()` to it: in TypeScript, `yield* this.execute()`.',
    );
  }

  limitVelocity(velocity: number): void {
    const limit = Math.min(Math.abs(velocity), MAX_VELOCITY);
    if (!Number.isNaN(limit)) this.draft.orders.maxVelocity = limit;
  }

  limitTurnRate(radians: number): void {
    const limit = Math.min(Math.abs(radians), MAX_TURN_RATE_RADIANS);
    if (!Number.isNaN(limit)) this.draft.orders.maxTurnRate = limit;
  }

  adjustRadarForBody(independent: boolean): void {
    this.draft.orders.adjustRadarForBody = independent;
    this.radarAdjustChosen = true;
  }

  adjustRadarForGun(independent: boolean): void {
    const { orders } = this.draft;
    orders.adjustRadarForGun = independent;
    if (!this.radarAdjustChosen) orders.adjustRadarForBody = orders.adjustRadarForGun;
  }

  stop(overwrite: boolean): void {
    const { orders } = this.draft;
    if (!this.stopped || overwrite) copyAmounts(orders, this.savedOrders);
    this.stopped = true;
    orders.distance = orders.bodyTurn = orders.gunTurn = orders.radarTurn = 0;
  }

  resume(): void {
    if (this.stopped) copyAmounts(this.savedOrders, this.draft.orders);
    this.stopped = false;
  }

  /** Asks for a shot, and returns its bullet unless it is refused. */
  fire(wantedPower: number): BulletFacts | null {
    this.countOrder();
    if (this.gunHeat > 0 || this.energy === 0) return null;
    const power = affordablePower(wantedPower, this.energy);
    if (Number.isNaN(power)) return null;
    this.pendingEnergy += power;
    this.pendingHeat += gunHeat(power);
    const { x, y, gunHeading } = this.percept;
    const assistedHeading = this.assistedHeading();
    const bullet: BulletFacts = {
      id: this.nextBulletId++,
      owner: this.context.name,
      power,
      victim: null,
      x,
      y,
      heading: assistedHeading ?? gunHeading,
      active: true,
    };
    this.draft.shot = { bullet, assistedHeading };
    return bullet;
  }

  private assistedHeading(): number | null {
    const { percept, lastScan } = this;
    if (this.context.chassis.advanced || lastScan === null || lastScan.time !== percept.world.time) return null;
    return percept.gunHeading === percept.radarHeading
      ? absoluteAngle(percept.bodyHeading + lastScan.facts.bearing)
      : null;
  }

  /** Inside a scan handler, a new sighting restarts the handler. */
  scan(): Turns {
    const { queue } = this;
    this.draft.scan = true;
    const priority = queue.priorityOf(SCANNED_ROBOT);
    if (queue.activePriority !== priority) return this.block(Until.nextTurn, 'scan');
    const until = queue.isInterruptible(priority) ? Until.rescannedInterruptibly : Until.rescanned;
    queue.setInterruptible(priority, true);
    return this.block(until, 'scan');
  }

  send(to: string | null, message: unknown): void {
    const letter = { to, message: frozenCopy(message, 'The message') };
    this.draft.letters ??= [];
    if (this.draft.letters.push(letter) > MAX_MESSAGES_PER_TURN) {
      this.commitFoul(
        'flood',
        `Sent over ${MAX_MESSAGES_PER_TURN} messages in one turn. Send fewer, with more in each.`,
      );
    }
  }

  /** Makes the blocking call `method(argument)`, whose orders are already in the draft. */
  block(until: Until, method: string, argument?: unknown): Turns {
    return this.blockFor(undefined, until, method, argument);
  }

  blockFor<Result>(result: Result, until: Until, method: string, argument?: unknown): Turns<Result> {
    this.refuseUnrunCall();
    this.calls.begin(method, argument);
    this.until = until;
    return new BlockingCall(result);
  }

  /** Throws if the bot has broken a rule, such as by leaving a blocking call unrun. */
  refuseUnrunCall(): void {
    if (this.foul !== null) throw new Error(this.foul.message);
    if (this.calls.pending !== null) this.commitFoul('yield', this.calls.complaint(), this.calls.site);
  }

  /** Stops the bot for the round. Catching the error does not help, since the foul is remembered. */
  commitFoul(kind: FaultKind, message: string, site: Error | null = new Error()): never {
    this.foul ??= { kind, message, site };
    throw new Error(this.foul.message);
  }

  report(kind: FaultKind, message: string, stack: readonly string[] = []): void {
    const { round, time } = this.percept.world;
    const fault = { bot: this.context.name, kind, round: round + 1, turn: time, message };
    this.context.listener.fault(stack.length === 0 ? fault : { ...fault, stack });
  }
}

function copyAmounts(from: Readonly<Orders>, to: Orders): void {
  to.distance = from.distance;
  to.bodyTurn = from.bodyTurn;
  to.gunTurn = from.gunTurn;
  to.radarTurn = from.radarTurn;
}
