import type { Chassis } from '../rules/controller.ts';
import { AdvancedRobot } from './advanced-robot.ts';
import { locateInStack } from './fault.ts';
import type { Handlers } from './handlers.ts';
import { JuniorHandlers } from './junior-handlers.ts';
import { JuniorRobot, juniorTrigger } from './junior-robot.ts';
import { Robot } from './robot.ts';
import { Droid, TeamRobot } from './team-robot.ts';

/** A bot: a class that extends one of the Robot classes. */
export type RobotClass = new () => Robot | JuniorRobot;

export function isRobotClass(value: unknown): value is RobotClass {
  return typeof value === 'function' && (value.prototype instanceof Robot || value.prototype instanceof JuniorRobot);
}

/** A bot's code as a driver needs it, whether it is a class in this program or was compiled from a file. */
export interface BotCode {
  /** Called at the start of each round. */
  createRobot(): Robot | JuniorRobot;
  /** The `file:line:column` in the bot's own code where `thrown` was made. */
  locate(thrown: unknown): string | undefined;
  /** Adds what its host knows to the cause of a fault. */
  explain?(cause: string): string;
  /** The code itself reports a blocking call whose result it drops. */
  readonly marksUnrunCalls: boolean;
}

export function codeOfClass(bot: RobotClass): BotCode {
  return { createRobot: () => new bot(), locate: locateInStack, marksUnrunCalls: false };
}

/** `cause`, after the place of `origin` if that is known. What a bot throws may itself throw when it is examined. */
export function withPlace(code: Pick<BotCode, 'locate'>, origin: unknown, cause: string): string {
  try {
    const place = code.locate(origin);
    return place === undefined ? cause : `${place}: ${cause}`;
  } catch {
    return cause;
  }
}

export function chassisOf(bot: RobotClass): Chassis {
  const { prototype } = bot;
  return {
    advanced: prototype instanceof AdvancedRobot,
    radio: prototype instanceof TeamRobot,
    radar: !(prototype instanceof Droid),
    sentry: Reflect.get(bot, 'isBorderSentry') === true,
  };
}

export function handlersOf(robot: Robot | JuniorRobot): Handlers {
  return robot instanceof JuniorRobot ? new JuniorHandlers(robot, juniorTrigger(robot)) : robot;
}
