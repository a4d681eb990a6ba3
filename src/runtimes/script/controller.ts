import type { Foul } from '../../api/fault.ts';
import { type BotCode, chassisOf, isRobotClass, type RobotClass } from '../../api/robot-class.ts';
import { RobotController } from '../../api/robot-controller.ts';
import { runningCockpit } from '../../api/running.ts';
import type { TankContext } from '../../api/tank-context.ts';
import { Team } from '../../api/team.ts';
import type { Controller, Intent, Percept } from '../../rules/controller.ts';
import type { Guard } from '../guard.ts';
import { withLanguageAdvice } from './language.ts';
import { Meter } from './meter.ts';
import type { Script } from './realm.ts';

/** One tank's own copy of a bundle, which lasts through the battle. */
class ScriptCopy implements BotCode {
  readonly marksUnrunCalls = true;
  readonly explain = withLanguageAdvice;
  readonly meter: Meter;
  private readonly script: Script;
  private readonly place: number;
  private bot: RobotClass | undefined;
  /** A module that failed is not run again, but fails alike in every round. */
  private failure: { readonly thrown: unknown; readonly foul: Foul | null } | undefined;

  constructor(script: Script, place: number, guard: Guard) {
    this.meter = new Meter(guard);
    this.script = script;
    this.place = place;
  }

  createRobot(): InstanceType<RobotClass> {
    const cockpit = runningCockpit();
    if (this.failure !== undefined) {
      cockpit.foul = this.failure.foul;
      throw this.failure.thrown;
    }
    try {
      this.bot ??= this.loadClass(JSON.stringify(cockpit.context.chassis));
    } catch (thrown) {
      this.failure = { thrown, foul: cockpit.foul };
      throw thrown;
    }
    return new this.bot();
  }

  locate(thrown: unknown): string | undefined {
    return this.script.locate(thrown);
  }

  private loadClass(chassis: string): RobotClass {
    const entrant = this.script.instantiate(this.meter);
    this.meter.endLoading();
    const bot: unknown = entrant instanceof Team ? entrant.members[this.place]?.bot : entrant;
    if (isRobotClass(bot) && JSON.stringify(chassisOf(bot)) === chassis) return bot;
    throw new TypeError(
      `${this.script.file} exports something else each time it is loaded. Export one fixed bot or team.`,
    );
  }
}

/** Drives a tank with code from a file: fuelled each turn, and under the guard's eye. */
export class ScriptController implements Controller {
  /** It keeps the battle alive, so that releasing the last tank frees no more than its own. */
  private readonly context: TankContext;
  private readonly guard: Guard;
  private running: { readonly meter: Meter; readonly driver: RobotController } | null;

  /** `place` is the tank's place in the team that the bundle exports. */
  constructor(script: Script, place: number, context: TankContext, guard: Guard) {
    const code = new ScriptCopy(script, place, guard);
    this.context = context;
    this.guard = guard;
    this.running = { meter: code.meter, driver: new RobotController(code, context) };
    guard.enrol(context.index, () => this.release());
  }

  act(percept: Percept): Intent | null {
    if (this.running === null) return null;
    const { meter, driver } = this.running;
    meter.startTurn(percept.world.time);
    this.guard.enter(this.context.index, percept.world);
    const intent = driver.act(percept);
    meter.endTurn();
    this.guard.leave();
    return intent;
  }

  private release(): void {
    this.running = null;
  }
}
