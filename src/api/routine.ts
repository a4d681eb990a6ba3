import { CUSTOM, EventRecord, type EventType, SCANNED_ROBOT, STATUS } from '../rules/events.ts';
import type { Cockpit } from './cockpit.ts';
import type { Condition } from './condition.ts';
import { eventView, findHandlers, type Handler } from './delivery.ts';
import { allowedPriority, IDLE_PRIORITY } from './event-queue.ts';
import type { Handlers } from './handlers.ts';
import { END_OF_TURN, isUnfinished, type Turns, Until } from './turns.ts';

/** `run`, or a handler that has blocked. Each frame waits inside a blocking call of the one below it. */
class Frame {
  until: Until = Until.nextTurn;
  condition: Condition | null = null;

  constructor(
    public turns: Turns | null,
    readonly caller: Frame | null,
    /** The event that it handles; null for `run`. */
    readonly type: EventType | null,
    readonly priority: number,
  ) {}
}

/**
 * One robot's code for one round. Where Robocode parks a thread inside nested calls, this keeps a stack of generators,
 * and resumes one only when its blocking call is done. Whatever is fatal to the robot is thrown.
 */
export class Routine {
  private readonly handlers: readonly (Handler | null)[];
  private frame = new Frame(null, null, null, IDLE_PRIORITY);
  private status = new EventRecord(STATUS, null);
  private statusIsQueued = false;

  constructor(
    readonly bot: Handlers,
    private readonly cockpit: Cockpit,
    private readonly onHandlerError: (type: EventType, thrown: unknown) => void,
  ) {
    this.handlers = findHandlers(bot);
  }

  /** Most bots never look at their status, so its record is used again until one does. */
  queueStatus(): void {
    if (this.statusIsQueued || this.status.view !== null) this.status = new EventRecord(STATUS, null);
    this.statusIsQueued = true;
    this.cockpit.queue.enqueue(this.status, this.cockpit.percept.world.time);
  }

  /** Handles the events that may be handled now, then lets the code go on until it ends the turn. */
  proceed(): void {
    const { cockpit } = this;
    const { queue } = cockpit;
    this.prepareQueue();
    let blocked = false;
    while (!blocked) {
      const { first, activePriority } = queue;
      if (first !== null && first.priority > activePriority) {
        blocked = this.handle(queue.take() as EventRecord);
      } else if (first !== null && first.priority === activePriority && queue.isInterruptible(activePriority)) {
        queue.setInterruptible(activePriority, false);
        this.abandonHandler();
      } else {
        blocked = this.isWaiting(this.frame) || this.resume(this.frame);
      }
    }
    // A status that is held back must still show this turn when it is handled or listed later.
    if (this.statusIsQueued && (cockpit.context.chassis.advanced || this.handlers[STATUS.index] !== null)) {
      eventView(this.status, cockpit);
    }
  }

  /** Whether `proceed` would run none of the robot's code and change nothing, in a turn that brings no event. */
  get isAsleep(): boolean {
    const { queue, conditions, waitCondition, percept } = this.cockpit;
    if (!isUnfinished(this.frame.until, percept.orders) || queue.size > 0) return false;
    const priority = queue.priorityOf(STATUS);
    const ignoresStatus =
      this.handlers[STATUS.index] === null && priority > queue.activePriority && !queue.isInterruptible(priority);
    return ignoresStatus && conditions.length === 0 && waitCondition === null;
  }

  get isInHandler(): boolean {
    return this.frame.caller !== null;
  }

  /** Abandons all handlers and `run`. From now on, `proceed` only handles events. */
  unwind(): void {
    while (this.isInHandler) this.abandonHandler();
    this.close(this.frame);
    this.frame.until = Until.never;
  }

  test(condition: Condition): boolean {
    const holds = condition.test();
    this.cockpit.refuseUnrunCall();
    return holds;
  }

  private prepareQueue(): void {
    const { queue, conditions, percept } = this.cockpit;
    const { time } = percept.world;
    queue.dropExpired(time);
    for (const condition of conditions) {
      if (!this.test(condition)) continue;
      queue.enqueue(new EventRecord(CUSTOM, condition), time, allowedPriority(condition.getPriority()));
    }
    queue.sort();
  }

  /** Returns whether the handler blocked. */
  private handle(record: EventRecord): boolean {
    const { cockpit } = this;
    const { type, priority } = record;
    const handler = this.handlers[type.index] as Handler | null;
    cockpit.lastScan = record.is(SCANNED_ROBOT) ? record : null;
    if (record === this.status) this.statusIsQueued = false;
    if (handler !== null) {
      cockpit.queue.activePriority = priority;
      let turns: Turns | null = null;
      try {
        turns = asTurns(handler.call(this.bot, eventView(record, cockpit)));
      } catch (thrown) {
        this.forgive(type, thrown);
      }
      if (turns !== null) {
        this.frame = new Frame(turns, this.frame, type, priority);
        return this.resume(this.frame);
      }
    }
    this.leaveHandler(priority);
    return false;
  }

  private leaveHandler(priority: number): void {
    const { cockpit } = this;
    cockpit.refuseUnrunCall();
    cockpit.queue.setInterruptible(priority, false);
    cockpit.queue.activePriority = this.frame.priority;
  }

  /** Whether the frame's blocking call needs another turn. */
  private isWaiting(frame: Frame): boolean {
    const { cockpit } = this;
    const { until } = frame;
    if (until === Until.condition) {
      if (!this.test(frame.condition as Condition)) return true;
      cockpit.waitCondition = null;
    } else if (until === Until.rescanned || until === Until.rescannedInterruptibly) {
      cockpit.queue.setInterruptible(cockpit.queue.priorityOf(SCANNED_ROBOT), until === Until.rescannedInterruptibly);
    }
    return isUnfinished(until, cockpit.draft.orders);
  }

  /** Runs the frame's code up to its next blocking call or its end, and returns whether the turn is over. */
  private resume(frame: Frame): boolean {
    const { cockpit } = this;
    try {
      frame.turns ??= asTurns(this.bot.run());
      const step = frame.turns?.next();
      if (step !== undefined && !step.done) return this.suspend(frame, step.value);
    } catch (thrown) {
      if (frame.type === null) throw thrown;
      this.forgive(frame.type, thrown);
    }
    if (frame.caller === null) {
      cockpit.refuseUnrunCall();
      frame.until = Until.never;
      return true;
    }
    this.frame = frame.caller;
    this.leaveHandler(frame.priority);
    return false;
  }

  private suspend(frame: Frame, yielded: unknown): true {
    const { cockpit } = this;
    if (yielded !== END_OF_TURN || cockpit.calls.pending === null || cockpit.foul !== null) {
      cockpit.refuseUnrunCall();
      cockpit.commitFoul(
        'yield',
        'A `yield` lacks its star or its call. To pass a turn, write `yield* this.doNothing()`.',
        null,
      );
    }
    cockpit.calls.pending = null;
    frame.until = cockpit.until;
    frame.condition = cockpit.waitCondition;
    return true;
  }

  private abandonHandler(): void {
    const { frame, cockpit } = this;
    this.close(frame);
    this.frame = frame.caller as Frame;
    cockpit.lastScan = null;
    cockpit.queue.activePriority = this.frame.priority;
  }

  /** Runs the frame's `finally` blocks, as Robocode's signals do. They get no more turns. */
  private close(frame: Frame): void {
    const { turns, type } = frame;
    frame.turns = null;
    try {
      turns?.return?.();
    } catch (thrown) {
      if (type === null) throw thrown;
      this.forgive(type, thrown);
    }
    this.cockpit.calls.pending = null;
  }

  /** An error in a handler ends only that handler, unless it is a foul. */
  private forgive(type: EventType, thrown: unknown): void {
    if (this.cockpit.foul !== null) throw thrown;
    this.cockpit.calls.pending = null;
    this.onHandlerError(type, thrown);
  }
}

function asTurns(returned: unknown): Turns | null {
  if (typeof returned !== 'object' || returned === null) return null;
  if (typeof (returned as Partial<Turns>).next === 'function' && Symbol.iterator in returned) return returned as Turns;
  if (!('then' in returned || Symbol.asyncIterator in returned)) return null;
  // It will fail again when it resumes, which must not bring the process down.
  if (returned instanceof Promise) returned.catch(() => {});
  throw new TypeError('A robot cannot be async. Replace `async` with `*`, and `await` with `yield*`.');
}
