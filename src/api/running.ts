import type { Random } from '../core/random.ts';
import { paid } from '../core/work.ts';
import type { Cockpit } from './cockpit.ts';

const running: { cockpit: Cockpit | null; spareRandom: Random | null } = { cockpit: null, spareRandom: null };

/** Marks whose code runs now. */
export function setRunningCockpit(cockpit: Cockpit | null): void {
  running.cockpit = cockpit;
}

export function cockpitIfRunning(): Cockpit | null {
  return running.cockpit;
}

/** `need` keeps a plain robot, which walls do not hurt, from borrowing an advanced one's controls. */
export function runningCockpit(need?: 'advanced' | 'radio'): Cockpit {
  const { cockpit } = running;
  if (cockpit === null) {
    throw new Error(
      'Robots and their random numbers exist only in a battle. Enter the class itself, without `new`, or test it with placeBot from affect-arena/testing.',
    );
  }
  if (need === undefined || cockpit.context.chassis[need]) return cockpit;
  throw new TypeError('A robot cannot make a robot of a more capable class. Extend that class instead.');
}

/** Runs a bot's code that is not part of the battle, such as painting, with `spare` for its random numbers. */
export function withSpareRandom<Result>(spare: Random, work: () => Result): Result {
  running.spareRandom = spare;
  try {
    return work();
  } finally {
    running.spareRandom = null;
  }
}

/** A uniform number on [0, 1) from this tank's own stream, so that one seed always gives one battle. */
export function random(): number {
  return paid((running.spareRandom ?? runningCockpit().context.random)(), 8);
}

/** Like `random`, from the stream that this tank keeps for its choice of words. */
export function chatterRandom(): number {
  return (running.spareRandom ?? runningCockpit().context.chatterRandom)();
}
