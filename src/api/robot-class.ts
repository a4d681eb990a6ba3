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
  /** The `file:line:column` of each call in the bot's own code that led to `thrown`, innermost first. */
  locate(thrown: unknown): string[];
  /** Where the method of this name is written. */
  locateMethod?(method: object, name: string): string | undefined;
  /** Adds what its host knows to the cause of a fault. */
  explain?(cause: string): string;
  /** Called in each turn, before the robot hears its events. */
  startTurn?(): void;
  /** The code itself reports a blocking call whose result it drops. */
  readonly marksUnrunCalls: boolean;
}

export function codeOfClass(bot: RobotClass): BotCode {
  return { createRobot: () => new bot(), locate: locateInStack, marksUnrunCalls: false };
}

/** The stack of `origin`, with the places of a recursion given once. What a bot throws may itself throw when it is examined. */
export function placesOf(code: Pick<BotCode, 'locate'>, origin: unknown): string[] {
  try {
    return [...new Set(code.locate(origin))];
  } catch {
    return [];
  }
}

/** `cause`, after the innermost place if there is one. */
export function withPlace([place]: readonly string[], cause: string): string {
  return place === undefined ? cause : `${place}: ${cause}`;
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
