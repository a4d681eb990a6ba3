import { distance } from 'fastest-levenshtein';
import { AdvancedRobot } from './advanced-robot.ts';
import { HANDLER_NAMES } from './delivery.ts';
import { JuniorRobot } from './junior-robot.ts';
import { RateControlRobot } from './rate-control-robot.ts';
import { Robot } from './robot.ts';
import { Droid, TeamRobot } from './team-robot.ts';

/** A method that looks as if the battle should call it, and that nothing calls. */
export interface Misnamed {
  readonly name: string;
  readonly method: object;
  readonly complaint: string;
}

const BASES: readonly unknown[] = [Robot, AdvancedRobot, TeamRobot, Droid, RateControlRobot, JuniorRobot].map(
  ({ prototype }) => prototype,
);
const HOOKS = ['run', ...HANDLER_NAMES, 'onPaint', 'onSkippedTurn'];

const sortedLetters = (name: string): string => [...name].sort().join('');

/** A slip of the finger, or of the memory: `Run`, `onScanedRobot`, `onWallHit`, `onScan`, `onHitWallEvent`, `hitWall`. */
function isNear(name: string, hook: string): boolean {
  const [typed, meant] = [name.slice(0, 40).toLowerCase().replaceAll('_', ''), hook.toLowerCase()];
  if (typed === `${meant}event` || (typed.length >= 5 && meant.startsWith(typed))) return true;
  if (Math.abs(typed.length - meant.length) > 2) return false;
  if (typed.length === meant.length && sortedLetters(typed) === sortedLetters(meant)) return true;
  return distance(typed, meant) <= (meant.length >= 9 ? 2 : 1);
}

/** Finds the near misses of `run` and the handlers among a robot's methods, fields and statics. */
export function misnamedMethods(robot: Robot | JuniorRobot): Misnamed[] {
  const layers: object[] = [];
  let base: object | null = robot;
  for (; base !== null && !BASES.includes(base); base = Object.getPrototypeOf(base)) layers.push(base);
  const classes = layers.slice(1).map((prototype) => prototype.constructor);
  const source = (): string => classes.map((one) => Function.prototype.toString.call(one)).join();
  const isCalled = (name: string): boolean =>
    source()
      .split(`.${name}`)
      .slice(1)
      .some((rest) => !/^([\w$]|\s*=[^=])/.test(rest));

  function complaintAbout(name: string, owner: object): string | undefined {
    const isHook = HOOKS.includes(name);
    if (typeof owner === 'function')
      return isHook ? `${name} is static, so no battle calls it. Remove \`static\`.` : undefined;
    if (isHook) return undefined;
    const near = HOOKS.filter((hook) => isNear(name, hook) && hook in Object(base));
    const [meant] = near.sort((a, b) => distance(name, a) - distance(name, b));
    if (meant === undefined || Object.hasOwn(owner, meant)) return undefined;
    const mistake =
      meant === 'run' ? 'is not the main routine, so no round starts it' : 'is no handler, so no event calls it';
    return `${name} ${mistake}. Did you mean ${meant}?`;
  }

  return [...layers, ...classes].flatMap((owner) =>
    Object.getOwnPropertyNames(owner).flatMap((name) => {
      const method: unknown = Object.getOwnPropertyDescriptor(owner, name)?.value;
      if (typeof method !== 'function') return [];
      const complaint = complaintAbout(name, owner);
      return complaint === undefined || isCalled(name) ? [] : { name, method, complaint };
    }),
  );
}
