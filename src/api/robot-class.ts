import type { Chassis } from '../rules/controller.ts';
import { AdvancedRobot } from './advanced-robot.ts';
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

export function chassisOf({ prototype }: RobotClass): Chassis {
  return {
    advanced: prototype instanceof AdvancedRobot,
    radio: prototype instanceof TeamRobot,
    radar: !(prototype instanceof Droid),
  };
}

export function handlersOf(robot: Robot | JuniorRobot): Handlers {
  return robot instanceof JuniorRobot ? new JuniorHandlers(robot, juniorTrigger(robot)) : robot;
}
