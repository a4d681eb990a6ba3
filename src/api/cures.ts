import type { Chassis } from '../rules/controller.ts';
import { AdvancedRobot } from './advanced-robot.ts';
import { Robot } from './robot.ts';
import { TeamRobot } from './team-robot.ts';

/** What a port from Java most often still calls. */
const JAVA_HABITS: readonly (readonly [call: RegExp, cure: string])[] = [
  [/^Math\.to(Degrees|Radians)$/, "Import toDegrees and toRadians from 'affect-arena/bot'."],
  [/^Math\.signum$/, 'Write Math.sign.'],
  [/\.equals$/, 'Compare texts with ===.'],
];

/** The cause of a fault, with the cure if it is a call that JavaScript says only "is not a function" of. */
export function withCure(cause: string, chassis: Chassis): string {
  const [, call] = /TypeError: (\S+) is not a function$/.exec(cause) ?? [];
  const cure = call && (JAVA_HABITS.find(([habit]) => habit.test(call))?.[1] ?? cureOfMethod(call, chassis));
  return cure ? `${cause}. ${cure}` : cause;
}

function cureOfMethod(call: string, { advanced, radio }: Chassis): string | undefined {
  const [, name] = /^this\.(\w+)$/.exec(call) ?? [];
  if (name === undefined || !(name in TeamRobot.prototype)) return undefined;
  if (!(name in AdvancedRobot.prototype) && !radio) return `Only a TeamRobot has ${name}, so extend that class.`;
  if (!(name in Robot.prototype) && !advanced) return `Only an AdvancedRobot has ${name}, so extend that class.`;
  return `If a field is called ${name} too, rename it.`;
}
