import type { BotCode } from '../../api/robot-class.ts';
import { RobotController } from '../../api/robot-controller.ts';
import { random, runningCockpit } from '../../api/running.ts';
import type { TankContext } from '../../api/tank-context.ts';
import type { Controller, Intent, Percept } from '../../rules/controller.ts';
import type { Guard } from '../guard.ts';
import { FUEL_PER_TURN, LOADING_FUEL, MAX_FUEL } from '../script/meter.ts';
import { dropThreads, wakeThreads } from './library/lang/thread.ts';
import { Throwable } from './library/lang/throwable.ts';
import { createRobot } from './robot.ts';
import { type Executable, type Host, Machine } from './vm/machine.ts';
import type { Type } from './vm/type.ts';

/** By a robot's clock, the battle runs at about Robocode's default of 30 turns a second. */
const MILLISECONDS_PER_TURN = 33;

/** Drives a tank with a Java robot: fuelled each turn, and under the guard's eye. */
export class JavaController implements Controller {
  private running: { readonly machine: Machine; readonly driver: RobotController } | null;
  private turns = 0;

  constructor(
    executable: Executable,
    type: Type,
    /** It keeps the battle alive, so that releasing the last tank frees no more than its own. */
    private readonly context: TankContext,
    private readonly guard: Guard,
  ) {
    const machine = new Machine(executable, this.host());
    const code: BotCode = {
      createRobot() {
        // `javac` has checked the arguments' types, and Robocode takes NaN without a word.
        runningCockpit().onSlip = null;
        machine.statics.depth = 0;
        dropThreads();
        return createRobot(type);
      },
      locate: (thrown) => executable.locate(thrown instanceof Throwable ? thrown.escaped() : (thrown as Error)),
      startTurn: wakeThreads,
      marksUnrunCalls: true,
    };
    this.running = { machine, driver: new RobotController(code, context) };
    guard.enrol(context.index, () => {
      this.running = null;
    });
  }

  act(percept: Percept): Intent | null {
    if (this.running === null) return null;
    const { machine, driver } = this.running;
    // The first turn runs the static initialisers, which is where tables are built.
    machine.fuel =
      this.turns++ === 0 ? LOADING_FUEL + MAX_FUEL : Math.min(Math.max(machine.fuel, 0) + FUEL_PER_TURN, MAX_FUEL);
    this.guard.enter(this.context.index, percept.world);
    machine.enter();
    const intent = driver.act(percept);
    machine.leave();
    this.guard.leave();
    return intent;
  }

  private host(): Host {
    const { guard } = this;
    return {
      files: this.context.data,
      print: (line) => runningCockpit().output.print([line]),
      random,
      elapsed: () => this.turns * MILLISECONDS_PER_TURN,
      foul: (kind, message, site) => runningCockpit().commitFoul(kind, message, site),
      isStopped: () => runningCockpit().foul !== null,
      allocate: (bytes) => void guard.allocate(bytes, Object),
      mustWeigh: () => guard.mustWeigh(),
    };
  }
}
