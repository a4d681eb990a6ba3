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
function copyOf(script: Script, place: number, meter: Meter): BotCode {
  let bot: RobotClass | undefined;
  /** A module that failed is not run again, but fails alike in every round. */
  let failure: { readonly thrown: unknown; readonly foul: Foul | null } | undefined;

  function loadClass(chassis: string): RobotClass {
    const entrant = script.instantiate(meter);
    meter.endLoading();
    const found: unknown = entrant instanceof Team ? entrant.members[place]?.bot : entrant;
    if (isRobotClass(found) && JSON.stringify(chassisOf(found)) === chassis) return found;
    throw new TypeError(`${script.file} exports something else each time it is loaded. Export one fixed bot or team.`);
  }

  function createRobot(): InstanceType<RobotClass> {
    const cockpit = runningCockpit();
    if (failure !== undefined) {
      cockpit.foul = failure.foul;
      throw failure.thrown;
    }
    try {
      bot ??= loadClass(JSON.stringify(cockpit.context.chassis));
    } catch (thrown) {
      failure = { thrown, foul: cockpit.foul };
      throw thrown;
    }
    return new bot();
  }

  const { locate, locateMethod } = script;
  return { createRobot, locate, locateMethod, explain: withLanguageAdvice, marksUnrunCalls: true };
}

/** Drives a tank with code from a file: fuelled each turn, and under the guard's eye. */
export class ScriptController implements Controller {
  private running: { readonly meter: Meter; readonly driver: RobotController } | null;

  /** `place` is the tank's place in the team that the bundle exports. */
  constructor(
    script: Script,
    place: number,
    /** It keeps the battle alive, so that releasing the last tank frees no more than its own. */
    private readonly context: TankContext,
    private readonly guard: Guard,
  ) {
    const meter = new Meter(guard);
    this.running = { meter, driver: new RobotController(copyOf(script, place, meter), context) };
    guard.enrol(context.index, () => {
      this.running = null;
    });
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
}
