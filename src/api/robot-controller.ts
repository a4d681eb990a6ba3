import { type Controller, forfeiture, type Intent, type Percept } from '../rules/controller.ts';
import { BATTLE_ENDED, type EventType } from '../rules/events.ts';
import { CallWatch } from './call-watch.ts';
import { Cockpit } from './cockpit.ts';
import { withCure } from './cures.ts';
import { handlerName } from './delivery.ts';
import { describeThrown, type FaultKind } from './fault.ts';
import { misnamedMethods } from './misnamed.ts';
import { paint } from './paint.ts';
import { type BotCode, handlersOf, placesOf, withPlace } from './robot-class.ts';
import { Routine } from './routine.ts';
import { setRunningCockpit } from './running.ts';
import type { TankContext } from './tank-context.ts';

/** Runs a robot class as a tank's controller: a new robot each round, woken once a turn, and stopped as Robocode stops it. */
export class RobotController implements Controller {
  private cockpit: Cockpit | null = null;
  /** Null once the robot's code has ended for the round. */
  private routine: Routine | null = null;
  private isWindingDown = false;
  private hasReportedHandler = false;
  /** Nothing paints, and its runtime has no work of its own in each turn. */
  private readonly maySleep: boolean;

  constructor(
    private readonly code: BotCode,
    private readonly context: TankContext,
  ) {
    this.maySleep = !context.listener.watching && code.startTurn === undefined;
  }

  act(percept: Percept): Intent | null {
    if (percept.world.time === 0) return this.wake(percept, true);
    if (this.routine !== null)
      return this.isUndisturbed(percept) && this.routine.isAsleep ? null : this.wake(percept, false);
    percept.inbox.clear();
    percept.mailbox.clear();
    return null;
  }

  /** Simple robots spend most turns inside one long call, with nothing to wake them for. */
  private isUndisturbed({ inbox, mailbox, alive, world }: Percept): boolean {
    return this.maySleep && inbox.size === 0 && mailbox.size === 0 && alive && !world.halted;
  }

  private wake(percept: Percept, isFirstTurn: boolean): Intent | null {
    this.cockpit ??= this.newCockpit(percept);
    const { cockpit } = this;
    setRunningCockpit(cockpit);
    try {
      if (isFirstTurn) this.startRound(cockpit);
      else if (this.isWindingDown) return this.awaitBattleEnd(cockpit, this.routine as Routine);
      else cockpit.renewDraft();
      return this.play(cockpit, this.routine as Routine);
    } catch (thrown) {
      return this.disable(cockpit, thrown);
    } finally {
      cockpit.output.endTurn();
      setRunningCockpit(null);
    }
  }

  private newCockpit(percept: Percept): Cockpit {
    const cockpit = new Cockpit(this.context, percept, new CallWatch(this.code.marksUnrunCalls));
    const named = new Set<string>();
    cockpit.onSlip = (method, describe) => {
      if (named.has(method)) return;
      named.add(method);
      this.report(cockpit, 'slip', describe(), new Error());
    };
    return cockpit;
  }

  private startRound(cockpit: Cockpit): void {
    cockpit.startRound();
    this.isWindingDown = this.hasReportedHandler = false;
    const robot = this.code.createRobot();
    cockpit.refuseUnrunCall();
    for (const { name, method, complaint } of cockpit.percept.world.round === 0 ? misnamedMethods(robot) : []) {
      const place = this.code.locateMethod?.(method, name);
      cockpit.report('handler', withPlace(place === undefined ? [] : [place], complaint));
    }
    this.routine = new Routine(handlersOf(robot), cockpit, (type, thrown) => this.reportHandler(cockpit, type, thrown));
  }

  private play(cockpit: Cockpit, routine: Routine): Intent {
    const { percept, queue } = cockpit;
    const { time, halted } = percept.world;
    if (time > 0) cockpit.forgetPendingShot();
    this.code.startTurn?.();
    routine.queueStatus();
    queue.enqueueAll(percept.inbox, time);
    queue.enqueueAll(percept.mailbox, time);
    routine.proceed();
    this.endTurn(cockpit, routine);
    if (this.context.listener.watching && percept.alive) paint(routine.bot, cockpit, this.code);
    return percept.alive && !halted ? cockpit.draft : this.stop(cockpit, routine);
  }

  /** Robocode looks around once more when the condition of a `waitFor` comes true. */
  private endTurn(cockpit: Cockpit, routine: Routine): void {
    if (cockpit.waitCondition === null || !routine.test(cockpit.waitCondition)) return;
    cockpit.waitCondition = null;
    cockpit.draft.scan = true;
  }

  /** Stops the code of a dead or halted robot. Of what a halted one orders from here on, only a shot counts. */
  private stop(cockpit: Cockpit, routine: Routine): Intent {
    const lastIntent = cockpit.draft;
    if (cockpit.percept.world.halted) cockpit.setDraftAside();
    routine.unwind();
    cockpit.queue.dropBefore(Number.POSITIVE_INFINITY);
    this.isWindingDown = true;
    this.handleLastEvents(cockpit, routine);
    lastIntent.shot ??= cockpit.draft.shot;
    return lastIntent;
  }

  private handleLastEvents(cockpit: Cockpit, routine: Routine): void {
    routine.proceed();
    if (routine.isInHandler) this.endTurn(cockpit, routine);
    routine.unwind();
    if (cockpit.percept.world.halted) this.routine = null;
  }

  /** In the last round, a dead robot stays on to hear that the battle has ended. */
  private awaitBattleEnd(cockpit: Cockpit, routine: Routine): Intent | null {
    const { inbox, world, winner } = cockpit.percept;
    if (world.round < this.context.rules.rounds - 1 || world.halted || winner) {
      this.routine = null;
      return null;
    }
    cockpit.renewDraft();
    cockpit.conditions = [];
    for (let record = inbox.take(); record !== null; record = inbox.take()) {
      if (record.is(BATTLE_ENDED)) cockpit.queue.enqueue(record, world.time);
    }
    this.handleLastEvents(cockpit, routine);
    return cockpit.draft;
  }

  private disable(cockpit: Cockpit, thrown: unknown): Intent {
    // Describing what was thrown runs the bot's code, which may yet commit a foul.
    const description = cockpit.foul === null ? describeThrown(thrown) : '';
    const { foul } = cockpit;
    if (foul === null) this.report(cockpit, 'exception', `Threw ${description}`, thrown);
    else this.report(cockpit, foul.kind, foul.message, foul.site);
    this.routine = null;
    cockpit.waitCondition = null;
    return forfeiture();
  }

  private reportHandler(cockpit: Cockpit, type: EventType, thrown: unknown): void {
    if (this.hasReportedHandler) return;
    this.hasReportedHandler = true;
    this.report(cockpit, 'handler', `${handlerName(type)} threw ${describeThrown(thrown)}`, thrown);
  }

  private report(cockpit: Cockpit, kind: FaultKind, cause: string, origin: unknown): void {
    const stack = placesOf(this.code, origin);
    const explained = withCure(this.code.explain?.(cause) ?? cause, this.context.chassis);
    cockpit.report(kind, withPlace(stack, explained), stack);
  }
}
