import { RobotDriver } from '../api/driver.ts';
import type { Foul } from '../api/fault.ts';
import type { Posting } from '../api/posting.ts';
import { type BotCode, chassisOf, isRobotClass, type RobotClass } from '../api/robot-class.ts';
import { runningCockpit } from '../api/running.ts';
import { Team } from '../api/team.ts';
import { type Controller, forfeiture, type Intent, type Percept } from '../rules/controller.ts';
import { ALLOWANCE_MB, type Guard, type Verdict } from './guard.ts';
import { withLanguageAdvice } from './language.ts';
import { Meter } from './meter.ts';
import type { LoadedBundle } from './realm.ts';

/** One tank's own copy of a bundle, which lasts through the battle. */
class HostedCode implements BotCode {
  readonly marksUnrunCalls = true;
  readonly explain = withLanguageAdvice;
  readonly meter: Meter;
  private readonly bundle: LoadedBundle;
  private readonly place: number;
  private bot: RobotClass | undefined;
  /** A module that failed is not run again, but fails alike in every round. */
  private failure: { readonly thrown: unknown; readonly foul: Foul | null } | undefined;

  constructor(bundle: LoadedBundle, place: number, guard: Guard) {
    this.meter = new Meter(guard);
    this.bundle = bundle;
    this.place = place;
  }

  createRobot(): InstanceType<RobotClass> {
    const cockpit = runningCockpit();
    if (this.failure !== undefined) {
      cockpit.foul = this.failure.foul;
      throw this.failure.thrown;
    }
    try {
      this.bot ??= this.loadClass(JSON.stringify(cockpit.posting.chassis));
    } catch (thrown) {
      this.failure = { thrown, foul: cockpit.foul };
      throw thrown;
    }
    return new this.bot();
  }

  locate(thrown: unknown): string | undefined {
    return this.bundle.locate(thrown);
  }

  private loadClass(chassis: string): RobotClass {
    const entrant = this.bundle.instantiate(this.meter);
    const bot: unknown = entrant instanceof Team ? entrant.members[this.place]?.bot : entrant;
    if (isRobotClass(bot) && JSON.stringify(chassisOf(bot)) === chassis) return bot;
    throw new TypeError(
      `${this.bundle.file} exports something else each time it is loaded. Export one fixed bot or team.`,
    );
  }
}

/** Drives a tank with code from a file: fuelled each turn, and under the guard's eye. */
export class HostedTank implements Controller {
  /** It keeps the battle alive, so that releasing the last tank frees no more than its own. */
  private readonly posting: Posting;
  private readonly guard: Guard;
  private running: { readonly meter: Meter; readonly driver: RobotDriver } | null;

  /** `place` is the tank's place in the team that the bundle exports. */
  constructor(bundle: LoadedBundle, place: number, posting: Posting, guard: Guard) {
    const code = new HostedCode(bundle, place, guard);
    this.posting = posting;
    this.guard = guard;
    this.running = { meter: code.meter, driver: new RobotDriver(code, posting) };
    guard.enrol(posting.index, () => this.release());
  }

  act(percept: Percept): Intent | null {
    if (this.running === null) return null;
    const { meter, driver } = this.running;
    meter.startTurn(percept.world.time);
    this.guard.enter(this.posting.index, percept.world);
    const intent = driver.act(percept);
    meter.endTurn();
    this.guard.leave();
    return intent;
  }

  private release(): void {
    this.running = null;
  }
}

const FAULTS = {
  memory: {
    kind: 'memory',
    cause: `Took too much memory, over ${ALLOWANCE_MB} MB`,
    cure: 'Keep less: drop old data, and make smaller arrays.',
  },
  stuck: {
    kind: 'hang',
    cause: 'A built-in never returned',
    cure: 'Look for a regular expression that backtracks, or a huge array.',
  },
  slow: { kind: 'hang', cause: 'Spent too long in built-ins, turn after turn', cure: 'Sort, copy and search less.' },
} as const;

/** Stands in for a bot that had to be killed: its tank is disabled from the start of every round. */
export function benchedTank({ cause, round = 1, turn = 0 }: Verdict, { name, listener }: Posting): Controller {
  const fault = FAULTS[cause];
  const message = `${fault.cause}, so it was disabled for the whole battle. ${fault.cure}`;
  listener.fault({ bot: name, kind: fault.kind, round, turn, message });
  return {
    act({ inbox, mailbox, world }) {
      inbox.clear();
      mailbox.clear();
      return world.time === 0 ? forfeiture() : null;
    },
  };
}
